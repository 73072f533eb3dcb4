# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_olymp_global_optspecs
    string join \n explain json lang= threads= encoding= h/help V/version
end

function __fish_olymp_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_olymp_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_olymp_using_subcommand
    set -l cmd (__fish_olymp_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c olymp -n "__fish_olymp_needs_command" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_needs_command" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_needs_command" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_needs_command" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_needs_command" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_needs_command" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_needs_command" -s V -l version -d 'Show the version'
complete -c olymp -n "__fish_olymp_needs_command" -f -a "solve" -d 'Solve one of ten olympiad problems'
complete -c olymp -n "__fish_olymp_needs_command" -f -a "nim" -d 'Who wins at Nim or one of its variants, and how'
complete -c olymp -n "__fish_olymp_needs_command" -f -a "grundy" -d 'Sprague–Grundy values, winning moves, periods and formulas of impartial games'
complete -c olymp -n "__fish_olymp_needs_command" -f -a "game" -d 'Play and solve games and puzzles; analyse the exam\'s games with stones'
complete -c olymp -n "__fish_olymp_needs_command" -f -a "simulate" -d 'Run models of nature and society: live, for a table, or in sweeps'
complete -c olymp -n "__fish_olymp_needs_command" -f -a "edit" -d 'Edit a text, a spreadsheet or a drawing'
complete -c olymp -n "__fish_olymp_needs_command" -f -a "judge" -d 'Mark programs on the ten problems, your own tests or a package'
complete -c olymp -n "__fish_olymp_needs_command" -f -a "completions" -d 'Print the completion script for a shell'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "progression" -d 'A. The longest arithmetic progression among heights'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "diagonals" -d 'B. The sums along a square table\'s diagonals'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "primes" -d 'C. Pairs of primes whose sum is a prime'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "gray" -d 'D. The k-th letter of abacabadabacaba…'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "real" -d 'E. Whether a real number is well written'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "minesweeper" -d 'F. The mines in the last closed column'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "palindrome" -d 'G. Whether a pattern can become a palindrome'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "doom" -d 'H. The fastest routes between caves with teleports'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "introspective" -d 'I. A number that counts its own digits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and not __fish_seen_subcommand_from progression diagonals primes gray real minesweeper palindrome doom introspective dots" -f -a "dots" -d 'J. The board and score after a game of dots'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from progression" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from diagonals" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l count -d 'Print only how many there are'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from primes" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from gray" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from real" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from minesweeper" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from palindrome" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l picture -d 'Draw it, as .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from doom" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from introspective" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l picture -d 'Draw it, as .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l out-dir -d 'Write each file\'s answer into this folder, as NAME.out' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l strict -d 'Hold the input to the contest\'s exact format and limits'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand solve; and __fish_seen_subcommand_from dots" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l max-take -d 'A move takes from 1 to K stones' -r
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l moore -d 'Moore\'s Nim: a move takes from up to K heaps at once' -r
complete -c olymp -n "__fish_olymp_using_subcommand nim" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l misere -d 'Whoever takes the last stone loses'
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l staircase -d 'Stones move one step down; heap 1 is the lowest step'
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l wythoff -d 'Wythoff\'s game: two heaps; take from one, or the same from both'
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l fibonacci -d 'Fibonacci Nim: one heap; the first move may not take it all, and each later one takes at most twice the last'
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand nim" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand nim" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l upto -d 'The values of all positions with numbers from 0 to N' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l where -d 'Narrow --losing and --guess to these positions, as in \'a<=b\'' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l limit -d 'List at most N winning moves; by default 100' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l budget -d 'Give up after about this much work; by default 60, but a named rule goes on to --upto' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l rule-file -d 'Read the rule from a file, in which # starts a comment' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l graph -d 'In place of a rule: any game without cycles, as lines \'from to\'' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l checkpoint -d 'Save progress here now and then and on Ctrl-C, and resume from it' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l picture -d 'Draw the values as a plot or a heat map, in .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l summary -d 'Sum up the values instead of listing them'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l bfile -d 'List the values in the OEIS\'s format'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l period -d 'Compute until a period is proved, or up to --upto'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l losing -d 'List the positions that the player to move loses'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l guess -d 'Guess a formula for the losing positions, and one for the values'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l trust-guess -d 'Answer positions of any size by the guessed formula, which is not proved'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l misere -d 'The last move loses'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "stones" -d 'Answer and explain tasks 19–21 of the Russian state exam'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "chess" -d 'Chess, with an opponent and a finder of mates'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "checkers" -d 'Russian draughts, with an opponent'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "gomoku" -d 'Five in a row, with an opponent'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "queens" -d 'Put eight queens so that none attacks another'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "knight" -d 'Take a knight to every square once'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "fifteen" -d 'Slide the tiles into order'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "hanoi" -d 'Carry a tower of discs to another peg'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "cubes" -d 'Roll the cubes until a new colour is on top'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "nim" -d 'Nim, against a perfect opponent'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "dots" -d 'Surround the other player\'s dots'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "snake" -d 'Catch rabbits, and grow'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "tetris" -d 'Fit the falling pieces into rows'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "tennis" -d 'Keep the balls in a room with three walls'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "artillery" -d 'A duel of two guns over the hills'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones chess checkers gomoku queens knight fifteen hanoi cubes nim dots snake tetris tennis artillery flak" -f -a "flak" -d 'Shoot down the bombers and their bombs'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l statement -d 'Read the task from its Russian text, .docx or PDF; - for stdin. With no flags at all, paste it' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l paper -d 'Answer every game task in a whole paper: a text, .docx or PDF' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l picture -d 'Draw the classes and strategy trees, as .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l heaps -d 'One to four heaps: S, or 7,S, or K,S; with no unknown, one position' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l range -d 'The values of S: 1..69, or 20.. with no end; by default every S from 1' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l moves -d 'The moves: +1, -2, x3, /2, "/2 up", "/2 exact", +other, -1..3, "larger:+1", "(+1,+2)", "x2 if heap%2==0"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l end -d 'When the game ends: "sum>=77"; also a b c d, product, min, max, prime(sum), and X for an unknown goal' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l at-least -d 'The same as --end "sum>=N"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l at-most -d 'The same as --end "sum<=N"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l loses-if -d 'Whoever ends the game loses if this holds: "sum>60"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l no-repeat -d 'Bar the move that the opponent, or the player, made last' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l ask -d 'A question; may be repeated. Classes: W1, L1, W2, L2, …, W, L, blunder, joined by &, or, not. Picks: all, min, max, minmax, min2, max2, count, sum, product, spread' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l budget -d 'Hold at most N positions; by default 5000000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l code -d 'Print a short program that solves this task, to learn for the exam' -r -f -a "python\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l check -d 'Mark your answers, and show why a wrong one fails: "18 / 31 34 / 30"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l played -d 'Make both players\' moves, each written as the heaps that it leaves: "14,31 14,32"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l position -d 'Play from this position' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l computer -d 'Whom the computer plays; by default second' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l level -d 'The computer\'s strength, from 1 to 5; by default 5' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l load -d 'Go on with a saved game' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l generate -d 'Write N variants of the task in Russian, with their key; with no task, N mixed tasks' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l kind -d 'Vary a typical task of this kind' -r -f -a "one-heap\t''
two-heaps\t''
shrinking\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l seed -d 'The same seed gives the same tasks, or the same play' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l handout -d 'Write the variants for printing, as .docx or .html, with the key on the last page' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l mark -d 'Mark a CSV of pupil, variant, 19, 20, 21 against these variants' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l misere -d 'Whoever ends the game loses'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l pass -d 'Once in the game, either player may skip a move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l negative -d 'Sizes may go below zero'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l play -d 'Play the game against a perfect opponent, who then names your mistakes'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l csv -d 'Print the marks as CSV for Excel'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l depth -d 'With --solve, look for a mate within N moves; by default 3' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l position -d 'Start here: FEN' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l moves -d 'Play these, separated by spaces: e2e4, e7e8q, Nf3, O-O; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l level -d 'The computer\'s strength, from 1 to 5; by default 3' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l load -d 'Go on with a saved game; PGN, if it is named .pgn' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l save -d 'Keep the game and its history in this file; PGN, if it is named .pgn' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l position -d 'Start here: PDN\'s FEN, such as W:Wa1,Kc3:Bb6,d8' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l moves -d 'Play these, separated by spaces: c3-d4, c3:e5:g3; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l level -d 'The computer\'s strength, from 1 to 5; by default 3' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l load -d 'Go on with a saved game; PDN, if it is named .pdn' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l save -d 'Keep the game and its history in this file; PDN, if it is named .pdn' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l size -d 'The board\'s side, from 5 to 26; by default 15' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l position -d 'Start here: the size, X\'s stones and O\'s, 15:h8,i9:h9' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l moves -d 'Play these, separated by spaces: a point, h8; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l level -d 'The computer\'s strength, from 1 to 5; by default 3' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l load -d 'Go on with a saved game' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l size -d 'The board\'s side and the number of queens, up to 26; by default 8' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l position -d 'Start here: the size and the queens, 8:a1,b5' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l moves -d 'Play these, separated by spaces: a1 to put a queen, a1-b3 to move one; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l level -d 'The computer\'s strength, from 1 to 5; by default 0' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l load -d 'Go on with a saved game' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l size -d 'The board, with sides up to 26; by default 8' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l position -d 'Start here: the size and the route, 8x8:a1,b3' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l moves -d 'Play these, separated by spaces: the next square, b3; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l level -d 'The computer\'s strength, from 1 to 5; by default 0' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l load -d 'Go on with a saved game' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l size -d 'The box\'s side, from 3 to 5; by default 4' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l position -d 'Start here: the tiles row by row, with 0 for the gap, 1,2,3,4,5,6,7,0,8' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l moves -d 'Play these, separated by spaces: the tile\'s number; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l level -d 'The computer\'s strength, from 1 to 5; by default 0' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l load -d 'Go on with a saved game' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l discs -d 'How many discs, up to 64; by default 5' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l position -d 'Start here: each disc\'s peg, smallest first, 1113' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l moves -d 'Play these, separated by spaces: two pegs, such as 1-3; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l level -d 'The computer\'s strength, from 1 to 5; by default 0' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l load -d 'Go on with a saved game' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l size -d 'The box, with sides from 2 to 5; by default 3x3' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l gap -d 'The empty square; by default the centre' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l position -d 'Start here: the rows from the top, each cube as its top and far side, WB,WB/-,GW' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l moves -d 'Play these, separated by spaces: the cube\'s square, b1; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l level -d 'The computer\'s strength, from 1 to 5; by default 0' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l load -d 'Go on with a saved game' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l max-take -d 'A move takes from 1 to K stones' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l position -d 'Start here: the heaps, 3,4,5' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l moves -d 'Play these, separated by spaces: the heap and how many to take, 2:3; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l level -d 'The computer\'s strength, from 1 to 5; by default 5' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l load -d 'Go on with a saved game' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l misere -d 'Whoever takes the last stone loses'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l length -d 'End the game after N moves in all; by default, when the board is full' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l position -d 'Start here: the game\'s length and the moves so far, 60:1,2;2,2' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l moves -d 'Play these, separated by spaces: ROW,COLUMN from 1,1 to 20,20; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l computer -d 'Whom the computer plays, in the view or with --stream; by default nobody' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l level -d 'The computer\'s strength, from 1 to 5; by default 0' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l budget -d 'Let a search visit N million positions; by default 1000' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l load -d 'Go on with a saved game' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l game -d 'Which game to load from a file of several' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l solve -d 'Find the moves that finish it'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l hint -d 'Give the computer\'s move'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l count -d 'Count the solutions'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l size -d 'The field, with sides up to 200; by default 23x19' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l speed -d 'Cells a second at the start, from 1 to 30; by default 6' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l load -d 'Go on with a saved game, or watch a finished one' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l moves -d 'Play these, separated by spaces: up, down, left, right, tick, tick:N' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from snake" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l level -d 'The first level, from 1 to 15' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l load -d 'Go on with a saved game, or watch a finished one' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l moves -d 'Play these, separated by spaces: left, right, rotate, rotate-back, down, drop, hold, tick, tick:N' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l bag -d 'Deal from a shuffled bag of all seven shapes'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tetris" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l misses -d 'The game ends after N missed balls; by default 10' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l load -d 'Go on with a saved game, or watch a finished one' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l moves -d 'Play these, separated by spaces: left, right, aim:90, serve, tick, tick:N' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from tennis" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l shells -d 'Each gun\'s shells, up to 1000; by default 10' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l computer -d 'Whose gun the computer fires; first is the left one' -r -f -a "none\t''
first\t''
second\t''
both\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l level -d 'The computer\'s aim, from 1 to 5; by default 3' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l load -d 'Go on with a saved game, or watch a finished one' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l moves -d 'Play these, separated by spaces: 1:angle:45, 1:speed:60, 1:fire, 2:angle:45, 2:speed:60, 2:fire, tick, tick:N' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l flat -d 'Level ground'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from artillery" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l load -d 'Go on with a saved game, or watch a finished one' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l moves -d 'Play these, separated by spaces: left, right, fire, stop, tick, tick:N' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l save -d 'Keep the game and its history in this file' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l picture -d 'Draw the result as .svg or .png, or the whole game as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l stream -d 'For bots: answer each line of moves on stdin with a line of JSON'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from flak" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "life" -d 'Conway\'s Life, and any rule like it'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "optics" -d 'Rays pass through lenses and form an image'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "solar" -d 'Comets fly through the planets\' orbits'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "herd" -d 'A herd finds its way through a forest to food'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "wolves" -d 'Wolves and hares rise and fall by turns'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "traffic" -d 'Cars and trolleybuses pass a traffic light'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "gas" -d 'Molecules spread through a hole in a partition'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "brownian" -d 'Molecules jostle a few large particles'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "shadow" -d 'Shutters cast umbra and penumbra on a screen'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "tank" -d 'Two sensors keep the level in a tank'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "buses" -d 'Two buses carry passengers round a ring'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and not __fish_seen_subcommand_from life optics solar herd wolves traffic gas brownian shadow tank buses crime" -f -a "crime" -d 'Wallets pass from workers to thieves to police'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l n1 -d 'A live cell with fewer neighbours dies [0 to 8; default 2; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l n2 -d 'A live cell with more neighbours dies [0 to 8; default 3; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l n3 -d 'The fewest neighbours on which a cell is born [0 to 8; default 3; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l n4 -d 'The most neighbours on which a cell is born [0 to 8; default 3; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l rule -d 'The neighbours for birth and for survival [live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l pattern -d 'Start with a pattern in RLE or plaintext' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l shape -d 'Start with r-pentomino, glider, acorn, diehard, spaceship, gun, or empty to draw on [default r-pentomino]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l soup -d 'Start with random cells of this density [share; 0 to 1]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l size -d 'The patch of random cells; unless given, all of a torus [cells; default 48x30]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l torus -d 'A field whose opposite edges meet, up to 16384 a side; by default, the endless plane [cells]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from life" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l height -d 'How high the source is above the axis [cm; -1000 to 1000; default 4; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l lens -d 'A lens, or none; one with a negative focal length diverges [cm; position 0 to 10000; focal -10000 to 10000; up to 20, between commas; default 20:10,45:-15,60:11,75:-40; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from optics" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l planets -d 'How many planets there are at first [0 to 50; default 5]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l comet-rate -d 'How many comets appear, on average [per step; 0 to 100; default 0.006; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l comets -d 'How many comets set out from the corner at once [0 to 1000; default 0]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l sun-mass -d 'The Sun\'s mass, in times the usual [0.1 to 5; default 1]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l planet-mass -d 'Each planet\'s mass, in times its usual; a short list is repeated [times 0.01 to 30; up to 50, between commas; default 1]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from solar" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l animals -d 'How many animals there are [1 to 1000000; default 50]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l trees -d 'How many trees there are [0 to 1000000; default 25]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l comfort -d 'Animals part when they are closer than this [m; 0.5 to 50; default 3; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l food -d 'The weight of the urge to the food [0 to 10; default 0.6; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l cohesion -d 'The weight of the urge to each other [0 to 10; default 1.5; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l separation -d 'The weight of the urge to part [0 to 10; default 1; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l shyness -d 'The weight of the urge away from trees [0 to 10; default 1.5; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l size -d 'The forest\'s width; unless given, it grows with a crowd [m; 20 to 100000; default 160]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from herd" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l hares -d 'How many hares there are at first [0 to 1000000; default 2000]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l wolves -d 'How many wolves there are at first [0 to 1000000; default 100]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l hare-life -d 'The age at which a hare dies [steps; 1 to 1000000000; default 375]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l wolf-life -d 'The age at which a wolf dies [steps; 1 to 1000000000; default 600]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l hare-birth -d 'The time between a hare\'s births [steps; 1 to 1000000000; default 150]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l wolf-birth -d 'The time between a wolf\'s births [steps; 1 to 1000000000; default 110]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l starve -d 'How long a wolf lasts without food [steps; 1 to 1000000000; default 65]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l speed -d 'How far an animal goes in a step [m; 0 to 10; default 0.3]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l reach -d 'From how far a wolf catches a hare [m; 0.1 to 10; default 4]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l size -d 'The field\'s width; unless given, it grows with a crowd [m; 20 to 100000; default 400]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l cap -d 'A run with more animals than this is stopped [animals; 1 to 10000000; default 2000000]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from wolves" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l rate -d 'How many vehicles come, on all four approaches together [per step; 0 to 10; default 0.05; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l trolley-share -d 'How many of the vehicles are trolleybuses [share; 0 to 1; default 0.2; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l green -d 'How long each approach has green [steps; 1 to 1000000; default 90; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from traffic" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l molecules -d 'How many molecules start on the left [1 to 1000000; default 200]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l partition -d 'Where the partition stands, across the width [share; 0.02 to 0.98; default 0.5; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l hole -d 'How much of the height the hole takes [share; 0 to 1; default 0.3; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l size -d 'The box\'s width; unless given, it grows with a crowd [molecule radii; 20 to 100000; default 240]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from gas" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l molecules -d 'How many molecules there are [0 to 1000000; default 300]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l masses -d 'A mass for each large particle [molecule masses; mass 1 to 1000000; up to 1000, between commas; default 20,50,100]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l size -d 'The box\'s width; unless given, it grows with a crowd [molecule radii; 24 to 100000; default 200]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from brownian" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l light -d 'A light\'s place along its side [cm; y 0 to 100; up to 50, between commas; default 36,50,64; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l shutter -d 'A shutter\'s centre and length, or none [cm; x 0.001 to 100; y 0 to 100; length 0 to 200; up to 50, between commas; default 56:62:20,76:22:10; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from shadow" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l inflow -d 'How much flows in [l/step; 0 to 1000; default 2; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l open-at -d 'The height of the sensor that opens the valve [share; 0 to 1; default 0.8; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l close-at -d 'The height of the sensor that closes the valve [share; 0 to 1; default 0.3; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l outflow -d 'How much the valve lets out of a full tank [l/step; 0 to 1000; default 8; live]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from tank" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l stops -d 'How many stops the ring has [2 to 1000; default 8]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l capacity -d 'How many a bus holds [people; 1 to 1000000; default 25]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l travel -d 'The time from one stop to the next [steps; 1 to 1000000; default 35]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l rate -d 'How many passengers come to a stop: one number for all, or one for each; by default 0.01 to 0.05 [per step; rate 0 to 100; up to 1000, between commas]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from buses" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l workers -d 'How many workers there are [0 to 1000000; default 30]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l thieves -d 'How many thieves there are [0 to 1000000; default 6]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l police -d 'How many officers there are [0 to 1000000; default 4]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l size -d 'The square\'s width; unless given, it grows with a crowd [m; 10 to 100000; default 100]' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l steps -d 'Run this many steps without the view, and print the metrics' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l seed -d 'Fix all chance' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l every -d 'Report steps 0, K, 2K… too, not only the last' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l at -d 'Change a live parameter after that step' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l sweep -d 'Run for each of these values, or of NAME=V1,V2; repeat it for every combination' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l repeat -d 'Run each on R seeds: S, S + 1…' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l plot -d 'Chart the main metrics over time, or over a sweep with their spread: .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l picture -d 'Draw the last step as .svg or .png, or the whole run as .gif' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -s i -l input -d 'Read cases from files, folders, or - for stdin' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l from -d 'The input\'s format; by default JSON for files named .json or .jsonl' -r -f -a "text\t''
json\t''"
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l shard -d 'Take every N-th case, starting with the I-th' -r
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l save -d 'Save the last cells as .rle, or as plaintext in .cells' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l state -d 'Add the bodies or cells to each JSON record'
complete -c olymp -n "__fish_olymp_using_subcommand simulate; and __fish_seen_subcommand_from crime" -l csv -d 'Print a CSV table'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and not __fish_seen_subcommand_from text sheet draw" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand edit; and not __fish_seen_subcommand_from text sheet draw" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and not __fish_seen_subcommand_from text sheet draw" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and not __fish_seen_subcommand_from text sheet draw" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and not __fish_seen_subcommand_from text sheet draw" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and not __fish_seen_subcommand_from text sheet draw" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and not __fish_seen_subcommand_from text sheet draw" -f -a "text" -d 'Edit text files, in several windows'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and not __fish_seen_subcommand_from text sheet draw" -f -a "sheet" -d 'A spreadsheet after Lotus 1-2-3, with CSV and .xlsx'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and not __fish_seen_subcommand_from text sheet draw" -f -a "draw" -d 'Draw segments, circles and squares, as SVG'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from text" -l keys -d 'Press these keys with no terminal, and print the result: ~ is Enter; {DOWN}, {UP 3}, {F2}, {CTRL-S}' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from text" -l save -d 'Save the result here, in the format that the name gives' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from text" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from text" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from text" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from text" -l force -d 'Save even over a file that has something the editor cannot keep'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from text" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from text" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from text" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l set -d 'Type this into a cell, as in B2=+A1*2; may be repeated' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l separator -d 'What parts the fields of CSV, such as \';\' or tab; by default it is found from the file' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l decimal -d 'The decimal mark of CSV; by default it is found from the file' -r -f -a "point\t''
comma\t''"
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l keys -d 'Press these keys with no terminal, and print the result: ~ is Enter; {DOWN}, {UP 3}, {F2}, {CTRL-S}' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l save -d 'Save the result here, in the format that the name gives' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l force -d 'Save even over a file that has something the editor cannot keep'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from sheet" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l add -d 'Add segment:X1,Y1,X2,Y2, circle:X,Y,R or square:X,Y,SIDE, and :COLOUR if you like; may be repeated' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l picture -d 'Export the drawing as .png or .svg' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l keys -d 'Press these keys with no terminal, and print the result: ~ is Enter; {DOWN}, {UP 3}, {F2}, {CTRL-S}' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l save -d 'Save the result here, in the format that the name gives' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l force -d 'Save even over a file that has something the editor cannot keep'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand edit; and __fish_seen_subcommand_from draw" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -f -a "run" -d 'Mark a program, or a whole class'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -f -a "stress" -d 'Find a small input that a program gets wrong'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -f -a "verify" -d 'Hold a package\'s own solutions to their labels'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -f -a "contest" -d 'Mark a class on several problems, with standings'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -f -a "check" -d 'Check one output, as a testlib checker does'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -f -a "gen" -d 'Print a random valid input'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and not __fish_seen_subcommand_from run stress verify contest check gen export" -f -a "export" -d 'Write the built-in tests with their answers'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l test -d 'Run only this test' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l tests -d 'Your own tests for one of the ten problems; they need no answers' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l solutions -d 'Build and mark each source file in this folder and its subfolders' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l time-limit -d 'Processor time for a test; 2 for a folder of tests' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l memory-limit -d 'The most resident memory; 256 for a folder of tests' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l output-limit -d 'The most output' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l checker -d 'tokens, lines, float:1e-6, ignore-case, or a testlib checker\'s source or binary' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l interactor -d 'An interactor with testlib\'s arguments' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l input-file -d 'The program reads this file, not stdin' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l output-file -d 'The program writes this file, not stdout' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l python -d 'What runs .py, in place of python3' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l cpp -d 'What builds .cpp, in place of g++ -O2' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l pascal -d 'What builds .pas, in place of fpc -O2' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l languages -d 'A table of further languages, in YAML' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l first-failure -d 'Stop at the first test that fails'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l csv -d 'Print the marks as CSV'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l files -d 'The program reads input.txt and writes output.txt'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l either -d 'The program may use those files, or stdin and stdout'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l unconfined -d 'Let the solutions reach your files and the network'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from run" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l gen -d 'A generator, which is given a seed and prints an input' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l brute -d 'A slow solution that is known to be right' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l validator -d 'A program that exits with 0 or 42 on a valid input; with it, a failure is shrunk' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l save -d 'Write the failing input to this file, whole' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l trials -d 'How many random inputs to try' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l seed -d 'The same seed tries the same inputs' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l time-limit -d 'Processor time for a test; 2 for a folder of tests' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l memory-limit -d 'The most resident memory; 256 for a folder of tests' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l output-limit -d 'The most output' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l checker -d 'tokens, lines, float:1e-6, ignore-case, or a testlib checker\'s source or binary' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l interactor -d 'An interactor with testlib\'s arguments' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l input-file -d 'The program reads this file, not stdin' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l output-file -d 'The program writes this file, not stdout' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l python -d 'What runs .py, in place of python3' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l cpp -d 'What builds .cpp, in place of g++ -O2' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l pascal -d 'What builds .pas, in place of fpc -O2' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l languages -d 'A table of further languages, in YAML' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l files -d 'The program reads input.txt and writes output.txt'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l either -d 'The program may use those files, or stdin and stdout'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l unconfined -d 'Let the solutions reach your files and the network'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from stress" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l time-limit -d 'Processor time for a test; 2 for a folder of tests' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l memory-limit -d 'The most resident memory; 256 for a folder of tests' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l output-limit -d 'The most output' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l checker -d 'tokens, lines, float:1e-6, ignore-case, or a testlib checker\'s source or binary' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l interactor -d 'An interactor with testlib\'s arguments' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l input-file -d 'The program reads this file, not stdin' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l output-file -d 'The program writes this file, not stdout' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l python -d 'What runs .py, in place of python3' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l cpp -d 'What builds .cpp, in place of g++ -O2' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l pascal -d 'What builds .pas, in place of fpc -O2' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l languages -d 'A table of further languages, in YAML' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l files -d 'The program reads input.txt and writes output.txt'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l either -d 'The program may use those files, or stdin and stdout'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l unconfined -d 'Let the solutions reach your files and the network'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from verify" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l solutions -d 'A folder for each pupil, with files named after the problems' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l report -d 'Write an HTML page with the standings and each first failure' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l time-limit -d 'Processor time for a test; 2 for a folder of tests' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l memory-limit -d 'The most resident memory; 256 for a folder of tests' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l output-limit -d 'The most output' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l checker -d 'tokens, lines, float:1e-6, ignore-case, or a testlib checker\'s source or binary' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l interactor -d 'An interactor with testlib\'s arguments' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l input-file -d 'The program reads this file, not stdin' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l output-file -d 'The program writes this file, not stdout' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l python -d 'What runs .py, in place of python3' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l cpp -d 'What builds .cpp, in place of g++ -O2' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l pascal -d 'What builds .pas, in place of fpc -O2' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l languages -d 'A table of further languages, in YAML' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l csv -d 'Print the marks as CSV'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l files -d 'The program reads input.txt and writes output.txt'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l either -d 'The program may use those files, or stdin and stdout'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l unconfined -d 'Let the solutions reach your files and the network'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from contest" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from check" -l testset -d 'The test\'s set, which changes nothing for the ten problems' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from check" -l group -d 'The test\'s group, which changes nothing either' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from check" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from check" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from check" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from check" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from check" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from check" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from gen" -l seed -d 'The same seed gives the same input' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from gen" -l size -d 'From one to check by hand to the contest\'s largest' -r -f -a "small\t''
medium\t''
max\t''"
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from gen" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from gen" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from gen" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from gen" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from gen" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from gen" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from export" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from export" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from export" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from export" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from export" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand judge; and __fish_seen_subcommand_from export" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand completions" -s h -l help -d 'Show this help'
