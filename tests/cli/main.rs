//! The built binary, from outside.

#[path = "../common/mod.rs"]
mod common;

mod files;
mod hint;
mod info;
mod manual;
mod run;
mod solve;
#[cfg(target_os = "linux")]
mod system;
mod usage;
