//! The longer texts: the rules, which are those of the manual, and the lessons.

use super::catalogue::Language;
use crate::rules::{Family, Variant};

const RULES: &str = include_str!("../../docs/rules.md");

/// The families that the chapters of the rules are about, in their order. Any later chapter is about every game.
const CHAPTERS: [Family; 2] = [Family::Avalanche, Family::Russian];

/// What stands under one third-level heading of the rules.
pub struct RulePage {
    pub title: String,
    markdown: &'static str,
}

impl RulePage {
    /// Each rule opens with its label, such as A4.
    pub fn with_labels(&self) -> String {
        self.plain(|line| line.replace("**", ""))
    }

    pub fn without_labels(&self) -> String {
        let unlabelled = |line: &'static str| line.strip_prefix("**")?.split_once("** ").map(|(_, rule)| rule);
        self.plain(|line| unlabelled(line).unwrap_or(line).to_owned())
    }

    fn plain(&self, label: impl Fn(&'static str) -> String) -> String {
        let lines = self.markdown.trim().lines().filter(|line| !line.starts_with("```"));
        lines.map(label).collect::<Vec<_>>().join("\n").replace('`', "")
    }
}

impl Language {
    /// The pages that bear on `variant`, or on any.
    pub fn rule_pages(self, variant: Option<Variant>) -> Vec<RulePage> {
        let mut pages = Vec::new();
        for (index, chapter) in RULES.split("\n## ").skip(1).enumerate() {
            if variant.zip(CHAPTERS.get(index)).is_some_and(|(variant, &family)| variant.family() != family) {
                continue;
            }
            let mut sections = chapter.split("\n### ");
            let name = sections.next().unwrap_or_default().trim();
            for (title, markdown) in sections.filter_map(|section| section.split_once('\n')) {
                pages.push(RulePage { title: format!("{name}: {}", title.trim()), markdown });
            }
        }
        pages
    }

    /// PGN, with a game for each step.
    pub fn lesson(self, variant: Variant) -> &'static str {
        if variant.has_towers() {
            include_str!("en/lessons/russian.pgn")
        } else {
            include_str!("en/lessons/avalanche.pgn")
        }
    }
}
