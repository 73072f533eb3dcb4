fn main() -> std::process::ExitCode {
    olymp::run()
}
