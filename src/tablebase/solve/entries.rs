//! What a search leaves for the encoder: each key with its code.

use super::distances::Overflow;
use super::progress::{Phase, Reporter};
use crate::common::hash::encode::Entry;
use crate::common::memory::MemoryError;
use crate::common::paged::PagedVec;
use crate::tablebase::numbering::Node;
use crate::tablebase::storage::Code;

/// Entries whose keys differ. Each pass over them reports its progress.
pub struct Entries<'a, 'r> {
    pub(super) nodes: PagedVec<'a, Node>,
    pub(super) overflow: Overflow<'a>,
    pub(super) reporter: &'a Reporter<'r>,
}

impl Entries<'_, '_> {
    pub fn len(&self) -> u64 {
        self.nodes.len() as u64
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Entry> + Clone {
        let pages = self.nodes.pages().iter().enumerate();
        let nodes = pages.flat_map(|(nth, page)| {
            if nth == 0 {
                self.reporter.begin(Phase::Encoding);
            }
            self.reporter.advance(page.len());
            page
        });
        nodes.map(|&node| Entry {
            key: node.key,
            code: Code::new(self.overflow.distance(node).try_into().ok()).0,
        })
    }

    #[inline]
    pub fn sort(&mut self) -> Result<(), MemoryError> {
        self.reporter.begin(Phase::Encoding);
        (self.nodes).sort(|node| node.key, |count| self.reporter.advance(count))
    }
}
