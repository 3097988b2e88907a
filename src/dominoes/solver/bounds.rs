//! What the search has learned about the positions that it has met.

use super::{BEYOND_ANY, Value};
use crate::dominoes::Move;

/// 32 bytes each, so the table never passes 32 MiB.
const MOST_ENTRIES: usize = 1 << 20;
const FEWEST_ENTRIES: usize = 1 << 11;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    key: [u64; 3],
    scored: [u8; 2],
    pub lower: Value,
    pub upper: Value,
    pub best: Option<Move>,
}

impl Entry {
    fn unknown(key: [u64; 3], scored: [u8; 2]) -> Self {
        Self { key, scored, lower: -BEYOND_ANY, upper: BEYOND_ANY, best: None }
    }
}

/// Starts small, because most searches are short. A new entry replaces any in its slot.
pub(super) struct Bounds {
    entries: Vec<Entry>,
    stored: usize,
}

impl Bounds {
    pub(super) fn new() -> Self {
        Self::with_slots(FEWEST_ENTRIES)
    }

    fn with_slots(slots: usize) -> Self {
        Self { entries: vec![Entry::unknown([0; 3], [0; 2]); slots], stored: 0 }
    }

    fn slot(&self, [a, b, c]: [u64; 3], scored: [u8; 2]) -> usize {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let c = c.wrapping_add(u16::from_le_bytes(scored).into());
        let hash = [b, c].into_iter().fold(a.wrapping_mul(MIX), |hash, word| {
            (hash.rotate_left(32) ^ word).wrapping_mul(MIX)
        });
        (hash >> (u64::BITS - self.entries.len().trailing_zeros())) as usize
    }

    pub(super) fn get(&self, key: [u64; 3], scored: [u8; 2]) -> Entry {
        let entry = &self.entries[self.slot(key, scored)];
        let is_known = entry.key == key && entry.scored == scored;
        if is_known { *entry } else { Entry::unknown(key, scored) }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, entry: Entry) {
        if self.stored > 2 * self.entries.len() && self.entries.len() < MOST_ENTRIES {
            self.grow();
        }
        let slot = self.slot(entry.key, entry.scored);
        self.entries[slot] = entry;
        self.stored += 1;
    }

    #[cold]
    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::with_slots(8 * self.entries.len()));
        old.entries.into_iter().for_each(|entry| self.put(entry));
    }
}
