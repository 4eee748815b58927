//! The codes that have the right number of digits in common with every clue's guess.

use std::collections::BTreeSet;

use baseball_core::{Clue, Rules};
use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::{DEAD, Diagram, END, NodeId};
use crate::partition::{Alphabet, MAX_DIGITS, Tally};
use crate::{Result, Watch};

/// What can follow a prefix depends only on its length and its tally, so each such pair is followed
/// once.
struct Tallies<'a> {
    rules: Rules,
    demands: Vec<Demand>,
    /// For each digit, the most copies that any guess has. Further copies change no verdict, and
    /// are left out of the tallies.
    most_copies: [u8; MAX_DIGITS],
    followed: FxHashMap<(usize, Tally), NodeId>,
    builder: Builder,
    telling: &'a mut BTreeSet<usize>,
    watch: &'a Watch,
}

/// What one clue asks of the digits of a code.
struct Demand {
    index: usize,
    copies: [u8; MAX_DIGITS],
    in_common: u8,
}

impl Diagram {
    /// The clues come with their indexes. Those that rule out a code are added to `telling`.
    pub fn by_digits_in_common(
        rules: Rules,
        clues: &[(usize, Clue)],
        telling: &mut BTreeSet<usize>,
        watch: &Watch,
    ) -> Result<Self> {
        let alphabet = Alphabet::new(rules);
        let demands = demands(&alphabet, clues);
        let most_copies = most_copies(rules, &demands);
        let builder = Builder::new(alphabet);
        let followed = FxHashMap::default();
        let mut all = Tallies { rules, demands, most_copies, followed, builder, telling, watch };
        let root = all.node(0, Tally::default())?;
        Ok(all.builder.finish(root))
    }
}

impl Tallies<'_> {
    fn node(&mut self, place: usize, tally: Tally) -> Result<NodeId> {
        if let Some(&node) = self.followed.get(&(place, tally)) {
            return Ok(node);
        }
        self.watch.check()?;
        let node = self.new_node(place, tally)?;
        self.followed.insert((place, tally), node);
        Ok(node)
    }

    fn new_node(&mut self, place: usize, tally: Tally) -> Result<NodeId> {
        let copies = tally.counts();
        let places_left = (self.rules.length() - place) as u8;
        if let Some(unmet) = self.demands.iter().find(|it| !it.can_be_met(copies, places_left)) {
            self.telling.insert(unmet.index);
            return Ok(DEAD);
        }
        if places_left == 0 { Ok(END) } else { self.follow(place, tally) }
    }

    fn follow(&mut self, place: usize, tally: Tally) -> Result<NodeId> {
        let open = self.builder.open();
        let lowest = usize::from(place == 0 && Alphabet::bans_zero(self.rules));
        for digit in lowest..self.rules.digit_set().count() {
            let to = self.node_after(place, tally, digit)?;
            self.builder.add_edge(digit as u8, to);
        }
        Ok(self.builder.close(open))
    }

    fn node_after(&mut self, place: usize, tally: Tally, digit: usize) -> Result<NodeId> {
        match tally.count(digit) {
            1.. if !self.rules.repeats() => Ok(DEAD),
            copies if copies == self.most_copies[digit] => self.node(place + 1, tally),
            _ => self.node(place + 1, tally.with(digit)),
        }
    }
}

impl Demand {
    fn can_be_met(&self, copies: [u8; MAX_DIGITS], places_left: u8) -> bool {
        let shared = self.copies.iter().zip(copies).map(|(&own, other)| own.min(other));
        let so_far = shared.fold(0, u8::wrapping_add);
        (so_far..=so_far + places_left).contains(&self.in_common)
    }
}

fn demands(alphabet: &Alphabet, clues: &[(usize, Clue)]) -> Vec<Demand> {
    let demand = |&(index, clue): &(usize, Clue)| Demand {
        index,
        copies: alphabet.pack(clue.guess()).tally(alphabet.rules().length()).counts(),
        in_common: clue.verdict().strikes() + clue.verdict().balls(),
    };
    clues.iter().map(demand).collect()
}

/// Without repeats every digit is tallied, so that it does not come again.
fn most_copies(rules: Rules, demands: &[Demand]) -> [u8; MAX_DIGITS] {
    let fewest = u8::from(!rules.repeats());
    std::array::from_fn(|digit| demands.iter().map(|it| it.copies[digit]).fold(fewest, u8::max))
}
