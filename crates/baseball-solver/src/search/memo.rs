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

/// An entry that is read while it is written fails to match its key, like any other miss.
#[derive(Default)]
struct Entry {
    /// From the top: the size of the set, the floor, and its proof.
    value: AtomicU64,
    /// The high half of the key, XORed with the value.
    check: AtomicU64,
}

impl Memo {
    /// Sized by a rough count of the sets that the search will meet, since clearing a table that
    /// is too large would outlast a small search.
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
