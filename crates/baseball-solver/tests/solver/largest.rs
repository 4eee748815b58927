//! Rules with far too many codes to visit.

use std::time::Duration;

use baseball_core::{Rules, Secret};
use baseball_solver::{Level, Method, Opponent, Position, Reviewer, SolveError, Watch};

use crate::{free, limited, position, rules, within};

fn ten_of_ten() -> Rules {
    rules(10, 10, true)
}

/// The counts come from another program, which visited every code.
#[test]
fn the_counts_are_those_of_plain_enumeration() {
    let nine = rules(9, 10, true).to_builder().digits(1..=9).build().unwrap();
    let no_zero = free(ten_of_ten().to_builder().leading_zero(false).build().unwrap());
    let probes = "1000000000 1S1B;0100000000 0S2B;0010000000 1S1B;0001000000 2S0B;0000100000 1S1B;\
        0000010000 1S1B;0000001000 1S1B;0000000100 1S1B;0000000010 1S1B;0000000001 1S1B;\
        2000000000 1S1B;0200000000 0S2B;0020000000 1S1B;0002000000 1S1B;0000200000 1S1B;\
        0000020000 1S1B;0000002000 1S1B;0000000200 1S1B;0000000020 2S0B;0000000002 1S1B";
    for (rules, clues, remaining) in [
        (nine, "111222333 2S1B", 24_828_822),
        (nine, "111222333 1S1B;444555666 1S2B;123456789 0S8B", 103_416),
        (rules(8, 16, false), "01234567 0S5B;89ABC012 2S3B", 1_479_153),
        (ten_of_ten(), "0011223344 3S2B", 189_213_960),
        (no_zero, "0011223344 3S2B;5566778899 0S5B;4172093355 4S4B;9071342588 4S4B", 964),
        (ten_of_ten(), probes, 823_543),
        (rules(10, 10, false), "0123456789 0 10", 1_334_961),
        (rules(7, 10, true), "0000000 out", 4_782_969),
        (rules(6, 16, false), "012345 1 2", 561_600),
    ] {
        let lines = Vec::from_iter(clues.split(';'));
        let (last, earlier) = lines.split_last().unwrap();
        assert_eq!(position(rules, &lines).remaining(), remaining, "{clues}");
        let last = position(rules, &[last]).clues()[0];
        let parts = position(rules, earlier).parts(last.guess()).unwrap();
        assert!(parts.contains(&(last.verdict(), remaining)), "{clues}");
    }
}

#[test]
fn clues_count_also_after_a_hundred_that_leave_too_many_to_list() {
    let of_two_digits = (0..100).map(|number| format!("{number:010b} out"));
    let mut lines = Vec::from_iter(of_two_digits.chain(["2222222222 1S".into()]));
    let after =
        |lines: &[String]| position(ten_of_ten(), &Vec::from_iter(lines.iter().map(|it| &it[..])));
    assert_eq!(after(&lines).remaining(), 10 * 7_u64.pow(9));
    lines.push("2222222222 2S".into());
    assert_eq!(after(&lines).suspects(), [100, 101]);
}

/// Each of these counts starts from the one before. The last ones start from a list.
#[test]
fn counting_after_every_clue_gives_what_one_count_of_all_gives() {
    let rules = rules(9, 12, true);
    let lines = "999AAABBB out;801574428 1S5B;9A9A9A9A9 out;087144582 1S5B;BBBBBBBBA out;\
        754188204 1S5B;440172885 1S5B;841427085 1S5B;999999999 out;012345678 1S6B;000000000 1S";
    let all = position(rules, &Vec::from_iter(lines.split(';')));
    let mut growing = position(rules, &[]);
    for (index, &clue) in all.clues().iter().enumerate() {
        growing.push(clue).unwrap();
        let fresh = Position::with_clues(rules, &all.clues()[..=index]).unwrap();
        let middle = fresh.remaining() / 2;
        assert_eq!(growing.remaining(), fresh.remaining());
        assert_eq!(growing.candidate(middle), fresh.candidate(middle));
    }
}

#[test]
fn a_count_that_starts_from_the_one_before_heeds_suspects_and_clues_taken_back() {
    let lines = ["0000000000 out", "1111111111 out", "0000000000 1S"];
    let clues = position(ten_of_ten(), &lines).clues().to_vec();
    let mut growing = position(ten_of_ten(), &[]);
    let counts = Vec::from_iter(clues.iter().map(|&clue| {
        growing.push(clue).unwrap();
        growing.remaining()
    }));
    assert_eq!((counts, growing.suspects()), (vec![9_u64.pow(10), 8_u64.pow(10), 0], vec![0, 2]));
    growing.pop();
    growing.pop();
    assert_eq!(growing.remaining(), 9_u64.pow(10));
    assert!(growing.may_be("1111111111".parse().unwrap()));
    assert!(
        !growing.may_be("1111111110".parse().unwrap()) && !growing.may_be("1".parse().unwrap())
    );
}

/// No other program gives these guesses. They are pinned so that a platform on which the sample
/// differs fails here.
#[test]
fn advice_from_a_sample_is_the_same_on_every_machine() {
    for (rules, lines, remaining, guess) in [
        (rules(10, 10, false), &["0123456789 0 10"][..], 1_334_961, "5219874360"),
        (rules(10, 10, false), &["0123456789 7 3", "0123456798 5 5"], 112, "0126574389"),
        (rules(7, 10, true), &["0000000 out"], 4_782_969, "8839943"),
        (rules(6, 16, false), &["012345 1 2"], 561_600, "0721C9"),
    ] {
        let advice = position(rules, lines).advise_watched(&within(50)).unwrap();
        assert_eq!((advice.remaining, advice.guess.to_string().as_str()), (remaining, guess));
    }
}

#[test]
fn ten_billion_candidates_are_made_one_at_a_time() {
    let start = Position::new(ten_of_ten()).unwrap();
    assert!(start.candidates().take(1000).eq(ten_of_ten().codes().take(1000)));
    let parts = start.parts("0000000000".parse().unwrap()).unwrap();
    assert_eq!((parts[0].1, parts[1].1, parts[10].1), (9_u64.pow(10), 10 * 9_u64.pow(9), 1));
}

#[test]
fn hints_win_the_largest_game_and_one_wrong_verdict_is_suspected() {
    let secret = Secret::from_seed(ten_of_ten(), 1);
    let mut game = Position::new(ten_of_ten()).unwrap();
    while !game.is_solved() {
        let advice = game.advise_watched(&within(50)).unwrap();
        assert!(advice.sampled || advice.method == Method::Optimal, "{advice:?}");
        game.push(secret.clue(advice.guess)).unwrap();
    }
    assert!(game.clues().len() <= 13);
    let mut clues = game.clues().to_vec();
    clues[2] = Secret::from(clues[0].guess()).clue(clues[2].guess());
    assert_eq!(Position::with_clues(ten_of_ten(), &clues).unwrap().suspects(), [2]);
}

/// Laying out the guesses of these rules would take gigabytes, and the test would not end.
#[test]
fn no_method_and_no_budget_lays_out_the_guesses_or_claims_a_proof() {
    let endless = Watch::new().with_budget(Duration::MAX);
    let rules = limited(rules(9, 10, true), 4);
    let few = position(rules, &["012345678 7S2B"]);
    assert_eq!(few.remaining(), 36);
    for position in [Position::new(rules).unwrap(), few] {
        let named = Method::ALL.iter().map(|&method| position.advise_by(method, &endless));
        for advice in named.chain([position.advise_watched(&endless)]).map(Result::unwrap) {
            assert!(advice.sampled || advice.method == Method::First, "{advice:?}");
            assert_eq!((advice.wins, advice.worst), (None, None));
        }
    }
    let one = position(rules, &["000000000 8S0B", "100000000 8S0B", "333333333 1S0B"]);
    assert_eq!(one.remaining(), 1);
    let refusal = SolveError::TooManyCodes { codes: 1_000_000_000, limit: 40_000 };
    assert_eq!(one.strategy(Method::First, &endless), Err(refusal));
    let grade = Reviewer::new(rules).unwrap().grade(&[], "012345678".parse().unwrap(), &endless);
    assert!(grade.is_ok_and(|grade| grade.sampled && grade.rating.is_none()));
}

#[cfg(feature = "serde")]
#[test]
fn a_tree_under_such_rules_is_refused_without_visiting_their_codes() {
    let clue = position(ten_of_ten(), &["0000000000 out"]).clues()[0];
    let last = Secret::from_seed(ten_of_ten(), 1).clue("9999999999".parse().unwrap());
    let root = serde_json::json!({"guess": "0000000000", "next": {}});
    let tree = serde_json::json!({"version": 1, "rules": ten_of_ten(), "clues": [clue, last], "root": root});
    let error = serde_json::from_value::<baseball_solver::Strategy>(tree).unwrap_err();
    assert!(error.to_string().contains("the limit is 40,000"), "{error}");
}

#[test]
fn the_computer_draws_from_all_ten_billion_codes() {
    let start = Position::new(ten_of_ten()).unwrap();
    let guess = |seed| Opponent::new(Level::Normal, seed).guess(&start).unwrap();
    let guesses = Vec::from_iter((0..100).map(|seed| Vec::from_iter(guess(seed).digits())));
    for (place, digit) in (0..10).flat_map(|place| (0..10).map(move |digit| (place, digit))) {
        assert!(guesses.iter().any(|guess| guess[place] == digit), "{digit} at {place}");
    }
}

/// A position that had been counted would say that its clues contradict each other.
#[test]
fn a_stop_ends_the_counting() {
    let position = position(ten_of_ten(), &["0011223344 out", "0123456789 10S"]);
    let stopped = Watch::new();
    stopped.stop();
    assert_eq!(position.advise_watched(&stopped), Err(SolveError::Stopped));
    let guess = Opponent::new(Level::Easy, 0).guess_watched(&position, &stopped);
    assert_eq!(guess, Err(SolveError::Stopped));
    let review = Reviewer::new(ten_of_ten()).unwrap().review(position.clues(), &stopped);
    assert_eq!(review, Err(SolveError::Stopped));
    assert_eq!(position.advise(), Err(SolveError::Contradiction));
}
