//! What words mean. The words of verdicts are looked up in the core's table, `VerdictWord`.

use baseball_core::VerdictWord::{self, B, Ball, Bull, Cow, Out, Strike};
use baseball_core::{Rules, Verdict, VerdictError};

use super::words::{self, Word};

const GUESS_NAMES: &str = "guess number code digits try 추측 숫자 입력 질문";
const VERDICT_NAMES: &str = "verdict result answer feedback response score 판정 결과";
const TURN_NAMES: &str = "try turn round attempt guess 추측 시도 제 회 회차 차 번 第 回 回目 次";

/// Words for a player, and for a game. Beside one, a number says whose clue it is.
const PLAYER_NAMES: &str =
    "player p name who by side team user guesser bot model 플레이어 선수 이름 팀";
const GAME_NAMES: &str = "game puzzle 게임";

/// What may follow such a word, joined to it or not, as in `game_id` and `플레이어명`.
const ENDINGS: &str = "id no number name 명 번호 이름";

/// The words with which a comment or a heading names a game, or a side.
const GAME_HEADINGS: &str = "game puzzle 게임 판";
const SIDE_HEADINGS: &str = "player 플레이어 선수";

/// What stands before such a word in `new game`, and before `guesses` in `her guesses`.
const NEW: &str = "new next another 새 다음";
const OWNERS: &str = "my your his her our their";

/// The names of a column for the secret, without their spaces.
const SECRET_NAMES: &str = "secret secretcode secretnumber";

/// Words for a note or a time, which says nothing of whose clue it is.
const NOTE_NAMES: &str =
    "note comment memo remark time timestamp date day 비고 메모 시간 시각 날짜 요일";

/// What the name of a time ends in, before any unit.
const TIME_NAMES: &str = "time elapsed duration 시간";

/// The words of dates and times. An English one may be cut to its first three letters.
const CALENDAR: &str = "january february march april may june july august september sept october \
    november december monday tuesday wednesday thursday friday saturday sunday am pm \
    년 월 일 시 분 초 오전 오후 화 수 목 금 토 월요일 화요일 수요일 목요일 금요일 토요일 일요일";

const UNITS: &str = "h m s min sec hour minute second";

/// Ways to count from 1 without digits.
const COUNTING: [&str; 6] = [
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "one two three four five six seven eight nine ten",
    "첫 두 세 네 다섯 여섯 일곱 여덟 아홉 열",
    "一 二 三 四 五 六 七 八 九 十 十一 十二",
    "① ② ③ ④ ⑤ ⑥ ⑦ ⑧ ⑨ ⑩ ⑪ ⑫ ⑬ ⑭ ⑮ ⑯ ⑰ ⑱ ⑲ ⑳",
    "❶ ❷ ❸ ❹ ❺ ❻ ❼ ❽ ❾ ❿",
];

/// What makes a digit an ordinal, and ordinals with no number. Korean ordinals end in 째.
const ORDINALS: &str = "st nd rd th last final 마지막";

/// It follows its number, joined to it or not, as in `2번째` and `두 번째`.
pub const KOREAN_ORDINAL: &str = "번째";

/// The game's own names start with a word for a guess, and are no column.
pub const OWN_NAMES: [&str; 2] = ["number baseball", "숫자 야구"];

/// What shows that the digits in `Balls (0-3)` or `Guess (4 digits)` are no data.
pub const SIGNS_OF_A_RANGE: [&str; 4] = ["-", "~", "digit", "자리"];

/// What stands between two things in one name, as in `player/time`.
const JOINING_SIGNS: [char; 3] = ['/', '&', '+'];

const BULLETS: &str = "#+-•・·◦▪●○■□‣∙※▶►";

#[derive(PartialEq)]
pub enum Order {
    StrikesFirst,
    BallsFirst,
}

/// What a comment or a heading may name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Game,
    Side,
}

pub fn names_the_guess(word: &str) -> bool {
    is_one_of(GUESS_NAMES, word)
}

pub fn names_the_verdict(word: &str) -> bool {
    is_one_of(VERDICT_NAMES, word)
}

/// Whether a column's name is like `#`, `No.` or `Turn number`, and says no more.
pub fn names_the_turn(name: &str) -> bool {
    let is_for_a_turn = |word| is_one_of(TURN_NAMES, word) || is_one_of("no number 번호", word);
    words::names(name).all(is_for_a_turn)
}

/// Whether a word is like `Try1`. `제1` and `1번` are rather the first of some players.
pub fn is_a_numbered_turn(word: &str) -> bool {
    let name = word.trim_end_matches(char::is_numeric);
    name.chars().count() > 1 && is_one_of(TURN_NAMES, name)
}

/// `try` and `guess` do not, since the comment `try 5` is rather about that digit.
pub fn names_a_round(word: &str) -> bool {
    is_one_of(TURN_NAMES, word) && !names_the_guess(word)
}

pub fn is_an_ending(word: &str) -> bool {
    is_one_of(ENDINGS, word)
}

pub fn names_a_player(word: &str) -> bool {
    is_one_of(PLAYER_NAMES, word)
}

/// Whether a name is like `Player`, `Game no.`, `UserID` or `Played by`, and not like `Side note`.
pub fn names_a_side(name: &str) -> bool {
    let name = without_remark(name).to_lowercase();
    let last = words::names(&name).last().unwrap_or_default();
    let mut stems = ENDINGS.split_ascii_whitespace().filter_map(|ending| name.strip_suffix(ending));
    names_a_player(last) || is_one_of(GAME_NAMES, last) || stems.any(names_a_side)
}

pub fn names_the_secret(name: &str) -> bool {
    is_exactly(SECRET_NAMES, &String::from_iter(words::names(without_remark(name))))
}

/// What a heading names with this word. A plural names nothing, as in `players: Ann, Bob`.
pub fn subject_named(word: &str) -> Option<Subject> {
    match word {
        _ if is_exactly(GAME_HEADINGS, word) => Some(Subject::Game),
        _ if is_exactly(SIDE_HEADINGS, word) => Some(Subject::Side),
        _ => None,
    }
}

/// Whether text without its spaces is like `newgame` or `다음판`.
pub fn announces_another(text: &str) -> bool {
    let text = text.to_lowercase();
    NEW.split(' ').any(|new| text.strip_prefix(new).and_then(subject_named).is_some())
}

/// The side in words such as `P 2`, `her guesses` and `Ann s guesses`. A day is none.
pub fn side_spelled_by<'a>(words: &[&'a str]) -> Option<&'a str> {
    let is_a_day = |word| is_in_the_calendar(word) || is_exactly("today yesterday", word);
    match *words {
        [p, number] if is_exactly("p", p) && words::is_number(number) => Some(number),
        [.., last] if !is_exactly("guesses", last) => None,
        [owner, _] if is_exactly(OWNERS, owner) => Some(owner),
        [owner, s, _] if is_exactly("s", s) && !is_a_day(owner) => Some(owner),
        _ => None,
    }
}

/// The number of words that say no more than that, such as `2nd`, `두 번째` and `Round 2`.
pub fn number_spelled_by(words: &[&str]) -> Option<u64> {
    let says_no_more = words.iter().all(|word| without_numbering(word).is_empty());
    let mut numbers = words.iter().filter_map(|it| number_in(it.trim_end_matches(KOREAN_ORDINAL)));
    numbers.next().filter(|_| says_no_more && numbers.next().is_none())
}

/// Whether a letter or a number is also a common word. `s` is what is left of `game's`.
pub fn may_go_on_as_prose(word: &str) -> bool {
    word == "a" || is_exactly("i s", word) || counted(word).is_some()
}

/// `제` is the same before a Korean number, as in `제2판`.
pub fn is_an_article(word: &str) -> bool {
    is_exactly("the 제", word)
}

/// Whether a column's name is like `Side note` or `경과시간`. Only Korean joins such words, and
/// `candidate` is no date. `player/time` holds two things, of which one is no note.
pub fn names_a_note(name: &str) -> bool {
    without_remark(name).split(JOINING_SIGNS).all(ends_in_a_note)
}

fn ends_in_a_note(name: &str) -> bool {
    let last = words::names(name).last().unwrap_or_default();
    let mut korean = NOTE_NAMES.split(' ').filter(|note| !note.is_ascii());
    is_one_of(NOTE_NAMES, last) || korean.any(|note| last.ends_with(note))
}

/// Whether a column's name is like `result_time`, `Elapsed (ms)` or `time in s`, and not like
/// `result/time`.
pub fn names_a_time(name: &str) -> bool {
    let name = without_remark(name);
    let first_thing = name.split(JOINING_SIGNS).next().unwrap_or(name);
    is_a_time_with_any_unit(name) && is_a_time_with_any_unit(first_thing)
}

fn is_a_time_with_any_unit(name: &str) -> bool {
    let is_a_unit = |word| is_one_of(UNITS, word) || is_exactly("in 분 초", word);
    words::names(name).filter(|word| !is_a_unit(word)).last().is_some_and(ends_in_a_time)
}

pub fn ends_in_a_time(text: &str) -> bool {
    let text = text.trim_end().to_lowercase();
    TIME_NAMES.split(' ').any(|time| text.ends_with(time))
}

/// A name up to its last letter, without what follows in brackets.
fn without_remark(name: &str) -> &str {
    let name = name.split(['(', '[']).next().unwrap_or(name);
    name.trim_end_matches(|sign: char| !sign.is_alphabetic())
}

/// Whether text is like `2 tries left` or `남은 기회`, whose number falls in the order of play.
pub fn says_what_is_left(text: &str) -> bool {
    words::names(text).any(|word| is_one_of("left remaining lives", word) || word.contains("남은"))
}

/// Whether a cell is like `Dec 31st`, `9:30 PM` or `1m 3s`. With no number, `May` is rather a
/// player, and so is `M1`.
pub fn is_date_or_time(cell: &str) -> bool {
    let is_unit = |word| cell.starts_with(char::is_numeric) && is_one_of(UNITS, word);
    let is_part = |word| is_in_the_calendar(word) || is_ordinal(word) || is_unit(word);
    words::has_digit(cell) && words::names(cell).all(is_part)
}

/// Whether text has a word such as `Dec` or `minutes`. `second` is more often a turn's.
pub fn speaks_of_time(text: &str) -> bool {
    let is_unit = |word| is_one_of(UNITS, word) && !is_ordinal(word);
    words::names(text).any(|word| is_in_the_calendar(word) || is_unit(word))
}

fn is_in_the_calendar(word: &str) -> bool {
    let word = word.to_lowercase();
    let is_cut_to_it = |name: &str| name.is_ascii() && name.get(..3) == Some(&word);
    CALENDAR.split_ascii_whitespace().any(|name| name == word || is_cut_to_it(name))
}

/// What is left of a word without its bullet, its numbers and the names of a turn. `Try`, `2nd`,
/// `1/10` and `3회` leave nothing, and `Q2` leaves `q`.
pub fn without_numbering(word: &str) -> String {
    let is_numeral = |c: char| c.is_numeric() || "一二三四五六七八九十".contains(c);
    let pieces = word.trim_start_matches(|c| BULLETS.contains(c)).split(is_numeral);
    let mut left = String::new();
    for (index, piece) in pieces.enumerate() {
        let is_in_a_number = index > 0 && !piece.contains(char::is_alphabetic);
        if !is_in_a_number && !is_ordinal(piece) && !is_one_of(TURN_NAMES, piece) {
            left += &piece.to_lowercase();
        }
    }
    left
}

/// The number in a word such as `3`, `3/10`, `3회`, `third`, `③` or `第三次`.
pub fn number_in(word: &str) -> Option<u64> {
    match words::numbers(word).next() {
        Some(digits) => digits.parse().ok(),
        None => counted(word.trim_matches(['第', '次', '回', '目'])),
    }
}

/// As `number_in`, but `2회` and `2차` count turns, and give none.
pub fn number_of_no_turn(word: &str) -> Option<u64> {
    if word.contains(['회', '차']) { None } else { number_in(word) }
}

pub fn is_ordinal(word: &str) -> bool {
    is_one_of(ORDINALS, word) || counted(word).is_some() || word.ends_with('째')
}

/// A circled number or a bullet, which may stand right before a guess.
pub fn is_list_sign(sign: char) -> bool {
    matches!(sign, '①'..='⑳' | '❶'..='❿' | '・' | '•')
}

/// Words that are all of a verdict, as text. Only then is `0-1` two counts.
pub fn whole_verdict(words: &[Word]) -> String {
    let text = words::joined(words);
    if is_dashed_counts(&text) { text.replace('-', " ") } else { text }
}

/// As `whole_verdict`, for words that follow a written guess. Only there is `정답` a home run.
/// Elsewhere, or with a colon, it asks for the answer to a puzzle.
pub fn verdict_after_guess(words: &[Word]) -> String {
    match words {
        [word] if word.text.trim_end_matches('!') == "정답" && !word.mark.contains(':') => {
            "홈런".into()
        }
        _ => whole_verdict(words),
    }
}

fn is_dashed_counts(text: &str) -> bool {
    text.split_once('-')
        .is_some_and(|(one, other)| words::is_number(one) && words::is_number(other))
}

/// The number of a word such as `two`, `second` or `두`.
pub fn counted(word: &str) -> Option<u64> {
    if word.is_empty() {
        return None;
    }
    let place_in =
        |list: &str| list.split_ascii_whitespace().position(|it| it.eq_ignore_ascii_case(word));
    COUNTING.into_iter().find_map(place_in).map(|at| at as u64 + 1)
}

/// The count that a word names, if it is one such name and no more.
pub fn count_named(word: &str) -> Option<VerdictWord> {
    match VerdictWord::split(word)?[..] {
        [name @ (Strike | Bull | Ball | Cow | B | Out)] => Some(name),
        _ => None,
    }
}

/// The order of two names, if one is that of strikes and the other that of balls.
pub fn order_of(one: VerdictWord, other: VerdictWord) -> Option<Order> {
    match (one, other) {
        (Strike | Bull, Ball | Cow | B) | (B, Cow) => Some(Order::StrikesFirst),
        (Ball | Cow | B, Strike | Bull) | (Cow, B) => Some(Order::BallsFirst),
        _ => None,
    }
}

/// Whether text such as `balls, then strikes`, `B/S` or `볼과 스트라이크` names balls before strikes.
pub fn names_balls_first(text: &str) -> bool {
    let mut earlier = Vec::new();
    for name in counts_mentioned(&words::with_joined_endings(text)) {
        if earlier.iter().any(|&one| order_of(one, name) == Some(Order::BallsFirst)) {
            return true;
        }
        earlier.push(name);
    }
    false
}

/// An `A` only counts straight after another count, as in `B/A`: elsewhere it is a player or the
/// article. `balls first` says that strikes follow.
fn counts_mentioned(text: &str) -> Vec<VerdictWord> {
    let mut all = Vec::new();
    let mut previous = Vec::new();
    for name in words::names(text) {
        previous = match name {
            "a" | "A" | "first" | "먼저" => Vec::from_iter(previous.last().map(|_| Strike)),
            _ => counts_in(name),
        };
        all.extend(&previous);
    }
    all
}

/// Initials may be run together, as in `BSO`, and a Korean name may have an ending, as in `볼수`.
fn counts_in(name: &str) -> Vec<VerdictWord> {
    let is_initials = name.len() <= 3 && name.bytes().all(|byte| byte.is_ascii_uppercase());
    if name.is_ascii() && !is_initials {
        return Vec::from_iter(count_named(name));
    }
    let shortest = if is_initials { name.len() } else { 3 };
    let mut starts = (shortest..=name.len().min(24)).rev().filter_map(|end| name.get(..end));
    starts.find_map(VerdictWord::split).unwrap_or_default()
}

/// Whether the text speaks of bulls, cows or pegs. In their company, B stands for a strike.
pub fn speaks_of_bulls(text: &str) -> bool {
    let is_bovine = |name| matches!(count_named(name), Some(Bull | Cow));
    words::names(text).any(|name| is_bovine(name) || is_one_of("peg", name))
}

/// Whether a verdict is like `1B`, where no other count shows what B stands for.
pub fn has_lone_b(verdict: &[VerdictWord]) -> bool {
    verdict.contains(&B) && !verdict.iter().any(|word| matches!(word, Strike | Bull | Cow))
}

/// Whether the text has the form of a verdict, possible or not. That is the same under all rules.
pub fn is_verdict(text: &str) -> bool {
    Verdict::parse(Rules::MOO, text) != Err(VerdictError::Unrecognized)
}

/// Two counts without names.
pub fn is_bare(verdict: &str) -> bool {
    words::has_digit(verdict) && !verdict.contains(char::is_alphabetic)
}

/// Whether the words hold counts, or end in a verdict such as `out` or `45 정답`.
pub fn holds_verdict(words: &[Word]) -> bool {
    let is_code = |word: &Word| words::is_number(&word.text) && !word.is_single();
    let follows_a_code = matches!(words, [.., code, _] if is_code(code));
    let text_of = if follows_a_code { verdict_after_guess } else { words::joined };
    let mut tails = (0..words.len()).rev().take(2).map(|start| text_of(&words[start..]));
    holds_counts(words) || tails.any(|tail| !words::has_digit(&tail) && is_verdict(&tail))
}

/// Whether a word, or two in a row, are a count with its name or two counts that could be real.
/// Counts with a dash only count after another number, so that `Game 1-2` holds none.
pub fn holds_counts(words: &[Word]) -> bool {
    let after_numbers = words.windows(2).filter(|pair| pair[0].has_digit());
    let dashed = after_numbers.map(|pair| whole_verdict(&pair[1..]));
    let mut texts = words.windows(1).chain(words.windows(2)).map(words::joined).chain(dashed);
    texts.any(|text| words::has_digit(&text) && is_likely_verdict(&text))
}

/// Whether a word is like `1`, `1x`, `one` or `strike`, as the start of a mistyped verdict is.
pub fn may_start_a_verdict(word: &Word) -> bool {
    let digits = word.text.bytes().take_while(u8::is_ascii_digit).count();
    digits == 1 || counted(&word.text).is_some() || is_telling(word)
}

/// As `is_verdict`, but two large numbers are more likely a date or a time.
pub fn is_likely_verdict(text: &str) -> bool {
    if is_bare(text) { Verdict::parse(Rules::MOO, text).is_ok() } else { is_verdict(text) }
}

/// A word of verdicts that could be little else. A single letter may name a player.
pub fn is_telling(word: &Word) -> bool {
    let is_letter = word.text.len() == 1;
    !is_letter && !word.has_digit() && (count_named(&word.text).is_some() || is_verdict(&word.text))
}

/// `names` has spaces between them. Plurals count too.
fn is_one_of(names: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    let mut names = names.split_ascii_whitespace();
    names.any(|name| matches!(word.strip_prefix(name), Some("" | "s" | "es")))
}

/// As `is_one_of`, without the plurals.
fn is_exactly(names: &str, word: &str) -> bool {
    names.split(' ').any(|name| name.eq_ignore_ascii_case(word))
}
