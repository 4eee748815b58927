//! What the search remembers of sets, shared by its threads without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::node::Node;
use crate::board::Board;

/// 192 MiB.
const MOST_BUCKETS: u64 = 1 << 22;

#[derive(Clone, Copy)]
pub struct Known {
    pub floor: u32,
    /// Whether a strategy reaches the floor.
    pub exact: bool,
}

/// Forgetting only costs time, so the table never grows. A full bucket drops its smaller set.
pub struct Memo(Vec<[Entry; 2]>);

/// The value, then both halves of the 128-bit key, each XORed with the value. An entry that is
/// read while it is written fails to match its key, like any other miss.
#[derive(Default)]
struct Entry([AtomicU64; 3]);

impl Memo {
    /// Sized by a rough count of the sets that the search will meet, since clearing a table that
    /// is too large would outlast a small search.
    pub fn new(board: &Board) -> Self {
        let (secrets, longer) = (board.secrets.len() as u64, board.length().saturating_sub(4));
        let sets = (secrets * board.rules.code_count() / 128) << (2 * longer);
        let buckets = sets.min(secrets.pow(3)).clamp(64, MOST_BUCKETS).next_power_of_two();
        Self((0..buckets).map(|_| Default::default()).collect())
    }

    #[inline]
    pub fn recall(&self, node: Node) -> Option<Known> {
        let key = node.memo_key();
        let value = self.bucket(key).iter().find_map(|entry| entry.read(key))?;
        Some(Known { floor: value as u32 >> 1, exact: value & 1 == 1 })
    }

    /// Touches a set's bucket. The cache misses of several sets then overlap, where recalling
    /// them would wait for each in turn.
    #[inline]
    pub fn warm(&self, node: Node) {
        let [first, last] = self.bucket(node.memo_key());
        std::hint::black_box((first.0[0].load(Relaxed), last.0[2].load(Relaxed)));
    }

    pub fn store(&self, node: Node, known: Known) {
        let key = node.memo_key();
        let worth = |entry: &&Entry| (entry.read(key).is_none(), entry.0[0].load(Relaxed));
        let [one, other] = self.bucket(key);
        let value = u64::from(node.size()) << 32 | u64::from(known.floor << 1);
        std::cmp::min_by_key(one, other, worth).write(key, value | u64::from(known.exact));
    }

    #[inline]
    fn bucket(&self, key: u128) -> &[Entry; 2] {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}

impl Entry {
    #[inline]
    fn read(&self, key: u128) -> Option<u64> {
        let [value, high, low] = self.0.each_ref().map(|word| word.load(Relaxed));
        (u128::from(high ^ value) << 64 | u128::from(low ^ value) == key).then_some(value)
    }

    fn write(&self, key: u128, value: u64) {
        let words = [value, (key >> 64) as u64 ^ value, key as u64 ^ value];
        self.0.iter().zip(words).for_each(|(cell, word)| cell.store(word, Relaxed));
    }
}
