//! What a guessed encoding may have garbled. `볼 스` in CP949 is Cyrillic to the detector.

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use super::{line::MAX_LINE, vocabulary, words};

/// The number of the first line that names balls before strikes in an encoding that has Korean, if
/// the file was read in another.
pub fn hidden_order(bytes: &[u8], guessed: &'static Encoding) -> Option<u64> {
    let is_unicode = guessed.output_encoding() == UTF_8;
    let others = [EUC_KR, UTF_8].into_iter().filter(|&other| !is_unicode && other != guessed);
    others.filter_map(|other| balls_first(&other.decode_without_bom_handling(bytes).0)).min()
}

fn balls_first(text: &str) -> Option<u64> {
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    let mut foreign = lines.filter(|(line, _)| !line.is_ascii() && line.len() <= MAX_LINE);
    let found = foreign.find(|(line, _)| vocabulary::names_balls_first(&trusted_part(line)));
    found.map(|(_, number)| number)
}

/// A line with a bad byte may be Korean that was cut off, or in some other encoding. There an ASCII
/// letter may be half of a character, so only its Korean words are kept.
fn trusted_part(line: &str) -> String {
    let line = words::normalized(line);
    if !line.contains(char::REPLACEMENT_CHARACTER) {
        return line;
    }
    line.replace(|letter| !('가'..='힣').contains(&letter), " ")
}
