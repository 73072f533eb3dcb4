//! The program `olymp`, which is all in the library.

fn main() -> std::process::ExitCode {
    olymp::run()
}
