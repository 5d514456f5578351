//! The date and the time of day, where the players are.

use time::OffsetDateTime;

fn now() -> OffsetDateTime {
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc())
}

/// As PGN's `Date` tag has it.
pub fn today() -> String {
    now().date().to_string().replace('-', ".")
}

/// For the name of a file.
pub(super) fn stamp() -> String {
    let now = now();
    format!("{}-{:02}{:02}{:02}", now.date(), now.hour(), now.minute(), now.second())
}
