//! All of this crate is in its build script.
