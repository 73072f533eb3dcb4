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
complete -c olymp -n "__fish_olymp_needs_command" -f -a "game" -d 'Analyse the exam\'s games with heaps of stones'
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand game; and not __fish_seen_subcommand_from stones" -f -a "stones" -d 'Answer and explain tasks 19–21 of the Russian state exam'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l statement -d 'Read the task from its Russian text; - for stdin. With no flags at all, paste it' -r -F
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l generate -d 'Write N new tasks in Russian, with their key' -r
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l seed -d 'The same seed gives the same tasks' -r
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
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand game; and __fish_seen_subcommand_from stones" -s h -l help -d 'Show this help'
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l lang -d 'The language; by default OLYMP_LANG, or the system\'s' -r -f -a "en\t''
ru\t''"
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l threads -d 'Use at most N threads; by default one for each core' -r
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l encoding -d 'The input\'s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM' -r
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l explain -d 'Show the reasoning on this very input'
complete -c olymp -n "__fish_olymp_using_subcommand completions" -l json -d 'Print JSON Lines: one object for each case'
complete -c olymp -n "__fish_olymp_using_subcommand completions" -s h -l help -d 'Show this help'
