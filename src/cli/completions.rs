//! `olymp completions`, and the test that keeps `completions/` and `man/` fresh.

use std::io::Write;

use clap_complete::Shell;

use crate::ground::help;

#[derive(clap::Args)]
#[command(about = help(
    "Print the completion script for a shell",
    "Вывести скрипт автодополнения для оболочки",
))]
#[command(after_help = super::help::examples(&["olymp completions bash > olymp.bash"]))]
pub struct Completions {
    #[arg(value_name = help("SHELL", "ОБОЛОЧКА"), ignore_case = true, help = help(
        "The shell",
        "Оболочка",
    ))]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<u8> {
        std::io::stdout().write_all(&script(self.shell))?;
        Ok(0)
    }
}

/// Goes through a buffer, since the generator panics on a closed pipe.
fn script(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::command(), "olymp", &mut script);
    script
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::fs;
    use std::path::Path;

    use clap_complete::Generator;

    use super::*;

    fn files_in(folder: &Path) -> BTreeMap<std::ffi::OsString, String> {
        let entries = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .map(Result::unwrap);
        entries
            .map(|file| (file.file_name(), fs::read_to_string(file.path()).unwrap()))
            .collect()
    }

    fn assert_fresh(name: &str, generate: impl Fn(&Path)) {
        let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        if std::env::var_os("OLYMP_REGENERATE").is_some() {
            let _ = fs::remove_dir_all(&committed);
            fs::create_dir(&committed).unwrap();
            generate(&committed);
        }
        let fresh = tempfile::tempdir().unwrap();
        generate(fresh.path());
        assert!(
            files_in(&committed) == files_in(fresh.path()),
            "{name}/ is stale: run OLYMP_REGENERATE=1 cargo test"
        );
    }

    #[test]
    fn completions_are_fresh() {
        assert_fresh("completions", |folder| {
            for shell in [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell] {
                fs::write(folder.join(shell.file_name("olymp")), script(shell)).unwrap();
            }
        });
    }

    #[test]
    fn man_pages_are_fresh() {
        assert_fresh("man", |folder| {
            clap_mangen::generate_to(crate::cli::command(), folder).unwrap();
            for (name, page) in files_in(folder) {
                fs::write(folder.join(name), page.replace(crate::cli::help::GLUE, " ")).unwrap();
            }
        });
    }
}
