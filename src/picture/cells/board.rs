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
        let paint = match scene.mark_at(square) {
            Some(Mark::Danger) => colours.mark(Mark::Danger),
            _ if scene.cursor == Some(square) => colours.cursor,
            // Among 16 colours, few suit a square. The others leave it to their signs.
            Some(mark)
                if !colours
                    .squares
                    .map(|it| cells.look.colour(it))
                    .contains(&cells.look.colour(colours.mark(mark))) =>
            {
                colours.mark(mark)
            }
            _ => colours.squares[usize::from(BitBoard::DARK_SQUARES.has(square))],
        };
        draw_square(cells, grid, scene, square, paint);
    }
    draw_coordinates(cells, grid, scene);
}

fn draw_square(cells: &mut Cells, grid: Grid, scene: &Scene, square: Square, paint: Paint) {
    let look = cells.look;
    let renderer = grid.renderer();
    let mut area = grid.cells_of(square, scene.near);
    // A square two rows high has no middle row, unless the whole board is drawn half a row higher. Towers need both.
    if renderer == Renderer::Glyphs && area.height == 2 && look.has_halves() && !scene.has_towers {
        for y in (2 * area.top()).saturating_sub(1)..2 * area.bottom() - 1 {
            (area.left()..area.right()).for_each(|x| cells.half(x, y, paint));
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
    let sign = scene.mark_at(square).map(|mark| sign(mark, goes_up(scene, square)));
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
    let middle = (area.x + area.width / 2, area.y + (area.height - 1) / 2);
    match sign {
        _ if !lifted.is_empty() => pile::draw_lifted(cells, area, &lifted),
        Some(sign) if standing.is_empty() => cells.write(middle.0 - 1, middle.1, &format!(" {sign} "), ink),
        Some(sign) if renderer == Renderer::Glyphs && area.height == 2 => cells.put(area.x, area.y + 1, sign, ink),
        Some(sign) if is_free(cells, area.x, area.y) => cells.put(area.x, area.y, sign, ink),
        Some(_) | None => {}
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
    let arrow = scene.arrows.iter().find(|arrow| arrow.from == square || arrow.to == square);
    arrow.is_some_and(|arrow| place(arrow.to, scene.near).1 < place(arrow.from, scene.near).1)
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
    let text = match mark {
        _ if is_picture => "   ".to_owned(),
        Some(mark) => format!(" {} ", sign(mark, true)),
        None => "[ ]".to_owned(),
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
        if is_free(cells, x, y) && cells.buffer.cell((x, y)).is_some_and(|cell| Some(cell.bg) == ink.bg) {
            cells.put(x, y, bracket, ink);
        }
    }
    if !cells.look.has_colour() {
        cells.buffer.set_style(area, Style::new().reversed());
    }
}

/// Those of the cursor stand out.
fn draw_coordinates(cells: &mut Cells, grid: Grid, scene: &Scene) {
    let look = cells.look;
    let style = |is_cursors: bool| if is_cursors { look.accent() } else { look.faint() };
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let area = grid.cells_of(Square::new(file, rank), scene.near);
        let (on_file, on_rank) = scene.cursor.map_or((false, false), |at| (at.file() == file, at.rank() == rank));
        cells.put(grid.area.x, area.y + (area.height - 1) / 2, rank.into(), style(on_rank));
        cells.put(area.x + area.width / 2, grid.area.bottom() - 1, file.into(), style(on_file));
    }
}
