//! The examples in `--help`, and completion, in a real shell.

use std::collections::BTreeSet;

use crate::run::{run, shell};

/// Runs `script` in bash, with the binary on the PATH. The first command that fails ends it.
#[track_caller]
fn bash(script: &str) -> String {
    let found = shell(&format!(
        "PATH=${{0%/*}}:$PATH bash -e -o pipefail <<'END'\n{script}\nEND"
    ));
    assert!(found.0.status.success(), "{script}\n{}", found.stderr());
    found.ok().into()
}

/// The lines under a heading of a command's help.
fn section(command: &str, heading: &str) -> Vec<String> {
    let help = run(&format!("{command} --help"));
    let lines = help
        .ok()
        .lines()
        .skip_while(|&line| line != heading)
        .skip(1);
    (lines.take_while(|line| !line.is_empty()).map(String::from)).collect()
}

fn commands() -> Vec<String> {
    let lines = section("", "Commands:");
    let names = lines.iter().filter_map(|line| line[2..].split(' ').next());
    (names
        .filter(|name| !["", "help"].contains(name))
        .map(String::from))
    .collect()
}

#[test]
fn each_command_has_examples_of_its_own() {
    assert_eq!(commands().len(), 8);
    let mut sets = BTreeSet::from([section("", "Examples:")]);
    assert!(sets.first().unwrap().concat().contains("frogtable grade "));
    for command in commands() {
        let examples = section(&command, "Examples:");
        let name = format!("frogtable {command} ");
        assert!(examples.iter().filter(|line| line.contains(&name)).count() >= 2);
        assert!(sets.insert(examples), "{command}");
    }
}

#[test]
fn every_example_in_the_help_works() {
    let files = "mkdir answers; frogtable solve swap --format hops >answers/first.txt
                 frogtable solve swap --format boards >levels.txt";
    for command in commands().into_iter().chain(["".into()]) {
        let examples = section(&command, "Examples:").join("\n");
        let printed = bash(&format!("{files}\n{examples}\necho done"));
        assert!(printed.ends_with("done\n"), "{examples}");
    }
}

#[test]
fn bash_completes_commands_puzzles_options_and_values() {
    for (line, offers) in [
        ("gr", "grade"),
        ("solve sw", "swap"),
        ("hint cr", "crossing"),
        (
            "export swap --com",
            "--compact --compact=smallest --compact=fastest",
        ),
        ("export swap --compact f", ""),
        ("export swap --compact=s", "smallest"),
        ("solve swap --teams l", "l"),
        ("export swap --format c", "csv c"),
        ("solve swap --over o", "opponent"),
        ("info swap --boards lev", "levels.txt"),
        ("completions z", "zsh"),
    ] {
        // This calls the function that the script has registered, as the Tab key does.
        let offered = bash(&format!(
            r#"eval "$(frogtable completions bash)"; touch levels.txt; set +e
               COMP_LINE="frogtable {line}"; COMP_POINT=${{#COMP_LINE}}
               COMP_WORDS=(${{COMP_LINE/=/ = }}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
               function=$(complete -p frogtable | sed 's/.*-F \([^ ]*\).*/\1/')
               $function frogtable "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}" 2>/dev/null
               echo "${{COMPREPLY[*]}}""#
        ));
        assert_eq!(offered.trim_end(), offers, "{line}");
    }
}

#[test]
fn every_shell_is_offered_files_puzzles_and_compact_with_its_equals_sign() {
    for (name, offers) in [
        ("elvish", ["&'frogtable;solve;swap'", " --table -o ]"]),
        ("fish", ["-a \"swap\"", "standard input' -r -F"]),
        ("powershell", ["'frogtable;solve;swap'", "'--table'"]),
        ("zsh", [":(crossing swap)", ":FILE:_files"]),
    ] {
        let script = run(&format!("completions {name}"));
        for offer in offers.into_iter().chain(["compact=fastest"]) {
            assert!(script.ok().contains(offer), "{name}: {offer}");
        }
        let forms = script.ok().matches("fastest").count();
        assert_eq!(script.ok().matches("compact=fastest").count(), forms);
    }
}
