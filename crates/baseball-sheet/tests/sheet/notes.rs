//! Generated notes of known meaning, with the titles, labels, closing lines and encodings that
//! people use. The lists of forms are model-written.

use baseball_core::{Clue, Rules};
use baseball_sheet::{ClueReader, Sheet};
use encoding_rs::{EUC_KR, WINDOWS_1252};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::sheets::read;
use crate::{clues, seeded};

const TITLES: &str = "|Friday game|Round 2|Game 2 (hard)|2026-12-25|2026. 1. 2.|25 Dec 2026|\
    12/25 game|4 digits, no repeats|12월 25일 게임|3학년 2반|정답 맞히기|The café’s game|# 점심 내기";

/// `N` is the number of the turn, and `L` counts down.
const LABELS: &str =
    "|N. |N) |- |Try N: |Turn N:\n|#N |N회차 |시도 N: |Lives L: |L left: |남은 기회 L: ";

const SEPARATORS: &str = " |: | -> | --> | ... | = |\t|, |\n";

/// `<S>` and `<B>` are the counts.
const VERDICTS: &str =
    "<S>S<B>B|<B>B <S>S|<S>A<B>B|<S> <B>|<S>-<B>|<S>스 <B>볼|Strike : <S> Ball : <B>";

/// Each header, and its rows.
const TABLES: [(&str, &str); 5] = [
    ("guess,balls,strikes", "<G>,<B>,<S>"),
    ("seconds;guess;strikes;balls", "L;<G>;<S>;<B>"),
    ("guess\tresult\tturn", "<G>\t<S>S<B>B\tN"),
    ("| # | guess | result |\n|---|---|---|", "| N | <G> | <S> <B> |"),
    ("남은 기회,추측,볼,스트라이크", "L,<G>,<B>,<S>"),
];

const CLOSINGS: &str =
    "|Thanks!|Any ideas?|Answer:|정답:|정답은?|감사합니다|결과 알려 주세요|-- Tom|# done";

#[derive(Debug)]
struct Note {
    rules: Rules,
    clues: Vec<Clue>,
    title: String,
    rows: Vec<String>,
    closing: String,
}

impl Note {
    fn text(&self) -> String {
        format!("{}\n{}\n\n{}\n", self.title, self.rows.join("\n"), self.closing)
    }
}

fn one_of(list: &'static str) -> impl Strategy<Value = &'static str> {
    select(Vec::from_iter(list.split('|')))
}

/// A header, which may be empty, and the form of a row.
fn layouts() -> impl Strategy<Value = (&'static str, String)> {
    let in_words = (one_of(LABELS), one_of(SEPARATORS), one_of(VERDICTS))
        .prop_map(|(label, separator, verdict)| ("", format!("{label}<G>{separator}{verdict}")));
    prop_oneof![3 => in_words, 1 => select(&TABLES[..]).prop_map(|(head, row)| (head, row.into()))]
}

fn row(form: &str, clue: Clue, turn: usize) -> String {
    form.replace("Lives", "lives")
        .replace('N', &turn.to_string())
        .replace('L', &(10 - turn).to_string())
        .replace("<G>", &clue.guess().to_string())
        .replace("<S>", &clue.verdict().strikes().to_string())
        .replace("<B>", &clue.verdict().balls().to_string())
}

fn notes() -> impl Strategy<Value = Note> {
    let games = select(vec![Rules::CLASSIC, Rules::STANDARD, Rules::MOO, Rules::MASTERMIND])
        .prop_flat_map(|rules| (Just(rules), clues(rules)))
        .prop_filter("no clue", |(_, clues)| !clues.is_empty());
    (games, one_of(TITLES), layouts(), one_of(CLOSINGS)).prop_map(
        |((rules, clues), title, (header, form), closing)| {
            let rows = clues.iter().zip(1..).map(|(&clue, turn)| row(&form, clue, turn)).collect();
            Note {
                rules,
                clues,
                title: format!("{title}\n{header}"),
                rows,
                closing: closing.into(),
            }
        },
    )
}

proptest! {
    #![proptest_config(seeded(crate::sized(256, 1024)))]

    #[test]
    fn every_note_is_read_in_order_and_no_conversation_misreads_it(note in notes()) {
        let text = note.text();
        let sheet = Sheet::new(note.rules, text.as_bytes()).in_order();
        prop_assert_eq!(sheet.collect::<Result<Vec<_>, _>>(), Ok(note.clues.clone()), "{}", text);
        let mut reader = ClueReader::new(note.rules);
        let advised = note.rules.codes().next();
        let typed = text.lines().map(|line| reader.read_for(advised, line));
        if let Ok(typed) = typed.collect::<Result<Vec<_>, _>>() {
            prop_assert_eq!(Vec::from_iter(typed.into_iter().flatten()), note.clues, "{}", text);
        }
    }

    #[test]
    fn a_note_in_a_legacy_encoding_is_read_right_or_refused(note in notes()) {
        let text = note.text();
        for (bytes, _, is_lossy) in [EUC_KR.encode(&text), WINDOWS_1252.encode(&text)] {
            let reading = read(note.rules, bytes);
            prop_assert!(is_lossy || reading.is_err() || reading == Ok(note.clues.clone()), "{text}");
        }
    }

    #[test]
    fn a_clue_whose_guess_lacks_a_digit_is_never_dropped(mut note in notes(), row: Index) {
        let row = row.index(note.rows.len());
        let guess = note.clues[row].guess().to_string();
        note.rows[row] = note.rows[row].replacen(&guess, &guess[1..], 1);
        prop_assert!(read(note.rules, note.text()).is_err(), "{}", note.text());
    }
}
