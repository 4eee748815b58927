//! How long the solver thinks.

use std::time::Duration;

use baseball_core::{Rules, Side};
use baseball_solver::{Bout, BoutError, Level, Method, Opponent, Reviewer, SolveError, Watch};

use crate::{limited, position, rules, within};

#[test]
fn one_position_gives_each_budget_its_own_advice_in_any_order() {
    let position = position(Rules::MOO, &["1234 1B"]);
    let kinds =
        [2000, 50, 0, 2000].map(|time| position.advise_watched(&within(time)).unwrap().method);
    assert_eq!(kinds, [Method::Optimal, Method::Entropy, Method::Entropy, Method::Optimal]);
    assert_eq!(position.advise_by(Method::Optimal, &within(0)), position.advise());
}

#[test]
fn a_search_that_spends_its_steps_gives_way_and_is_no_error() {
    let (position, watch) = (position(limited(Rules::MOO, 6), &["1234 1B"]), within(300));
    assert_eq!(position.advise_watched(&watch).unwrap().method, Method::Entropy);
    assert!(watch.positions() > 0);
}

#[test]
fn the_sizes_that_are_searched_and_sampled_scale_with_the_budget() {
    let large = position(rules(5, 10, false), &["01234 0 2"]);
    assert_eq!(
        [50, 2000].map(|time| large.advise_watched(&within(time)).unwrap().sampled),
        [true, false]
    );
    assert!(!large.advise_by(Method::Entropy, &within(50)).unwrap().sampled);
    let wide = position(rules(4, 8, true), &[]);
    assert_eq!(wide.advise().unwrap().method, Method::Entropy);
    let endless = Watch::new().with_budget(Duration::MAX);
    assert_eq!(wide.advise_watched(&endless).unwrap().method, Method::Optimal);
    let too_many_to_number = position(rules(5, 10, true), &[]);
    assert!(too_many_to_number.advise_watched(&endless).unwrap().sampled);
}

#[test]
fn a_reviewer_does_not_mix_budgets_and_the_presets_stay_exact() {
    let mut reviewer = Reviewer::new(rules(5, 6, false)).unwrap();
    let pars = [10, 2000, 10].map(|time| reviewer.review(&[], &within(time)).unwrap().par);
    assert_eq!(pars, [None, Some(3434.0 / 720.0), None]);
    let preset = Reviewer::new(Rules::CLASSIC).unwrap().review(&[], &within(0));
    assert_eq!(preset.unwrap().par, Some(2337.0 / 504.0));
}

#[test]
fn the_computer_keeps_to_the_watch() {
    let (position, hard) = (position(Rules::MOO, &["1234 2B"]), Opponent::new(Level::Hard, 0));
    let hurried = position.advise_watched(&within(1)).unwrap().guess;
    assert_eq!(hard.guess_watched(&position, &within(1)), Ok(hurried));
    assert_ne!(hard.guess(&position), Ok(hurried));
    let stopped = Watch::new();
    stopped.stop();
    for &level in Level::ALL {
        let secret = "789".parse().unwrap();
        let mut bout =
            Bout::new(Rules::CLASSIC, Opponent::new(level, 0), Side::First, secret, None).unwrap();
        assert_eq!(bout.reply_watched(&stopped), Err(BoutError::Solve(SolveError::Stopped)));
        assert_eq!(bout.duel().pending(), None);
        assert!(bout.reply_watched(&within(1)).is_ok());
    }
}
