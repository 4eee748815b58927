//! A format that goes by position gets every field, whatever its value.
#![cfg(feature = "serde")]

use baseball_core::{Guess, Rules};
use baseball_solver::{Method, Reviewer, Summary, Watch};
use serde_json::Value;

use crate::{limited, position, rules, within};

type Fields = (u64, Guess, bool, Method, bool, Vec<u8>, Option<u64>, Option<usize>, bool);

#[test]
fn each_field_of_advice_keeps_its_place() {
    let position = position(limited(Rules::CLASSIC, 4), &["123 1B"]);
    for (method, only) in
        [Method::Entropy, Method::Wins, Method::WorstCase].into_iter().zip([true, false, false])
    {
        let it =
            position.clone().with_candidates_only(only).advise_by(method, &Watch::new()).unwrap();
        let fields = (
            it.remaining,
            it.guess,
            it.possible,
            it.method,
            it.sampled,
            it.absent.clone(),
            it.wins,
            it.worst,
            only,
        );
        let read: [Fields; 3] = [
            rmp_serde::from_slice(&rmp_serde::to_vec(&it).unwrap()).unwrap(),
            postcard::from_bytes(&postcard::to_allocvec(&it).unwrap()).unwrap(),
            bincode::deserialize(&bincode::serialize(&it).unwrap()).unwrap(),
        ];
        assert!(read.iter().all(|read| *read == fields), "{read:?}");
        let json = serde_json::to_value(&it).unwrap();
        let given = ["candidates_only", "wins", "worst"].map(|name| json.get(name).is_some());
        assert_eq!(given, [only, method == Method::Wins, method == Method::WorstCase]);
    }
}

/// The lengths of all the lists that MessagePack makes of a value, in their order.
fn shape(bytes: Vec<u8>) -> Vec<usize> {
    fn lengths(value: &Value) -> Vec<usize> {
        let Some(items) = value.as_array() else { return Vec::new() };
        [items.len()].into_iter().chain(items.iter().flat_map(lengths)).collect()
    }
    lengths(&rmp_serde::from_slice(&bytes).unwrap())
}

#[test]
fn reviews_and_summaries_have_one_shape_whatever_is_known() {
    let games = [(limited(Rules::CLASSIC, 2), "123 3S"), (rules(8, 10, true), "00000000 1S")];
    let [exact, sampled] = games.map(|(rules, line)| {
        let review = Reviewer::new(rules)
            .unwrap()
            .review(position(rules, &[line]).clues(), &within(0))
            .unwrap();
        let mut summary = Summary::default();
        summary.add(&review);
        shape(rmp_serde::to_vec(&(review, summary)).unwrap())
    });
    assert_eq!(exact, sampled);
}
