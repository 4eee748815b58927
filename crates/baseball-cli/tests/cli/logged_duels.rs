//! The review of a duel's log, beside the review at the prompt of that duel.

use baseball_core::{Guess, Notation, Secret};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::program::{Client, command, run};
use crate::terminal::Terminal;

const CODES: [&str; 12] = ["12", "13", "14", "21", "23", "24", "31", "32", "34", "41", "42", "43"];
const VERDICTS: [&str; 5] = ["0S0B", "0S1B", "0S2B", "1S0B", "2S0B"];

/// What the player does at a prompt.
#[derive(Clone, Copy, Debug)]
enum Move {
    /// Any guess, or the true verdict.
    Play,
    /// Any guess, or any verdict.
    Slip,
    /// Any verdict for one of the computer's guesses.
    Correct,
    /// A home run for one of them.
    Concede,
    Undo,
}

fn moves() -> impl Strategy<Value = Vec<(Move, Index, Index)>> {
    use Move::*;
    let kinds = select(&[Play, Play, Play, Play, Play, Slip, Correct, Concede, Undo][..]);
    prop::collection::vec((kinds, any::<Index>(), any::<Index>()), 0..16)
}

/// The lines that a player with this secret types, up to the end of the duel.
fn lines_of(args: &str, secret: Secret, moves: &[(Move, Index, Index)]) -> Vec<String> {
    let mut client = Client::start(&mut command(args));
    let (mut asked, mut lines, mut moves) = (Vec::<Guess>::new(), Vec::new(), moves.iter());
    loop {
        let event = client.event();
        match event["event"].as_str().unwrap() {
            "end" => return lines,
            "guess" => asked.push(event["guess"].as_str().unwrap().parse().unwrap()),
            "prompt" => {
                let line = match moves.next() {
                    None => "resign".into(),
                    Some((Move::Undo, ..)) => "undo".into(),
                    Some((Move::Correct, at, which)) if !asked.is_empty() => {
                        format!("{} {}", at.get(&asked), which.get(&VERDICTS))
                    }
                    Some((Move::Concede, at, _)) if !asked.is_empty() => {
                        format!("{} 2S", at.get(&asked))
                    }
                    Some((.., which)) if event["expects"] == "guess" => {
                        which.get(&CODES).to_string()
                    }
                    Some((Move::Slip, _, which)) => which.get(&VERDICTS).to_string(),
                    _ => secret.score(*asked.last().unwrap()).display(Notation::Sb).to_string(),
                };
                client.send(&line);
                lines.push(line);
            }
            _ => (),
        }
    }
}

/// The two reviews, each from its first word to its last.
fn reviews(args: &str, lines: &[String]) -> [String; 2] {
    let log = run(&format!("{args} --json"), lines.join("\n")).stdout;
    let of_the_log = run("review", log).stdout.split_once('\n').unwrap().1.to_owned();
    let mut terminal = Terminal::start(args);
    terminal.expect("quit.");
    terminal.type_in(&(lines.join("\r") + "\rreview\r"));
    terminal.expect("(2)? ");
    terminal.expect("\n");
    let screen = terminal.expect("Play again").replace("\r\n", "\n");
    [screen[..screen.rfind('\n').unwrap() + 1].to_owned(), of_the_log]
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_log_is_reviewed_as_the_prompt_reviews_it(
        first in select(&["player", "computer", "computer"][..]),
        level in select(&["easy", "normal", "hard"][..]),
        attempts in select(&["2", "3", "4", "unlimited"][..]),
        turns in select(&["", "--equal-turns"][..]),
        secret in select(&CODES[..]),
        seed: u8,
        moves in moves(),
    ) {
        let rules = format!("--length 2 --digits 1-4 --attempts {attempts}");
        let args = format!("duel {rules} --first {first} --level {level} --seed {seed} {turns}");
        let lines = lines_of(&args, secret.parse()?, &moves);
        let [at_the_prompt, of_the_log] = reviews(&args, &lines);
        prop_assert_eq!(at_the_prompt, of_the_log, "{}: {:?}", args, lines);
    }
}
