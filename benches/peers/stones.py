"""The pupils' memoised minimax, run on a file of generated tasks: the baseline for `game stones`.

Usage: stones.py TEMPLATE FILE. Pupils learn two templates. `classes` labels a position from the labels of
all its successors, so it walks the whole game; `depth` asks whether the game ends within so many moves.
"""

import json
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

Heaps = tuple[int, ...]
Moves = Callable[[Heaps], list[Heaps]]
Ended = Callable[[Heaps], bool]
Test = Callable[[Heaps, str], bool]
PLIES: dict[str, int] = {"W1": 1, "L1": 2, "W2": 3, "L2": 4}


def compiled_moves(task: dict[str, Any]) -> Moves:
    """The list of moves as the one expression that a pupil would type."""

    def changed(heap: str, move: str) -> str:
        if move.endswith(" up"):
            return f"({heap} + {int(move[1:-3]) - 1}) // {move[1:-3]}"
        return heap + move.replace("/", "//")

    shapes = ["({},)"] if len(task["heaps"]) == 1 else ["({}, h[1])", "(h[0], {})"]
    moves = [
        shape.format(changed(f"h[{i}]", move))
        for move in task["moves"]
        for i, shape in enumerate(shapes)
    ]
    listed = f"[{', '.join(moves)}]"
    if task["moves"][0].startswith("-"):
        listed = f"[m for m in {listed} if min(m) >= 0 and m != h]"
    return eval(f"lambda h: {listed}")


def by_classes(moves: Moves, ended: Ended) -> Test:
    @cache
    def label(heaps: Heaps) -> str:
        if ended(heaps):
            return "end"
        after = {label(move) for move in moves(heaps)}
        if "end" in after:
            return "W1"
        if after == {"W1"}:
            return "L1"
        if "L1" in after:
            return "W2"
        return "L2" if after <= {"W1", "W2"} else ""

    def test(heaps: Heaps, name: str) -> bool:
        return (
            any(label(move) == "W1" for move in moves(heaps))
            if name == "blunder"
            else label(heaps) == name
        )

    return test


def by_depth(moves: Moves, ended: Ended) -> Test:
    @cache
    def within(heaps: Heaps, plies: int) -> bool:
        if ended(heaps):
            return plies % 2 == 0
        if plies == 0:
            return False
        after = [within(move, plies - 1) for move in moves(heaps)]
        return any(after) if plies % 2 else all(after)

    def test(heaps: Heaps, name: str) -> bool:
        if name == "blunder":
            return any(within(move, 1) for move in moves(heaps))
        return within(heaps, PLIES[name]) and not (
            PLIES[name] > 2 and within(heaps, PLIES[name] - 2)
        )

    return test


def answers(task: dict[str, Any], template: Callable[[Moves, Ended], Test]) -> list[list[int]]:
    test = template(compiled_moves(task), eval(f"lambda h: {task['end'].replace('sum', 'sum(h)')}"))
    first, last = task["range"][0].split("..")
    if not last:
        # Two divisions and two steps away from the goal: far enough for these questions, and no further.
        last = (int(task["end"][5:]) + 17) * int(task["moves"][-1][1]) ** 2
    fixed = tuple(int(heap) for heap in task["heaps"][:-1])
    found = []
    for ask in task["ask"]:
        name, pick = ask.split(":")
        members = [s for s in range(int(first), int(last) + 1) if test((*fixed, s), name)]
        picks = {"all": members, "min": members[:1], "min2": members[:2], "max": members[-1:]}
        found.append(picks.get(pick, members[:1] + members[-1:]))
    return found


def main() -> None:
    sys.setrecursionlimit(100_000)
    template = {"classes": by_classes, "depth": by_depth}[sys.argv[1]]
    with open(sys.argv[2], encoding="utf-8") as cases:
        for case in cases:
            print(json.dumps({"answers": answers(json.loads(case), template)}))


if __name__ == "__main__":
    main()
