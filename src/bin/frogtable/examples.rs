//! The examples in `--help`. The tests run each command's in a shell, in order.

pub const OVERVIEW: &str = "\
Examples:
  frogtable solve crossing
  frogtable solve swap '>>_<<<'      # quote arrows: > and < redirect in a shell
  frogtable hint swap 110222         # the same board: 1 heads right, 0 is a gap, 2 heads left
  frogtable grade swap --answers answers/*.txt
  frogtable export --help            # each command has examples of its own";

pub const SOLVE: &str = "\
Examples:
  frogtable solve crossing
  frogtable solve swap '>>_<<<'      # quote arrows: > and < redirect in a shell
  frogtable solve swap 110222        # the same board: 1 heads right, 0 is a gap, 2 heads left
  frogtable solve crossing --teams 2 --all --limit 5
  frogtable solve swap --teams 2 --format svg > swap.svg
  frogtable solve swap --teams 100 --greedy --format hops";

pub const HINT: &str = "\
Examples:
  frogtable hint swap '>>_><<<'      # quote arrows: > and < redirect in a shell
  frogtable hint swap LL_LRRR --frogs LR --count-from 1
  frogtable hint swap --boards levels.txt --format json";

pub const REPLAY: &str = "\
Examples:
  frogtable replay swap --teams 1 --count-from 1 --moves 1-2,3-1,2-3
  frogtable replay swap --answer answers/first.txt --optimal
  frogtable solve swap --format boards | frogtable replay swap --boards -";

pub const GRADE: &str = "\
Examples:
  frogtable grade swap --answers answers/*.txt
  frogtable grade swap --optimal --answers answers/*.txt   # a longer solution fails
  frogtable grade swap --format csv --answers answers/*.txt > marks.csv";

pub const INFO: &str = "\
Examples:
  frogtable info swap --teams 4+5 --over frog
  frogtable info crossing --teams 5 --quick --format json
  frogtable info swap --boards levels.txt      # how long and how hard each level is";

pub const EXPORT: &str = "\
Examples:
  frogtable export swap --teams 10 -o swap10.frog
  frogtable export --table swap10.frog -o swap10.csv
  frogtable export crossing --compact --prefix river -o river.h
  frogtable export swap --format dot --depth 3 --count-from 1 -o swap.dot";

pub const CHECK: &str = "\
Examples:
  frogtable check                    # every built-in table
  frogtable export swap --teams 4 -o swap4.frog
  frogtable check --table swap4.frog
  frogtable check swap --teams 4 --against swap4.frog      # has any answer changed?";

pub const COMPLETIONS: &str = "\
Examples:
  eval \"$(frogtable completions bash)\"             # in ~/.bashrc
  frogtable completions zsh > _frogtable           # in a folder of $fpath
  frogtable completions fish > frogtable.fish      # in ~/.config/fish/completions";
