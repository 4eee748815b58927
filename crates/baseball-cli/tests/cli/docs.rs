//! The transcripts in the README and the docs, replayed.

use std::path::Path;

use crate::program::run;

const PROMPTS: [&str; 7] =
    ["Attempt ", "Play again", "Clue:", "Verdict for ", "시도 ", "단서:", "게임을 새로"];

/// In a `console` block, what follows a prompt on its line was typed. A pipe shows the prompt alone.
fn replay(block: &str) {
    let (command, shown) = block.split_once('\n').unwrap();
    let piped = command.strip_prefix("$ printf '").and_then(|rest| rest.split_once("' | "));
    let (piped, program) = piped.unwrap_or(("", &command[2..]));
    let args =
        ["cargo run -q --", "baseball-cli"].iter().find_map(|start| program.strip_prefix(start));
    let (mut input, mut expected) = (piped.replace("\\n", "\n"), String::new());
    for line in shown.lines() {
        let is_prompt = PROMPTS.iter().any(|prompt| line.starts_with(prompt));
        let end = line.find([':', '?', '.']).filter(|_| is_prompt).map_or(line.len(), |at| at + 1);
        expected += &format!("{}\n", &line[..end]);
        input.extend(is_prompt.then(|| format!("{}\n", &line[end..])));
    }
    assert_eq!(run(args.unwrap(), input).stdout, expected, "{command}");
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let text: String = pages
        .chain([root.join("README.md")])
        .map(|page| std::fs::read_to_string(page).unwrap())
        .collect();
    let blocks: Vec<_> =
        text.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(blocks.len() >= 6);
    blocks.into_iter().for_each(replay);
}

#[test]
fn the_three_files_of_the_manual_give_the_same_clues() {
    let page = include_str!("../../../../docs/clue-files.md");
    let files = Vec::from_iter(page.split("```text\n").skip(1));
    assert_eq!(files.len(), 3);
    for file in files.iter().map(|rest| rest.split("```").next().unwrap()) {
        let review = run("review --rules classic --json", file);
        assert_eq!(review.each("grade", "left"), [36, 5], "{file}");
    }
}
