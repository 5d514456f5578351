//! Figures → SVG. A document has many boards, so each path, man and figure is defined once, and then only named.

use std::collections::HashMap;

use tiny_skia::{Path, PathSegment, Point, Transform};

use super::{
    Diagram, Medium,
    brush::{Brush, Dab, GLOW_CORE, GLOW_RADIUS, Ground},
    diagram::screen_frame,
    figure::{Figure, FigureKind, OPAQUE, Tint},
    frame::Patch,
    paint::paint_figure,
    stones::SLAB_DEPTH,
    tray::towers,
};
use crate::{
    rules::{Square, Stone},
    store::Men,
};

/// The size that lines and details are fitted to: about that of a board in a browser.
const BOARD_SIDE: i32 = 640;
/// The size of a stone in a tower that is shown in full.
const STONE_WIDTH: i32 = 63;
const STONE_THICKNESS: i32 = 30;
/// On paper, a higher tower goes on in another column.
const HIGHEST_COLUMN_ON_PAPER: usize = 11;

/// The definitions that the images of one document share.
pub struct SvgLibrary {
    medium: Medium,
    definitions: String,
    /// By the text of each definition.
    ids: HashMap<String, usize>,
    /// Saves painting a figure again only to find that it is defined.
    painted: HashMap<Figure, usize>,
}

/// Its parts expect to inherit no fill, the even-odd rule, and round ends and corners.
pub struct SvgImage {
    pub width: i32,
    pub height: i32,
    /// The ids of definitions, from the back to the front.
    pub parts: Vec<usize>,
}

/// Dabs, in runs that share a transform. A run is a man or a stone, which comes again in other towers.
struct Runs<'a> {
    library: &'a mut SvgLibrary,
    runs: Vec<(Transform, String)>,
}

impl SvgLibrary {
    pub fn new(medium: Medium) -> Self {
        Self { medium, definitions: String::new(), ids: HashMap::new(), painted: HashMap::new() }
    }

    pub fn board(&mut self, diagram: &Diagram) -> SvgImage {
        let figures = diagram.board(self.medium, BOARD_SIDE);
        let is_empty_board =
            |it: &&Figure| matches!(it.kind, FigureKind::Fill(Tint(_, OPAQUE)) | FigureKind::Letter(..));
        // The empty board is the same in every diagram, so it is one part.
        let empty_end = figures.iter().take_while(is_empty_board).count();
        let (empty, rest) = figures.split_at(empty_end);
        let mut parts = vec![self.group(empty)];
        parts.extend(rest.iter().map(|figure| self.figure(figure)));
        SvgImage { width: BOARD_SIDE, height: BOARD_SIDE, parts }
    }

    /// The left, the top and the side of the top left square of a board on a screen.
    pub fn first_square() -> [i32; 3] {
        let Patch { left, top, side } = screen_frame(BOARD_SIDE).square(0, 0);
        [left, top, side]
    }

    /// Each tower of the diagram in full, the highest first.
    pub fn towers(&mut self, Diagram { scene, men, .. }: &Diagram) -> Vec<(Square, SvgImage)> {
        towers(scene)
            .into_iter()
            .map(|square| (square, self.tower(scene.board.tower(square).collect(), *men)))
            .collect()
    }

    /// The content of a `defs` element.
    pub fn into_definitions(self) -> String {
        self.definitions
    }

    /// `stones` are from the top down.
    pub fn tower(&mut self, stones: Vec<Stone>, men: Men) -> SvgImage {
        let highest = match self.medium {
            Medium::Screen(_) => usize::MAX,
            Medium::Paper => HIGHEST_COLUMN_ON_PAPER,
        };
        let columns = stones.len().div_ceil(highest).max(1);
        let rows = stones.len().div_ceil(columns) as i32;
        let columns = columns as i32;
        let cap = if men == Men::Stones { STONE_WIDTH * SLAB_DEPTH as i32 / 100 } else { 0 };
        let mut slabs = Vec::new();
        for (level, stone) in (0..).zip(stones.into_iter().rev()) {
            let column = level / rows;
            let row = rows - 1 - level % rows;
            let patch = Patch { left: 1 + column * STONE_WIDTH, top: 1 + row * STONE_THICKNESS, side: STONE_WIDTH };
            slabs.push(Figure { patch, kind: FigureKind::Slab(men, stone, STONE_THICKNESS) });
        }
        // The few pixels more are for the outlines.
        let width = columns * STONE_WIDTH + 2;
        let height = rows * STONE_THICKNESS + cap + 3;
        SvgImage { width, height, parts: vec![self.group(&slabs)] }
    }

    fn group(&mut self, figures: &[Figure]) -> usize {
        let uses: String =
            figures.iter().map(|figure| format!(r##"<use href="#{}"/>"##, self.figure(figure))).collect();
        self.define("g", &format!(">{uses}</g>"))
    }

    fn figure(&mut self, figure @ Figure { patch, kind }: &Figure) -> usize {
        if let Some(&id) = self.painted.get(figure) {
            return id;
        }
        let mut runs = Runs { library: self, runs: Vec::new() };
        let scale = patch.side as f32 / 100.0;
        paint_figure(&mut Brush { ground: &mut runs, transform: Transform::from_scale(scale, scale) }, *patch, kind);
        let Runs { runs, .. } = runs;
        let mut uses = String::new();
        for (transform, dabs) in runs {
            let id = self.define("g", &format!(">{dabs}</g>"));
            uses += &format!(r##"<use href="#{id}" transform="matrix({})"/>"##, matrix(transform));
        }
        let shape = self.define("g", &format!(">{uses}</g>"));
        let id = self.define("use", &format!(r##" href="#{shape}" x="{}" y="{}"/>"##, patch.left, patch.top));
        self.painted.insert(figure.clone(), id);
        id
    }

    fn path(&mut self, path: &Path) -> usize {
        let step = |letter: char, points: &[Point]| {
            let numbers: Vec<_> = points.iter().flat_map(|point| [rounded(point.x, 1), rounded(point.y, 1)]).collect();
            format!("{letter}{}", numbers.join(" "))
        };
        let steps = path.segments().map(|segment| match segment {
            PathSegment::MoveTo(to) => step('M', &[to]),
            PathSegment::LineTo(to) => step('L', &[to]),
            PathSegment::QuadTo(by, to) => step('Q', &[by, to]),
            PathSegment::CubicTo(first, second, to) => step('C', &[first, second, to]),
            PathSegment::Close => step('Z', &[]),
        });
        self.define("path", &format!(r#" d="{}"/>"#, String::from_iter(steps)))
    }

    /// `rest` is all of the element that follows its name.
    fn define(&mut self, element: &str, rest: &str) -> usize {
        let next = self.ids.len();
        *self.ids.entry(format!("{element}{rest}")).or_insert_with(|| {
            self.definitions += &format!(r#"<{element} id="{next}"{rest}"#);
            next
        })
    }
}

impl Ground for Runs<'_> {
    fn take(&mut self, dab: Dab, tint: Tint, transform: Transform) {
        let library = &mut *self.library;
        let tint = if matches!(library.medium, Medium::Paper) { grey(tint) } else { tint };
        let paint = colour(tint);
        let square = |fill| format!(r#"<path d="M0 0H100V100H0Z" shape-rendering="crispEdges" fill="{fill}"/>"#);
        let element = match dab {
            Dab::Flood => square(paint),
            Dab::Glow => {
                let clear = colour(Tint(tint.0, 0));
                let stops = format!(
                    r#"<stop offset="{GLOW_CORE}" stop-color="{paint}"/><stop offset="1" stop-color="{clear}"/>"#
                );
                let id = library.define("radialGradient", &format!(r#" r="{GLOW_RADIUS}%">{stops}</radialGradient>"#));
                square(format!("url(#{id})"))
            }
            Dab::Fill(path) => format!(r##"<use href="#{}" fill="{paint}"/>"##, library.path(path)),
            Dab::Stroke(path, width) => {
                let id = library.path(path);
                let width = rounded(width, 1);
                format!(r##"<use href="#{id}" stroke="{paint}" stroke-width="{width}"/>"##)
            }
        };
        match self.runs.last_mut() {
            Some((last, run)) if *last == transform => *run += &element,
            _ => self.runs.push((transform, element)),
        }
    }
}

fn matrix(Transform { sx, kx, ky, sy, tx, ty }: Transform) -> String {
    [rounded(sx, 3), rounded(ky, 3), rounded(kx, 3), rounded(sy, 3), rounded(tx, 1), rounded(ty, 1)].join(" ")
}

fn grey(Tint(rgb, opacity): Tint) -> Tint {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    let luma = (30 * red + 59 * green + 11 * blue) / 100;
    Tint(0x01_01_01 * luma, opacity)
}

fn colour(Tint(rgb, opacity): Tint) -> String {
    if opacity == OPAQUE { format!("#{rgb:06x}") } else { format!("#{rgb:06x}{opacity:02x}") }
}

fn rounded(number: f32, places: i32) -> String {
    let scale = 10_f32.powi(places);
    ((number * scale).round() / scale).to_string()
}
