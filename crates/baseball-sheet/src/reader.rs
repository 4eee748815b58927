//! Reading lines one at a time.

use baseball_core::{Clue, Guess, Rules, Verdict, VerdictError};

use super::agreement::Agreement;
use super::error::{Fault, LineError};
use super::header::Header;
use super::kind::Kind;
use super::line::{Line, PlacedGuess, WrittenClue};

/// Reads one clue: a guess, then its verdict.
///
/// Spaces or punctuation may stand between them. A label, a row number with its punctuation, a
/// bullet, brackets, quotes, emphasis and a `#` comment are ignored.
///
/// ```
/// use baseball_core::Rules;
/// use baseball_sheet::read_clue;
///
/// let plain = read_clue(Rules::CLASSIC, "123,1,1");
/// assert_eq!(read_clue(Rules::CLASSIC, "Try 2: [1 2 3] -> 1 hit, 1 blow."), plain);
/// assert!(read_clue(Rules::MOO, "123,1,1").is_err());
/// ```
///
/// # Errors
/// If the line is not a clue under the rules.
pub fn read_clue(rules: Rules, line: &str) -> Result<Clue, LineError> {
    ClueReader::new(rules).read(line)?.ok_or(LineError::NotAClue { rules })
}

/// Reads lines one at a time, and holds each to those before it.
///
/// It remembers the order of counts that a header sets. It refuses a line that leaves a clue in
/// doubt: a lone `1B` where other lines speak of bulls or pegs, bare counts where a comment names
/// balls first, or `Computer:` after `You:`.
///
/// A refused line changes nothing, except that [`LineError::EarlierLoneB`] is only said once: it
/// is about a line that was taken, and asks for the refused one to be repeated.
#[derive(Clone, Debug)]
pub struct ClueReader {
    pub(super) rules: Rules,
    pub(super) header: Option<Header>,
    pub(super) agreement: Agreement,
    lines_read: u64,
}

impl ClueReader {
    /// A reader that has seen no line.
    pub fn new(rules: Rules) -> Self {
        Self { rules, header: None, agreement: Agreement::default(), lines_read: 0 }
    }

    /// The clue on a line, or `None` for a blank line, a comment or a header.
    ///
    /// # Errors
    /// If the line is anything else.
    pub fn read(&mut self, line: &str) -> Result<Option<Clue>, LineError> {
        self.read_as(line, |reader, line| Ok(Kind::of(line, reader.header.as_mut())))
    }

    /// As [`ClueReader::read`], but a line that is only a verdict is a clue for `guess`.
    ///
    /// # Errors
    /// If the line is neither or both, or is a verdict and there is no guess.
    pub fn read_for(
        &mut self,
        guess: Option<Guess>,
        line: &str,
    ) -> Result<Option<Clue>, LineError> {
        self.read_as(line, |reader, line| reader.kind_for(guess, line))
    }

    /// The guess on a line that has nothing after it, such as `Try 2: 5678`. Reading such a line
    /// gives [`LineError::NoVerdict`]. Ask for the verdict, and pass both lines to
    /// [`ClueReader::read_after`].
    pub fn lone_guess(&self, line: &str) -> Option<Guess> {
        Line::new(self.rules, 0, line).lone_guess().map(|placed| placed.guess)
    }

    /// As [`ClueReader::read_for`], for the [lone guess](ClueReader::lone_guess) on `guess_line`.
    /// That line and a verdict are one clue, as they are in a file.
    ///
    /// # Errors
    /// As there.
    pub fn read_after(&mut self, guess_line: &str, line: &str) -> Result<Option<Clue>, LineError> {
        let above = Line::new(self.rules, self.lines_read + 1, guess_line);
        let placed = above.lone_guess();
        self.read_as(line, |reader, line| match placed {
            Some(placed) if line.is_verdict() && line.clue().is_err() => {
                reader.pair(placed, &above, line).map(Kind::Clue)
            }
            _ => reader.kind_for(placed.map(|placed| placed.guess), line),
        })
    }

    /// Whether a verdict alone may still go to `guess`, after a `line` that gave no clue: one that
    /// was refused, or skipped. It may not if that line looks like a try at another guess, since
    /// the verdict would then be meant for that.
    ///
    /// ```
    /// use baseball_core::Rules;
    /// use baseball_sheet::ClueReader;
    ///
    /// let reader = ClueReader::new(Rules::CLASSIC);
    /// assert!(reader.keeps_guess("123".parse()?, "1S 9B"));
    /// assert!(!reader.keeps_guess("123".parse()?, "4e8"));
    /// assert!(reader.keeps_guess("123".parse()?, "Turn 12:"));
    /// assert!(!reader.keeps_guess("123".parse()?, "try 45"));
    /// # Ok::<(), baseball_core::CodeError>(())
    /// ```
    pub fn keeps_guess(&self, guess: Guess, line: &str) -> bool {
        let line = Line::new(self.rules, 0, line);
        match Kind::of(&line, None) {
            Kind::Header(_) => true,
            Kind::Blank => !line.may_end_in_a_slip(),
            _ => line.leaves_standing(guess),
        }
    }

    /// The clue of a guess on one line and its verdict on another.
    pub(super) fn pair(
        &mut self,
        placed: PlacedGuess,
        above: &Line,
        line: &Line,
    ) -> Result<WrittenClue, LineError> {
        self.agreement.note_dropped(above.number, &above.without(placed.guess));
        let verdict = self.with_names(line.verdict_from(0));
        Ok(above.labelled(WrittenClue::new(self.rules, placed.guess, verdict)?, placed))
    }

    /// The line is tried on a copy of the reader, which only takes its place if all went well.
    fn read_as(
        &mut self,
        text: &str,
        kind_of: impl Fn(&mut Self, &Line) -> Result<Kind, LineError>,
    ) -> Result<Option<Clue>, LineError> {
        let mut next = self.clone();
        let line = next.next_line(text);
        let reading = kind_of(&mut next, &line).and_then(|kind| next.take(&line, kind));
        match reading {
            Ok(_) => *self = next,
            Err(LineError::EarlierLoneB) => self.agreement.lone_b.clear(),
            Err(_) => (),
        }
        reading
    }

    fn kind_for(&mut self, guess: Option<Guess>, line: &Line) -> Result<Kind, LineError> {
        match (Kind::of(line, self.header.as_mut()), self.answer(guess, line)) {
            (Kind::Clue(_), Some(Ok(_))) => Err(LineError::TwoReadings),
            (kind @ (Kind::Clue(_) | Kind::Header(_) | Kind::Blank), _) | (kind, None) => Ok(kind),
            (_, Some(answer)) => Ok(Kind::Clue(answer?)),
        }
    }

    /// The line as the verdict for `guess`, unless it is meant as something else.
    fn answer(&self, guess: Option<Guess>, line: &Line) -> Option<Result<WrittenClue, LineError>> {
        let verdict = self.with_names(line.without_verdict_name());
        let has_a_guess = line.text.contains(char::is_numeric) || line.guess_at(0).is_ok();
        match (Verdict::parse(self.rules, &verdict), guess) {
            (Err(VerdictError::Unrecognized), _) if has_a_guess => None,
            (Err(error), _) => Some(Err(error.into())),
            (Ok(_), None) => Some(Err(LineError::NoGuess)),
            (Ok(_), Some(guess)) => Some(WrittenClue::new(self.rules, guess, verdict)),
        }
    }

    /// A lone `2 0` has the order of the header too.
    fn with_names(&self, verdict: String) -> String {
        match &self.header {
            Some(header) => header.with_names(verdict),
            None => verdict,
        }
    }

    pub(super) fn set_header(&mut self, line: &Line, header: Header) {
        self.header = Some(header);
        self.agreement.note_header(line);
        self.agreement.possible_headers.clear();
    }

    pub(super) fn drop_text(&mut self, line: &Line) {
        self.agreement.note_dropped(line.number, &line.text);
        if self.header.is_none() && line.text.contains(char::is_alphanumeric) {
            self.agreement.note_possible_header(line);
        }
    }

    fn next_line(&mut self, text: &str) -> Line {
        self.lines_read += 1;
        Line::new(self.rules, self.lines_read, text)
    }

    fn take(&mut self, line: &Line, kind: Kind) -> Result<Option<Clue>, LineError> {
        let clue = self.note(line, kind).map_err(|fault| fault.cause)?;
        match self.agreement.errors.drain(..).next().map(|error| (error.cause, error.line)) {
            None => Ok(clue),
            Some((LineError::LoneB, number)) if number < line.number => {
                Err(LineError::EarlierLoneB)
            }
            Some((LineError::OtherLabel { .. }, _)) => Err(LineError::TwoSecrets),
            Some((cause, _)) => Err(cause),
        }
    }

    fn note(&mut self, line: &Line, kind: Kind) -> Result<Option<Clue>, Fault> {
        match kind {
            Kind::Clue(written) => return Ok(Some(self.note_clue(line, &written))),
            Kind::Header(header) => self.set_header(line, header),
            Kind::Blank => self.drop_text(line),
            Kind::Guess(_) => return Err(LineError::NoVerdict.into()),
            Kind::Number(_, fault) | Kind::Title(fault) | Kind::Broken(fault) => return Err(fault),
        }
        Ok(None)
    }

    /// People paste some clues and type others, so here a clue may always go without a label.
    fn note_clue(&mut self, line: &Line, written: &WrittenClue) -> Clue {
        self.agreement.note_clue(line, written);
        // Only one error is given for a line, and the reader is copied for each.
        self.agreement.lone_b.truncate(1);
        if !written.label.says_nothing() {
            self.agreement.note_label(line.number, &written.label);
        }
        written.clue
    }
}
