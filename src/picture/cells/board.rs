//! The squares, their marks and their coordinates.

use ratatui::{layout::Rect, style::Style, text::Span};

use super::{blocks, glyphs, pile, surface::Cells};
use crate::{
    picture::{
        grid::Grid,
        look::{Look, Renderer},
        scene::{Mark, Scene, place},
        theme::{Colours, Paint},
    },
    rules::{BitBoard, File, Rank, Square, Stone},
};

pub fn draw(cells: &mut Cells, grid: Grid, scene: &Scene) {
    let colours = Colours::of(grid.look.theme, scene.is_past);
    for square in Square::ALL {
        let paint = square_paint(cells.look, &colours, scene, square);
        draw_square(cells, grid, scene, square, paint);
    }
    draw_coordinates(cells, grid, scene);
}

fn square_paint(look: Look, colours: &Colours, scene: &Scene, square: Square) -> Paint {
    let mark = scene.mark_at(square);
    if mark == Some(Mark::Danger) {
        return colours.mark(Mark::Danger);
    }
    if scene.cursor == Some(square) {
        return colours.cursor;
    }
    let plain = colours.squares[usize::from(BitBoard::DARK_SQUARES.has(square))];
    let Some(mark) = mark else { return plain };
    // Among 16 colours, some marks have that of a plain square. They are shown by their signs alone.
    let marked = colours.mark(mark);
    let looks_plain = colours.squares.iter().any(|&paint| look.colour(paint) == look.colour(marked));
    if looks_plain { plain } else { marked }
}

fn draw_square(cells: &mut Cells, grid: Grid, scene: &Scene, square: Square, paint: Paint) {
    let look = cells.look;
    let renderer = grid.renderer();
    let mut area = grid.cells_of(square, scene.near);
    // A square two rows high has no middle row, unless the whole board is drawn half a row higher. Towers need both.
    let is_raised = renderer == Renderer::Glyphs && area.height == 2 && look.has_halves() && !scene.has_towers;
    if is_raised {
        for y in (2 * area.top()).saturating_sub(1)..2 * area.bottom() - 1 {
            for x in area.left()..area.right() {
                cells.half(x, y, paint);
            }
        }
        area.height = 1;
    } else {
        let is_shaded = !look.has_colour() && BitBoard::DARK_SQUARES.has(square);
        cells.fill(area, if is_shaded { '░' } else { ' ' }, look.on(paint));
    }

    let (mut lifted, mut standing) = scene.stones(square);
    if standing.is_empty() {
        standing = std::mem::take(&mut lifted);
    }
    let ink = look.on(paint).bold();
    // Where glyphs have only two rows, lifted stones take the upper, and what stays goes down.
    let sunk = u16::from(!lifted.is_empty() && area.height == 2);
    if let Some((&top, buried)) = standing.split_first() {
        // A height of two digits takes a column from the man.
        let shift = u16::from(standing.len() > 9);
        match renderer {
            Renderer::Blocks { has_sextants } => blocks::draw(cells, area, shift, top, has_sextants),
            Renderer::Glyphs | Renderer::Picture(_) => {
                glyphs::draw(cells, Rect { y: area.y + sunk, ..area }, shift, top)
            }
        }
        pile::draw(cells, area, buried);
    }
    if !lifted.is_empty() {
        pile::draw_lifted(cells, area, &lifted);
    } else if let Some(mark) = scene.mark_at(square) {
        let sign = sign(mark, goes_up(scene, square));
        if standing.is_empty() {
            let (x, y) = (area.x + area.width / 2, area.y + (area.height - 1) / 2);
            cells.write(x - 1, y, &format!(" {sign} "), ink);
        } else if renderer == Renderer::Glyphs && area.height == 2 {
            cells.put(area.x, area.y + 1, sign, ink);
        } else if is_free(cells, area.x, area.y) {
            cells.put(area.x, area.y, sign, ink);
        }
    }
    if scene.cursor == Some(square) {
        draw_cursor(cells, area, ink);
    }
}

/// Whether nothing has been written on a cell of a square.
fn is_free(cells: &Cells, x: u16, y: u16) -> bool {
    cells.buffer.cell((x, y)).is_some_and(|cell| matches!(cell.symbol(), " " | "░"))
}

/// Whether the arrow at `square` points up the screen.
fn goes_up(scene: &Scene, square: Square) -> bool {
    let Some(arrow) = scene.arrows.iter().find(|arrow| arrow.from == square || arrow.to == square) else {
        return false;
    };
    let (_, from_row) = place(arrow.from, scene.near);
    let (_, to_row) = place(arrow.to, scene.near);
    to_row < from_row
}

/// Each mark has a sign as well as a colour.
fn sign(mark: Mark, goes_up: bool) -> char {
    match mark {
        Mark::Left => '·',
        Mark::Reached => '›',
        Mark::PushedFrom | Mark::PushedTo | Mark::PushTarget if goes_up => '↑',
        Mark::PushedFrom | Mark::PushedTo | Mark::PushTarget => '↓',
        Mark::Origin => '=',
        Mark::Step => '•',
        Mark::Enemy => '×',
        Mark::Own => '+',
        Mark::Hint | Mark::Pointed(_) => '*',
        Mark::Circled(_) => 'o',
        Mark::Danger => '!',
    }
}

/// A mark, or with `None` the cursor, as a sample for the help.
pub fn legend(look: Look, mark: Option<Mark>) -> Span<'static> {
    let colours = Colours::of(look.theme, false);
    let is_picture = matches!(look.renderer, Renderer::Picture(_));
    let text = if is_picture {
        "   ".to_owned()
    } else if let Some(mark) = mark {
        format!(" {} ", sign(mark, true))
    } else {
        "[ ]".to_owned()
    };
    let paint = match mark {
        Some(Mark::Left | Mark::Reached) if is_picture => colours.pixel_moved,
        Some(mark) => colours.mark(mark),
        None => colours.cursor,
    };
    Span::styled(text, look.on(paint).bold())
}

/// One man by himself on a square that fills `area`, as blocks draw him.
pub fn draw_specimen(cells: &mut Cells, area: Rect, stone: Stone, has_sextants: bool, is_dark: bool) {
    let ink = cells.look.on(Colours::of(cells.look.theme, false).squares[usize::from(is_dark)]);
    cells.fill(area, ' ', ink);
    blocks::draw(cells, area, 0, stone, has_sextants);
}

/// Brackets, on the sides that have room for them. Without colour, the whole square is reversed too.
fn draw_cursor(cells: &mut Cells, area: Rect, ink: Style) {
    let y = area.y + (area.height - 1) / 2;
    for (x, bracket) in [(area.left(), '['), (area.right() - 1, ']')] {
        let has_squares_colour = cells.buffer.cell((x, y)).is_some_and(|cell| Some(cell.bg) == ink.bg);
        if is_free(cells, x, y) && has_squares_colour {
            cells.put(x, y, bracket, ink);
        }
    }
    if !cells.look.has_colour() {
        cells.buffer.set_style(area, Style::new().reversed());
    }
}

/// The cursor's file and rank stand out.
fn draw_coordinates(cells: &mut Cells, grid: Grid, scene: &Scene) {
    let look = cells.look;
    let style = |is_cursors: bool| if is_cursors { look.accent() } else { look.faint() };
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let area = grid.cells_of(Square::new(file, rank), scene.near);
        let on_file = scene.cursor.is_some_and(|cursor| cursor.file() == file);
        let on_rank = scene.cursor.is_some_and(|cursor| cursor.rank() == rank);
        cells.put(grid.area.x, area.y + (area.height - 1) / 2, rank.into(), style(on_rank));
        cells.put(area.x + area.width / 2, grid.area.bottom() - 1, file.into(), style(on_file));
    }
}
