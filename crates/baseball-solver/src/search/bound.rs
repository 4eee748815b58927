//! What is known of the cost of a set.

#[derive(Clone, Copy)]
pub struct Bound {
    pub floor: u32,
    pub proof: Proof,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// A look-ahead stopped as soon as it had the floor that was asked for.
    CutShort = 0,
    /// Only a search can raise the floor.
    Floor = 1,
    /// A strategy reaches the floor.
    Exact = 2,
}

impl Bound {
    pub fn exactly(cost: u32) -> Self {
        Self { floor: cost, proof: Proof::Exact }
    }

    pub fn at_least(floor: u32) -> Self {
        Self { floor, proof: Proof::Floor }
    }

    /// The result of a search with this cutoff.
    pub fn searched(cost: u32, cutoff: u32) -> Self {
        if cost < cutoff { Self::exactly(cost) } else { Self::at_least(cost) }
    }

    /// The result of a look-ahead with this cutoff.
    pub fn looked_ahead(floor: u32, cutoff: u32, is_reached: bool) -> Self {
        match (floor < cutoff, is_reached) {
            (false, _) => Self { floor, proof: Proof::CutShort },
            (true, false) => Self::at_least(floor),
            (true, true) => Self::exactly(floor),
        }
    }

    pub fn is_exact(self) -> bool {
        self.proof == Proof::Exact
    }

    /// Whether a search with this cutoff has nothing to add.
    pub fn settles(self, cutoff: u32) -> bool {
        self.is_exact() || self.floor >= cutoff
    }

    /// Whether a look-ahead with this cutoff has nothing to add.
    pub fn spares_a_look_ahead(self, cutoff: u32) -> bool {
        self.proof != Proof::CutShort || self.floor >= cutoff
    }
}

impl Proof {
    pub fn from_bits(bits: u64) -> Self {
        match bits {
            0 => Self::CutShort,
            1 => Self::Floor,
            _ => Self::Exact,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Bound;

    #[test]
    fn only_a_cost_under_the_cutoff_is_exact() {
        assert_eq!([4, 5, 6].map(|cost| Bound::searched(cost, 5).is_exact()), [true, false, false]);
    }
}
