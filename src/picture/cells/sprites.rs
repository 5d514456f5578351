//! The men in dots. Small ones are drawn dot by dot, and large ones are traced from the shapes of the picture.

use std::{cell::RefCell, rc::Rc};

use crate::{picture::pixels::silhouette, rules::Role};

/// For each size, the rows of every role side by side.
const DRAWN: &str = include_str!("../art/sprites.txt");

pub struct Sprite {
    width: u16,
    dots: Vec<bool>,
}

impl Sprite {
    pub fn has(&self, x: u16, y: u16) -> bool {
        x < self.width && self.dots.get(usize::from(y) * usize::from(self.width) + usize::from(x)) == Some(&true)
    }
}

/// Every role in one size.
#[derive(Default)]
struct Set {
    size: (u16, u16),
    sprites: Vec<Rc<Sprite>>,
}

thread_local! {
    /// The size that was last asked for.
    static KEPT: RefCell<Set> = RefCell::default();
}

pub fn of(role: Role, width: u16, height: u16) -> Rc<Sprite> {
    KEPT.with_borrow_mut(|kept| {
        if kept.sprites.is_empty() || kept.size != (width, height) {
            let dots = |role| drawn(role, width, height).unwrap_or_else(|| silhouette(role, width, height));
            *kept = Set {
                size: (width, height),
                sprites: Role::ALL.map(|role| Rc::new(Sprite { width, dots: dots(role) })).into(),
            };
        }
        Rc::clone(&kept.sprites[role as usize])
    })
}

fn drawn(role: Role, width: u16, height: u16) -> Option<Vec<bool>> {
    let lines: Vec<_> = DRAWN.lines().collect();
    let rows =
        |size: &[&'static str]| size.iter().filter_map(|line| line.split(' ').nth(role as usize)).collect::<Vec<_>>();
    let fits = |rows: &Vec<&str>| rows.len() == height.into() && rows.iter().all(|row| row.len() == width.into());
    Some(lines.split(|line| line.is_empty()).map(rows).find(fits)?.concat().bytes().map(|dot| dot == b'#').collect())
}
