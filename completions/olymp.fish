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
complete -c olymp -n "__fish_olymp_needs_command" -f -a "grundy" -d 'Sprague–Grundy values, winning moves and periods of games on heaps'
complete -c olymp -n "__fish_olymp_needs_command" -f -a "game" -d 'Play and solve games and puzzles; analyse the exam\'s games with stones'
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
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l upto -d 'The values of heaps 0 to N' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l limit -d 'List at most N winning moves; by default 100' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l budget -d 'With no --upto, give up after about this much work; by default 60' -r
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l graph -d 'In place of a rule: any game without cycles, as lines \'from to\'' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l checkpoint -d 'Save progress here now and then and on Ctrl-C, and resume from it' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand grundy" -l picture -d 'Plot the values, as .svg or .png' -r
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l statement -d 'Read the task from its Russian text; - for stdin. With no flags at all, paste it' -r -F
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l picture -d 'Draw the classes and strategy trees, as .svg or .png' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l heaps -d 'One to four heaps: S, or 7,S, or K,S; with no unknown, one position' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l range -d 'The values of S: 1..69, or 20.. with no end; by default every S from 1' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l moves -d 'The moves: +1, -2, x3, /2, "/2 up", "/2 exact", +other, -1..3, "larger:+1", "(+1,+2)", "x2 if heap%2==0"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l end -d 'When the game ends: "sum>=77"; also a b c d, product, min, max, prime(sum)' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l at-least -d 'The same as --end "sum>=N"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l at-most -d 'The same as --end "sum<=N"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l loses-if -d 'Whoever ends the game loses if this holds: "sum>60"' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l no-repeat -d 'Bar the move that the opponent, or the player, made last' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l ask -d 'A question; may be repeated. Classes: W1, L1, W2, L2, …, W, L, blunder, joined by &. Picks: all, min, max, minmax, min2, max2, count, sum, product' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l budget -d 'Hold at most N positions; by default 5000000' -r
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l generate -d 'Write N new tasks in Russian, with their key' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l seed -d 'The same seed gives the same tasks, or the same play' -r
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l depth -d 'With --solve, look for a mate within N moves; by default 3' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l position -d 'Start here: FEN' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l moves -d 'Play these, separated by spaces: e2e4, e7e8q, Nf3, O-O; also undo and redo' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l perft -d 'Count the sequences of N moves' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from chess" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from checkers" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from gomoku" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from queens" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from knight" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from fifteen" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from hanoi" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from cubes" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from nim" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from dots" -l computer -d 'Whom the computer plays, in the view or with --stream' -r -f -a "none\t''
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
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand completions" -s h -l help -d 'Show this help'
