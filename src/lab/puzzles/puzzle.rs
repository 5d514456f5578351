//! One puzzle, and how a position comes to be one.

use std::sync::atomic::AtomicBool;

use super::motif::Motif;
use crate::{
    engine::{
        Engine, Limits, MOST_PROVED_TURNS, PlayedLine, SearchRequest, SearchResult, WON, WinProver, events::lead,
        plies_of_win,
    },
    game::{Game, NodeId, Tag, Tags, Tree},
    record::to_pgn,
    rules::{Position, Role, Square, Turn},
};

/// By what share of a point an answer has to beat the next best.
pub const MARGIN: f32 = 0.25;
/// A puzzle is taken only if its margin has so much to spare, since a deeper look may narrow it.
const SPARE_MARGIN: f32 = 0.04;
/// A defence must leave this share of a point.
const SAVED: f32 = 0.3;
/// Of the prover's nodes, so many take the time of one of the search's.
pub const PROOF_NODES_PER_NODE: u64 = 30;
const GLANCE_NODES: u64 = 30_000;
/// To find the only good push is a puzzle if there are at least so many to choose from.
const FEWEST_PUSHES: usize = 3;
/// Other tags say nothing about a puzzle, and would be half of what goes into the binary.
const NEEDED_TAGS: [Tag; 4] = [Tag::Variant, Tag::Fen, Tag::Motif, Tag::Orientation];

#[derive(Clone)]
pub struct Puzzle {
    /// The turn that was just played, and the position before it.
    pub cue: Option<(Position, Turn)>,
    pub start: Position,
    pub line: Vec<Turn>,
    pub motif: Motif,
}

/// The man who makes the solver's last move, his square, and that of the enemy king, as the solver sees them.
#[derive(PartialEq, Eq, Hash)]
pub struct Likeness(Option<Role>, Option<Square>, Square);

impl Puzzle {
    /// What a search of so many `nodes` finds after `cue`.
    pub fn after(cue @ (before, slip): (Position, Turn), nodes: u64) -> Option<Self> {
        let start = before.after(slip);
        let request = SearchRequest::new(start.into(), Limits::of_nodes(nodes)).with_lines(2).with_distinct_moves();
        let SearchResult { best, others, .. } = Engine::default().search(&request, &AtomicBool::new(false), |_| {})?;
        let next = others.first()?.value;
        let (line, motif) = if let Some(turns) = best.value.turns_to_win() {
            let is_alone = next.turns_to_win().is_none_or(|next| next > turns);
            if !is_alone || start.in_check() {
                return None;
            }
            let line = quickest_win(&start, best.turn, turns, nodes)?;
            let motif = Motif::of_win(&PlayedLine::new(&start, &line))?;
            (line, motif)
        } else {
            let family = before.variant().family();
            let chances = best.value.chances(family);
            let whole = PlayedLine::new(&start, &best.shown());
            if chances - next.chances(family) < MARGIN + SPARE_MARGIN || chances < SAVED {
                return None;
            }
            let takes_back = before.victim(slip.mv).is_some() && slip.mv.to == best.turn.mv.to;
            let (turns, motif) = if chances >= WON
                && !takes_back
                && let Some((turns, motif)) = Motif::of_gain(&whole)
                && lead(whole.after(turns + 1), start.mover()) > 0
            {
                (turns, motif)
            } else if next.is_loss() && !start.in_check() {
                (1, Motif::OnlyDefence)
            } else if has_one_good_push(&start, best.turn, chances, nodes) {
                (1, Motif::OnlyPush)
            } else {
                return None;
            };
            (whole.cut(turns).turns().to_vec(), motif)
        };
        Some(Self { cue: Some(cue), start, line, motif })
    }

    /// What the events of its line show. A defence has no event, so that is shown by what the other turns lead to.
    pub fn shown_motif(&self) -> Option<Motif> {
        let line = PlayedLine::new(&self.start, &self.line);
        let answer = *self.line.first()?;
        if line.end().decision().is_some() {
            return Motif::of_win(&line);
        }
        let best_among = |is_candidate: &dyn Fn(Turn) -> bool| {
            let request = SearchRequest::new(self.start.into(), Limits::of_nodes(GLANCE_NODES)).among(is_candidate);
            Engine::default().best(&request, &AtomicBool::new(false)).map(|line| line.value)
        };
        let holds = match self.motif {
            Motif::OnlyDefence => best_among(&|turn| turn.mv != answer.mv)?.is_loss(),
            Motif::OnlyPush => {
                let others = best_among(&|turn| turn.mv == answer.mv && turn != answer.movers_part());
                others? < best_among(&|turn| turn == answer.movers_part())?
            }
            _ => return Motif::of_gain(&line).map(|(_, motif)| motif),
        };
        holds.then_some(self.motif)
    }

    pub fn of_game(game: &Game) -> Option<Self> {
        let mut line = game.tree().turns_from(NodeId::ROOT);
        let motif = Motif::from_word(game.tags.get(Tag::Motif)?)?;
        let first = *game.start();
        let has_cue = game.tags.get(Tag::Orientation).is_some() && !line.is_empty();
        if !has_cue {
            return Some(Self { cue: None, start: first, line, motif });
        }
        let turn = line.remove(0);
        Some(Self { cue: Some((first, turn)), start: first.after(turn), line, motif })
    }

    pub fn to_pgn(&self) -> String {
        let mut tags = Tags::default();
        let mut tree = Tree::new(self.cue.map_or(self.start, |(before, _)| before));
        tags.set(Tag::Motif, self.motif.to_string());
        if let Some((_, turn)) = self.cue {
            tags.set(Tag::Orientation, Tag::Player(self.start.mover()).name().to_lowercase());
            tree.add(NodeId::ROOT, turn);
        }
        tree.add_line(tree.end(), &self.line);
        let is_needed = |line: &&str| {
            line.strip_prefix('[').is_none_or(|tag| NEEDED_TAGS.iter().any(|needed| tag.starts_with(needed.name())))
        };
        to_pgn(&Game::new(tags, tree)).split_inclusive('\n').filter(is_needed).collect()
    }

    pub fn likeness(&self) -> Likeness {
        let solver = self.start.mover();
        let line = PlayedLine::new(&self.start, &self.line);
        let solvers_last = self.line.len().saturating_sub(1) / 2 * 2;
        let mv = self.line.get(solvers_last).map(|turn| turn.mv);
        let man = mv.and_then(|mv| line.after(solvers_last).board().top(mv.from));
        let king = line.end().board().king(!solver).relative_to(solver);
        Likeness(man.map(|man| man.role()), mv.map(|mv| mv.to.relative_to(solver)), king)
    }
}

/// The line of a win in `turns` by the move of `turn`, against the longest defence.
pub fn quickest_win(start: &Position, turn: Turn, turns: u8, nodes: u64) -> Option<Vec<Turn>> {
    if turns > MOST_PROVED_TURNS {
        return None;
    }
    let stop = AtomicBool::new(false);
    let candidates: Vec<_> = start.movers_turns().into_iter().filter(|it| it.mv == turn.mv).collect();
    let plies = plies_of_win(start, turns);
    let mut prover = WinProver::new(Limits::of_nodes(nodes * PROOF_NODES_PER_NODE), &stop);
    let win = prover.quickest_win(start, &candidates, plies).ok()?;
    win.map(|line| line.shown())
}

/// Whether the move of `turn` has several pushes that do not lose at once, and only one keeps its `chances`.
fn has_one_good_push(start: &Position, turn: Turn, chances: f32, nodes: u64) -> bool {
    let midturn = start.after_move(turn.mv);
    let is_harmless = |&push: &_| midturn.positions_after(Some(push)).all(|(_, next)| !next.is_forfeit());
    if midturn.pushes().filter(is_harmless).count() < FEWEST_PUSHES {
        return false;
    }
    let request = SearchRequest::new((*start).into(), Limits::of_nodes(nodes));
    let others = request.among(|other| other.mv == turn.mv && other != turn.movers_part());
    let Some(next) = Engine::default().best(&others, &AtomicBool::new(false)) else { return false };
    chances - next.value.chances(start.variant().family()) >= MARGIN + SPARE_MARGIN
}
