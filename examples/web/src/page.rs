//! Text to and from the script, through two functions that it supplies.

use core::fmt;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies as much of the script's text as fits, in UTF-8. Returns the length of all of it.
    unsafe fn copy(buffer: *mut u8, capacity: usize) -> usize;

    /// Appends some text to the answer. The script only reads it.
    safe fn append(text: *const u8, length: usize);
}

/// The script's text, or `None` if it does not fit in `buffer`.
pub fn read(buffer: &mut [u8]) -> Option<&str> {
    // SAFETY: `copy` writes only within the capacity that it is given.
    let length = unsafe { copy(buffer.as_mut_ptr(), buffer.len()) };
    core::str::from_utf8(buffer.get(..length)?).ok()
}

/// Sends the script either side of `result`. Returns true if that was the `Ok` side.
pub fn answer(result: Result<impl fmt::Display, impl fmt::Display>) -> bool {
    let text: &dyn fmt::Display = match &result {
        Ok(answer) => answer,
        Err(refusal) => refusal,
    };
    fmt::write(&mut Answer, format_args!("{text}")).is_ok() && result.is_ok()
}

struct Answer;

impl fmt::Write for Answer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        append(text.as_ptr(), text.len());
        Ok(())
    }
}
