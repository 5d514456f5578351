//! The men in dots. Each size is drawn dot by dot, and the largest squares show one of them twice as large.

use std::{cmp::Reverse, sync::LazyLock};

use ratatui::layout::Size;

use crate::rules::Role;

/// A sextant is nearly square, and a quadrant twice as high as it is wide, so each has drawings of its own.
static SEXTANTS: LazyLock<Vec<Sheet>> = LazyLock::new(|| sheets(include_str!("../art/sextants.txt")));
static QUADRANTS: LazyLock<Vec<Sheet>> = LazyLock::new(|| sheets(include_str!("../art/quadrants.txt")));

const SCALES: [u16; 2] = [1, 2];

/// Every role in one size. A row has the dots of each role in turn, and a space after each.
struct Sheet {
    rows: Vec<&'static str>,
    size: Size,
}

/// An empty line parts one size from the next.
fn sheets(art: &'static str) -> Vec<Sheet> {
    let lines: Vec<_> = art.lines().collect();
    lines.split(|line| line.is_empty()).filter_map(sheet).collect()
}

fn sheet(rows: &[&'static str]) -> Option<Sheet> {
    let width = rows.first()?.find(' ')?;
    Some(Sheet { rows: rows.to_vec(), size: Size::new(width as u16, rows.len() as u16) })
}

/// One man, in the middle of some room.
pub struct Sprite {
    sheet: &'static Sheet,
    role: Role,
    scale: u16,
    margin: Size,
}

impl Sprite {
    /// The highest that fits in `room`, and of those the finest.
    pub fn within(room: Size, role: Role, has_sextants: bool) -> Option<Self> {
        let sheets = if has_sextants { &SEXTANTS } else { &QUADRANTS };
        let fitted = |sheet: &'static Sheet, scale: u16| {
            let spare_width = room.width.checked_sub(scale * sheet.size.width)?;
            let spare_height = room.height.checked_sub(scale * sheet.size.height)?;
            Some(Self { sheet, role, scale, margin: Size::new(spare_width / 2, spare_height / 2) })
        };
        let fitting = sheets.iter().flat_map(|sheet| SCALES.map(|scale| fitted(sheet, scale))).flatten();
        fitting.max_by_key(|sprite| (sprite.scale * sprite.sheet.size.height, Reverse(sprite.scale)))
    }

    pub fn has(&self, x: u16, y: u16) -> bool {
        let (Some(x), Some(y)) = (x.checked_sub(self.margin.width), y.checked_sub(self.margin.height)) else {
            return false;
        };
        let row = self.sheet.rows.get(usize::from(y / self.scale));
        let dots = row.and_then(|row| row.split(' ').nth(self.role as usize));
        dots.is_some_and(|dots| dots.as_bytes().get(usize::from(x / self.scale)) == Some(&b'#'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_whole_and_has_air_over_its_head() {
        for sheet in SEXTANTS.iter().chain(QUADRANTS.iter()) {
            for row in &sheet.rows {
                let widths: Vec<_> = row.split(' ').map(|dots| dots.len() as u16).collect();
                assert_eq!(widths, [sheet.size.width; Role::ALL.len()], "{row}");
            }
            assert!(!sheet.rows[0].contains('#'), "{}", sheet.size);
        }
    }
}
