//! The rules, a page at a time. In English they are those of the manual.

use crate::rules::Variant;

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

    fn plain(&self, rewrite_line: impl Fn(&'static str) -> String) -> String {
        let lines = self.markdown.trim().lines().filter(|line| !line.starts_with("```"));
        lines.map(rewrite_line).collect::<Vec<_>>().join("\n").replace('`', "")
    }
}

/// The pages of `rules` that bear on `variant`, or on any. There is a chapter for each game that is taught, and any
/// later one is about every game.
pub(super) fn split(rules: &'static str, variant: Option<Variant>) -> Vec<RulePage> {
    let mut pages = Vec::new();
    for (index, chapter) in rules.split("\n## ").skip(1).enumerate() {
        if let Some(asked) = variant
            && let Some(about) = Variant::taught().nth(index)
            && asked.family() != about.family()
        {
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
