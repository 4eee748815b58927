//! The flags that choose how events are shown.

use baseball_core::{Language, Notation};

use super::{RuleFlags, one_of};
use crate::view::{Settings, language};

#[derive(clap::Args)]
pub struct OutputFlags {
    /// The language of prompts and messages [default: the locale's, else en]
    #[arg(long, global = true, value_parser = one_of(Language::ALL, Language::name))]
    lang: Option<Language>,
    /// How verdicts are written [default: english; korean for classic in Korean]
    #[arg(long, global = true, value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    /// Print one JSON event a line
    #[arg(long, global = true)]
    json: bool,
}

impl OutputFlags {
    pub fn settings(&self, rules: &RuleFlags) -> Settings {
        let language = self.lang.unwrap_or_else(language::of_locale);
        Settings { language, notation: self.notation, json: self.json, classic: rules.is_classic() }
    }
}
