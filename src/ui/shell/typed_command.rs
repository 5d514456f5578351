//! Which command a line at the prompt stands for.

use crate::{
    language::{Translator, english_command_name},
    ui::commands::{ActiveBindings, latin},
};

/// The English name of what was typed: in any language, or by its keys on a Russian layout.
pub fn name(line: &str) -> String {
    let typed = folded(line);
    match english_command_name(|name| folded(name) == typed) {
        Some(name) => name.to_owned(),
        None => typed.chars().map(latin).collect(),
    }
}

/// The names that `start` begins, in the language that it is typed in.
pub fn completions(start: &str, bindings: &ActiveBindings, translator: Translator) -> Vec<String> {
    let typed = folded(start);
    if typed.is_empty() {
        return Vec::new();
    }
    let by_keys: String = typed.chars().map(latin).collect();
    let mut names = Vec::new();
    for english in bindings.names() {
        let own = translator.command_name(english);
        if folded(own).starts_with(&typed) {
            names.push(own.to_owned());
        } else if english.starts_with(&by_keys) {
            names.push(english.to_owned());
        }
    }
    names.dedup();
    names
}

/// `line` without what makes no difference to a name.
fn folded(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace('ё', "е")
}
