//! The built binary, from outside.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod check;
mod export;
mod files;
mod forward;
mod grade;
#[cfg(target_os = "linux")]
mod help;
mod hint;
mod info;
mod levels;
mod limits;
mod lists;
mod manual;
mod quick;
mod replay;
mod run;
mod sheets;
mod solve;
#[cfg(target_os = "linux")]
mod system;
mod usage;
