//! The verifiers. Each proves a table from the forward rules alone, with no solver code.

mod each_board;
mod error;
#[cfg(feature = "generate")]
mod symbolic;

use crate::shared::table::Table;
pub use error::VerifyError;

impl Table<'_> {
    /// Proves that every answer is right: each distance, each best move, and each dead end.
    ///
    /// It needs no memory but a little stack, so firmware can run it as a self-test. Its time
    /// follows the number of solvable boards, not the size of the domain.
    ///
    /// With the `generate` feature, a compact table of over 65,536 solvable boards and no backward
    /// hops is proven on its diagram instead. That takes about the time and memory that solving did.
    /// If it would need over 512 MiB plus 256 times the table's size, the boards are listed after all.
    ///
    /// ```
    /// # #[cfg(feature = "tables")]
    /// assert_eq!(frogtable::tables::CROSSING_3.verify(), Ok(()));
    /// ```
    ///
    /// # Errors
    /// The first fault found. One wrong answer also contradicts those of its neighbours, so the
    /// board that is named may be one move from it.
    #[inline]
    pub fn verify(&self) -> Result<(), VerifyError> {
        self.check_structure()?;
        #[cfg(feature = "generate")]
        if self.has_symbolic_proof() && self.entries().nth(1 << 16).is_some() {
            use crate::shared::{diagram::Diagram, memory::Meter};
            let meter = Meter::new((512 << 20) + 256 * self.size_in_bytes() as u64);
            let answers = Diagram::of(self, &meter);
            if let Ok(verdict) = answers.and_then(|answers| self.check_symbolically(&answers)) {
                return verdict;
            }
        }
        self.check_each_board()
    }
}
