//! What the search remembers of sets, shared by its threads without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::bound::{Bound, Proof};
use super::node::KeyedNode;
use crate::partition::Board;

/// 128 MiB.
const MOST_BUCKETS: u64 = 1 << 21;

/// A search takes about this many steps, at the least, to fill a bucket.
const STEPS_PER_BUCKET: u64 = 2000;

/// Forgetting only costs time, so the table never grows. A full bucket drops its smallest set.
pub struct Memo(Vec<Bucket>);

/// One line of the processor's cache. The low half of a key chooses it.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// Two words that are written one after the other, with no lock. If a reader gets halves of two
/// different writes, `check` and `value` no longer give its key, and it takes the entry for a miss.
#[derive(Default)]
struct Entry {
    /// The size of the set in the high 32 bits, then the floor in 30, and the `Proof` in the lowest
    /// 2.
    value: AtomicU64,
    /// The high half of the key, XORed with the value.
    check: AtomicU64,
}

impl Memo {
    /// The table is sized by a rough count of the sets that the search will meet. Clearing one that
    /// is too large would take longer than a small search does.
    pub fn new(board: &Board, most_steps: u64) -> Self {
        let secrets = board.secrets.len() as u64;
        let extra_places = board.length().saturating_sub(4);
        let sets = (secrets * board.rules.guess_count() / 512) << (2 * extra_places);
        let sets = sets.min(secrets.pow(3)).min(most_steps / STEPS_PER_BUCKET);
        let buckets = sets.clamp(64, MOST_BUCKETS).next_power_of_two();
        Self((0..buckets).map(|_| Bucket::default()).collect())
    }

    #[inline]
    pub fn recall(&self, KeyedNode { key, .. }: KeyedNode) -> Option<Bound> {
        let value = self.bucket(key).iter().find_map(|entry| entry.read(key))?;
        Some(Bound { floor: value as u32 >> 2, proof: Proof::from_bits(value & 3) })
    }

    /// Overwrites the set's own entry if it has one, and otherwise that of the smallest set, which
    /// is the quickest to solve again.
    pub fn store(&self, KeyedNode { node, key }: KeyedNode, bound: Bound) {
        let worth = |entry: &&Entry| if entry.read(key).is_some() { 0 } else { entry.size() + 1 };
        let value = u64::from(node.size()) << 32 | u64::from(bound.floor << 2);
        if let Some(entry) = self.bucket(key).iter().min_by_key(worth) {
            entry.write(key, value | bound.proof as u64);
        }
    }

    #[inline]
    fn bucket(&self, key: u128) -> &[Entry; 4] {
        &self.0[key as usize & (self.0.len() - 1)].0
    }
}

impl Entry {
    #[inline]
    fn read(&self, key: u128) -> Option<u64> {
        let value = self.value.load(Relaxed);
        (self.check.load(Relaxed) ^ value == (key >> 64) as u64).then_some(value)
    }

    fn size(&self) -> u64 {
        self.value.load(Relaxed) >> 32
    }

    fn write(&self, key: u128, value: u64) {
        self.value.store(value, Relaxed);
        self.check.store((key >> 64) as u64 ^ value, Relaxed);
    }
}
