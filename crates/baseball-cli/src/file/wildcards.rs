//! `*.txt` on Windows, where no shell expands it.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, glob_with};

/// The files that a path with `*` or `?` stands for. A path that names a file, or matches none,
/// stands for itself. Brackets are no pattern on Windows.
pub fn expand(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|_| !path.exists()).map(|text| text.replace('[', "[[]"));
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let matches = pattern.and_then(|pattern| glob_with(&pattern, options).ok());
    let files = Vec::from_iter(matches.into_iter().flatten().flatten());
    if files.is_empty() { vec![path.to_owned()] } else { files }
}

#[cfg(test)]
mod tests {
    const CASES: [(&str, &[&str]); 6] = [
        ("*.TXT", &["game1.txt", "game2.txt", "game[1].txt"]),
        ("game?.txt", &["game1.txt", "game2.txt"]),
        ("game[1].txt", &["game[1].txt"]),
        ("game[2].txt", &["game[2].txt"]),
        ("game[1].*", &["game[1].txt"]),
        ("*.csv", &["*.csv"]),
    ];

    #[test]
    fn only_stars_and_question_marks_are_expanded() {
        let folder = tempfile::tempdir().unwrap();
        let path_of = |name: &&str| folder.path().join(name);
        CASES[0].1.iter().for_each(|name| std::fs::write(path_of(name), "").unwrap());
        for (pattern, names) in CASES {
            assert_eq!(
                super::expand(&path_of(&pattern)),
                Vec::from_iter(names.iter().map(path_of))
            );
        }
    }
}
