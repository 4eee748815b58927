//! Titles that start with a numeral, and the mistyped clues that they must not hide.

use baseball_core::Rules;

use crate::sheets::read;

fn is_skipped(rules: Rules, title: &str) -> bool {
    let guess = rules.codes().next().unwrap();
    let rows = [format!("{guess} 1S0B"), format!("{guess} 1 0"), format!("{guess},1,0")];
    let skipped = rows.map(|row| read(rules, format!("{title}\n{row}")) == read(rules, row));
    assert!(skipped == [skipped[0]; 3], "{title}: {skipped:?}");
    skipped[0]
}

#[test]
fn a_date_is_a_title_in_any_common_spelling() {
    let spellings = "Y-M-D|Y/M/D|Y.M.D|Y. M. D.|Y. M. D|D.M.Y|D. M. Y|D/M/Y|M/D/Y|M-D-Y|M/D/26|\
        26.M.D|D Dec Y|Dec D, Y|Dth December Y|Friday, December D, Y|Fri, D Dec Y|D-Dec-Y|DDecY|\
        Y Dec D|D. Dezember Y|D Dec|Y년 M월 D일 (금)|M월 D일 게임|Y年M月D日|Y-M-D 14:30|D Dec Y 1:05 pm|\
        Y-M-DT14:30:00|Y. M. D. (금) 오후 9:12|[Y-M-D] Friday game|Game of Y-M-D|Y-M-D game 2";
    for spelling in spellings.split('|') {
        for (month, day) in [("12", "25"), ("1", "2"), ("01", "02"), ("3", "14"), ("10", "1")] {
            let date = spelling.replace("Dec", "dec").replace("Dez", "dez").replace('D', day);
            let date = date.replace('M', month).replace('Y', "2026");
            for rules in [Rules::CLASSIC, Rules::STANDARD, Rules::MOO, Rules::MASTERMIND] {
                assert!(is_skipped(rules, &date), "{date} under {rules}");
            }
        }
    }
}

#[test]
fn other_titles_may_start_with_a_numeral_too() {
    let titles = "20261225|261225|12/25 game|12.25|12-25|2026 12 25|2026-12|4 digits, no repeats|\
        10 attempts|2nd game|1게임|15번째 게임|3학년 2반|2-1반 숫자야구|12:30 lunch|2026 winter cup";
    for title in titles.split('|') {
        assert!(is_skipped(Rules::CLASSIC, title) && is_skipped(Rules::STANDARD, title), "{title}");
    }
}

#[test]
fn a_date_that_may_be_a_clue_under_the_rules_is_not_skipped() {
    for (rules, line) in [
        (Rules::MOO, "2019-1-2"),
        (Rules::MOO, "2019/1/2"),
        (Rules::STANDARD, "2019 1 2"),
        (Rules::STANDARD, "2019-1S"),
        (Rules::STANDARD, "2026-12-25 123 1S"),
        (Rules::STANDARD, "1987/1/2"),
    ] {
        assert!(!is_skipped(rules, line), "{line}");
    }
    assert!(is_skipped(Rules::MOO, "2019.12.25"));
}

#[test]
fn a_first_clue_that_is_wrong_twice_is_still_no_title() {
    for line in [
        "35 otu",
        "12 1x",
        "12 one strike",
        "112 miss",
        "1231 0",
        "123은 1볼이야",
        "12/1/0",
        "1,69380,0",
        "1회: 8142낫싱",
        "Me:94-6-8 ... 1:0",
        "1. 45 3 1",
        "1. 24\n2-0",
    ] {
        assert!(!is_skipped(Rules::CLASSIC, line), "{line}");
    }
}
