//! What every page has round its content.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::drawings::Drawings;
use crate::store::{Choice, Language};

/// Holds the browser to fetching nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// `sheet` is the page's own CSS.
pub fn frame(title: &str, language: Language, sheet: &'static str, drawings: Drawings, content: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.word()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("assets/common.css"))) (PreEscaped(sheet)) }
            }
            body { (drawings.into_library()) (content) }
        }
    };
    page.into_string() + "\n"
}
