//! The rules, a page at a time. In English they are those of the manual.

use crate::rules::{Family, Variant};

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

/// The pages of `rules` that bear on `variant`, or on any.
pub(super) fn split(rules: &'static str, variant: Option<Variant>) -> Vec<RulePage> {
    let mut pages = Vec::new();
    for (index, chapter) in rules.split("\n## ").skip(1).enumerate() {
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
