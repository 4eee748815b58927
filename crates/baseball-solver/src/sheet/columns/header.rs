//! Knowing a header, and the columns that it names.

use super::{Column, Columns};
use crate::sheet::fields;

const NAMES: [(Column, &str); 7] = [
    (Column::Guess, "guess number code digits try 추측 숫자 입력 질문"),
    (Column::Strikes, "strike bull black s a 스트라이크 스"),
    (Column::Balls, "ball white w 볼"),
    (Column::Outs, "out o 아웃"),
    (Column::Verdict, "verdict result answer feedback score 판정 결과"),
    (Column::B, "b"),
    (Column::Cows, "cow c"),
];

impl Columns {
    /// A header names the verdict, or both of its counts. One in a comment holds too, as ignoring
    /// it would swap strikes and balls. Unless it names the guess, it must not read like prose.
    pub fn of_header(line: &str) -> Option<Self> {
        let comment = line.trim_start().strip_prefix('#');
        let text = fields::plain(&unnumbered(comment.unwrap_or(line)));
        let cells = Some(fields::cells(&text)).filter(|cells| cells.iter().all(may_be_name))?;
        let named = Self::named(&cells);
        let remark = comment.is_some() && named.has(Column::Other);
        let meant = named.has(Column::Guess) || !(remark || cells.iter().any(is_phrase));
        (meant && named.has_verdict()).then(|| named.with_one_guess())
    }

    fn named(cells: &[&str]) -> Self {
        let columns: Vec<_> = cells.iter().copied().map(Column::named).collect();
        let b = if columns.contains(&Column::Cows) { Column::Strikes } else { Column::Balls };
        let settle = |column| match column {
            Column::B => b,
            Column::Cows => Column::Balls,
            other => other,
        };
        Self(columns.into_iter().map(settle).collect())
    }

    /// Of several columns that could be the guess, the last is. If none has a known name, it is
    /// the one before the counts.
    fn with_one_guess(mut self) -> Self {
        let counts = self.0.iter().take_while(|&&column| column == Column::Other).count();
        let named = self.0.iter().rposition(|&column| column == Column::Guess);
        self.0.iter_mut().filter(|c| **c == Column::Guess).for_each(|c| *c = Column::Other);
        match named.or(counts.checked_sub(1)) {
            Some(index) => self.0[index] = Column::Guess,
            None => self.0.insert(0, Column::Guess),
        }
        self
    }

    fn has_verdict(&self) -> bool {
        let counts = self.has(Column::Strikes) && self.has(Column::Balls);
        counts || (self.has(Column::Guess) && self.has(Column::Verdict))
    }

    fn has(&self, column: Column) -> bool {
        self.0.contains(&column)
    }
}

impl Column {
    /// A known word decides, and in `number of balls` that is not `number`.
    fn named(cell: &str) -> Self {
        let cell = cell.to_lowercase();
        let words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        words
            .flat_map(Self::known)
            .min_by_key(|&column| column == Self::Guess)
            .unwrap_or(Self::Other)
    }

    fn known(word: &str) -> Option<Self> {
        let plural =
            |name: &str| name.len() > 1 && matches!(word.strip_prefix(name), Some("s" | "es"));
        let spelled = |names: &str| names.split(' ').any(|name| word == name || plural(name));
        NAMES.into_iter().find(|(_, names)| spelled(names)).map(|(column, _)| column)
    }
}

/// In `#balls`, the mark starts no comment.
fn unnumbered(line: &str) -> String {
    ["#b", "#B", "#s", "#S", "#c", "#C"]
        .iter()
        .fold(line.into(), |text, name| text.replace(name, &name[1..]))
}

/// Not a guess, a count, or part of a title such as `Bulls and Cows`.
fn may_be_name(cell: &&str) -> bool {
    let known = Column::named(cell) != Column::Other;
    let data = cell.starts_with(fields::is_digit) || (known && cell.contains(fields::is_digit));
    !data && !cell.eq_ignore_ascii_case("and")
}

fn is_phrase(cell: &&str) -> bool {
    Column::named(cell) != Column::Other && fields::words(cell).count() > 1
}
