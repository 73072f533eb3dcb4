
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'olymp' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'olymp'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'olymp' {
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Show the version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Show the version')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Solve one of ten olympiad problems')
            [CompletionResult]::new('nim', 'nim', [CompletionResultType]::ParameterValue, 'Who wins at Nim or one of its variants, and how')
            [CompletionResult]::new('grundy', 'grundy', [CompletionResultType]::ParameterValue, 'Sprague–Grundy values, winning moves and periods of games on heaps')
            [CompletionResult]::new('game', 'game', [CompletionResultType]::ParameterValue, 'Analyse the exam''s games with heaps of stones')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print the completion script for a shell')
            break
        }
        'olymp;solve' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('progression', 'progression', [CompletionResultType]::ParameterValue, 'A. The longest arithmetic progression among heights')
            [CompletionResult]::new('diagonals', 'diagonals', [CompletionResultType]::ParameterValue, 'B. The sums along a square table''s diagonals')
            [CompletionResult]::new('primes', 'primes', [CompletionResultType]::ParameterValue, 'C. Pairs of primes whose sum is a prime')
            [CompletionResult]::new('gray', 'gray', [CompletionResultType]::ParameterValue, 'D. The k-th letter of abacabadabacaba…')
            [CompletionResult]::new('real', 'real', [CompletionResultType]::ParameterValue, 'E. Whether a real number is well written')
            [CompletionResult]::new('minesweeper', 'minesweeper', [CompletionResultType]::ParameterValue, 'F. The mines in the last closed column')
            [CompletionResult]::new('palindrome', 'palindrome', [CompletionResultType]::ParameterValue, 'G. Whether a pattern can become a palindrome')
            [CompletionResult]::new('doom', 'doom', [CompletionResultType]::ParameterValue, 'H. The fastest routes between caves with teleports')
            [CompletionResult]::new('introspective', 'introspective', [CompletionResultType]::ParameterValue, 'I. A number that counts its own digits')
            [CompletionResult]::new('dots', 'dots', [CompletionResultType]::ParameterValue, 'J. The board and score after a game of dots')
            break
        }
        'olymp;solve;progression' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;solve;diagonals' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;solve;primes' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Print only how many there are')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;solve;gray' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;solve;real' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;solve;minesweeper' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;solve;palindrome' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;solve;doom' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;solve;introspective' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;solve;dots' {
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--out-dir', '--out-dir', [CompletionResultType]::ParameterName, 'Write each file''s answer into this folder, as NAME.out')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Hold the input to the contest''s exact format and limits')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;nim' {
            [CompletionResult]::new('--max-take', '--max-take', [CompletionResultType]::ParameterName, 'A move takes from 1 to K stones')
            [CompletionResult]::new('--moore', '--moore', [CompletionResultType]::ParameterName, 'Moore''s Nim: a move takes from up to K heaps at once')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--misere', '--misere', [CompletionResultType]::ParameterName, 'Whoever takes the last stone loses')
            [CompletionResult]::new('--staircase', '--staircase', [CompletionResultType]::ParameterName, 'Stones move one step down; heap 1 is the lowest step')
            [CompletionResult]::new('--wythoff', '--wythoff', [CompletionResultType]::ParameterName, 'Wythoff''s game: two heaps; take from one, or the same from both')
            [CompletionResult]::new('--fibonacci', '--fibonacci', [CompletionResultType]::ParameterName, 'Fibonacci Nim: one heap; the first move may not take it all, and each later one takes at most twice the last')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;grundy' {
            [CompletionResult]::new('--upto', '--upto', [CompletionResultType]::ParameterName, 'The values of heaps 0 to N')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most N winning moves; by default 100')
            [CompletionResult]::new('--budget', '--budget', [CompletionResultType]::ParameterName, 'With no --upto, give up after about this much work; by default 60')
            [CompletionResult]::new('--graph', '--graph', [CompletionResultType]::ParameterName, 'In place of a rule: any game without cycles, as lines ''from to''')
            [CompletionResult]::new('--checkpoint', '--checkpoint', [CompletionResultType]::ParameterName, 'Save progress here now and then and on Ctrl-C, and resume from it')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--summary', '--summary', [CompletionResultType]::ParameterName, 'Sum up the values instead of listing them')
            [CompletionResult]::new('--bfile', '--bfile', [CompletionResultType]::ParameterName, 'List the values in the OEIS''s format')
            [CompletionResult]::new('--period', '--period', [CompletionResultType]::ParameterName, 'Compute until a period is proved, or up to --upto')
            [CompletionResult]::new('--misere', '--misere', [CompletionResultType]::ParameterName, 'The last move loses')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;game' {
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('stones', 'stones', [CompletionResultType]::ParameterValue, 'Answer and explain tasks 19–21 of the Russian state exam')
            break
        }
        'olymp;game;stones' {
            [CompletionResult]::new('--statement', '--statement', [CompletionResultType]::ParameterName, 'Read the task from its Russian text; - for stdin. With no flags at all, paste it')
            [CompletionResult]::new('--heaps', '--heaps', [CompletionResultType]::ParameterName, 'One to four heaps: S, or 7,S, or K,S; with no unknown, one position')
            [CompletionResult]::new('--range', '--range', [CompletionResultType]::ParameterName, 'The values of S: 1..69, or 20.. with no end; by default every S from 1')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'The moves: +1, -2, x3, /2, "/2 up", "/2 exact", +other, -1..3, "larger:+1", "(+1,+2)", "x2 if heap%2==0"')
            [CompletionResult]::new('--end', '--end', [CompletionResultType]::ParameterName, 'When the game ends: "sum>=77"; also a b c d, product, min, max, prime(sum)')
            [CompletionResult]::new('--at-least', '--at-least', [CompletionResultType]::ParameterName, 'The same as --end "sum>=N"')
            [CompletionResult]::new('--at-most', '--at-most', [CompletionResultType]::ParameterName, 'The same as --end "sum<=N"')
            [CompletionResult]::new('--loses-if', '--loses-if', [CompletionResultType]::ParameterName, 'Whoever ends the game loses if this holds: "sum>60"')
            [CompletionResult]::new('--no-repeat', '--no-repeat', [CompletionResultType]::ParameterName, 'Bar the move that the opponent, or the player, made last')
            [CompletionResult]::new('--ask', '--ask', [CompletionResultType]::ParameterName, 'A question; may be repeated. Classes: W1, L1, W2, L2, …, W, L, blunder, joined by &. Picks: all, min, max, minmax, min2, max2, count, sum, product')
            [CompletionResult]::new('--budget', '--budget', [CompletionResultType]::ParameterName, 'Hold at most N positions; by default 5000000')
            [CompletionResult]::new('--generate', '--generate', [CompletionResultType]::ParameterName, 'Write N new tasks in Russian, with their key')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same tasks')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'Read cases from files, folders, or - for stdin')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The input''s format; by default JSON for files named .json or .jsonl')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Take every N-th case, starting with the I-th')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--misere', '--misere', [CompletionResultType]::ParameterName, 'Whoever ends the game loses')
            [CompletionResult]::new('--pass', '--pass', [CompletionResultType]::ParameterName, 'Once in the game, either player may skip a move')
            [CompletionResult]::new('--negative', '--negative', [CompletionResultType]::ParameterName, 'Sizes may go below zero')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'olymp;completions' {
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'The language; by default OLYMP_LANG, or the system''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use at most N threads; by default one for each core')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The input''s encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show the reasoning on this very input')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: one object for each case')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
