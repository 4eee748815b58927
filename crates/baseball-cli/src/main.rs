//! The program is all in `lib.rs`. Cargo compiles a library while the solver is still being
//! optimized, whereas a binary has to wait for that to end.

fn main() -> std::process::ExitCode {
    baseball_cli::main()
}
