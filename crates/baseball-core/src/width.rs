//! Full-width characters, as East Asian keyboards type them.

/// The ASCII twin of a full-width character; any other character is returned as it is.
pub(crate) fn narrow(character: char) -> char {
    const SHIFT: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from((u32::from(character) - SHIFT) as u8),
        _ => character,
    }
}
