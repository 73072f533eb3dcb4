#!/bin/sh
# Draws the README's pictures into the folder given, or beside this script.
set -eu
cd "${1:-$(dirname "$0")}"
export OLYMP_LANG=en
{
    olymp game stones --heaps 7,31 --moves +1,x2 --at-least 77 --picture strategy.png
    olymp game chess --position "kbK5/pp6/1P6/8/8/8/8/R7 w" --solve --picture mate.gif
    olymp grundy officers --upto 20000 --summary --picture grundy.png
    olymp simulate gas --steps 300 --seed 1 --picture gas.png
    olymp simulate wolves --steps 3000 --seed 1 --plot wolves.png
    olymp game knight --solve --seed 1 --picture knight.png
} >/dev/null
