//! Looking for puzzles along a sensible game: in its own positions, and after each slip that a player might make there.

use std::{ops::Range, sync::atomic::AtomicBool};

use super::puzzle::Puzzle;
use crate::{
    engine::{Engine, GameState, Limits, Noise, ScoredLine, SearchRequest, SearchResult, Value, WON},
    lab::game::LabGame,
    rules::{Position, Turn, Variant},
};

const PLAYING_NODES: u64 = 2500;
/// A slip gets a first look, and a second if it seems to be punished.
const FIRST_LOOK_NODES: u64 = 1200;
const SECOND_LOOK_NODES: u64 = 8000;
/// The first moves are misjudged by this much, so that games vary.
const OPENING_BLUR: u16 = 120;
const OPENING_MOVES: u32 = 4;
const MOST_MOVES: u32 = 60;
/// A slip is one of so many moves that look best, with no thought for the reply.
const SLIPS: usize = 5;
/// With such chances a game is still open.
const OPEN: Range<f32> = 0.15..0.85;
/// Outside these chances a game is given up, unless its mover has a forced win.
const UNDECIDED: Range<f32> = 0.02..0.98;
/// A turn of the game itself may be an answer if it beats the next best by this share of a point.
const STANDS_ALONE: f32 = 0.2;

static GO_ON: AtomicBool = AtomicBool::new(false);

/// At most one of each motif. None is proved yet.
pub fn puzzles_of_a_game(variant: Variant, seed: u64) -> Vec<Puzzle> {
    let mut game = LabGame::from(Position::start(variant));
    let mut found = Vec::<Puzzle>::new();
    let mut player = Engine::default();
    let mut punisher = Engine::default();
    let chances = |value: Value| value.chances(variant.family());
    let mut last = None;
    while game.score().is_none() && game.position().move_number() <= MOST_MOVES {
        let position = *game.position();
        let noise = (position.move_number() <= OPENING_MOVES).then_some(Noise { most: OPENING_BLUR, seed });
        let request = SearchRequest::new(game.state(), Limits { noise, ..Limits::of_nodes(PLAYING_NODES) });
        let Some(result) = player.search(&request.with_lines(2).with_distinct_moves(), &GO_ON, |_| {}) else { break };
        let SearchResult { best, others, .. } = &result;
        if best.value.turns_to_win().is_none() && !UNDECIDED.contains(&chances(best.value)) {
            break;
        }
        let stands_alone = others.first().is_none_or(|next| chances(best.value) - chances(next.value) >= STANDS_ALONE);
        let mut cues = if stands_alone { Vec::from_iter(last) } else { Vec::new() };
        if OPEN.contains(&chances(best.value)) {
            for slip in plausible_turns(&mut punisher, &position) {
                if slip.mv != best.turn.mv && is_punished(&mut punisher, &position.after(slip)) {
                    cues.push((position, slip));
                }
            }
        }
        for puzzle in cues.into_iter().filter_map(|cue| Puzzle::after(cue, SECOND_LOOK_NODES)) {
            if found.iter().all(|earlier| earlier.motif != puzzle.motif) {
                found.push(puzzle);
            }
        }
        last = Some((position, best.turn));
        game.play(best.turn);
    }
    found
}

fn plausible_turns(engine: &mut Engine, position: &Position) -> Vec<Turn> {
    let limits = Limits { depth: Some(1), ..Limits::default() };
    let request = SearchRequest::new(GameState::from(*position), limits).with_lines(SLIPS).with_distinct_moves();
    let Some(result) = engine.search(&request, &GO_ON, |_| {}) else { return Vec::new() };
    result.lines().map(|line| line.turn).collect()
}

/// Whether a first look finds a subtle win for the mover of `position`.
fn is_punished(engine: &mut Engine, position: &Position) -> bool {
    let request = SearchRequest::new((*position).into(), Limits::of_nodes(FIRST_LOOK_NODES));
    let Some(line) = engine.best(&request, &GO_ON) else { return false };
    line.value.chances(position.variant().family()) >= WON && is_subtle(position, &line)
}

/// Whether there may be more to `line` than taking a man who hangs.
fn is_subtle(position: &Position, line: &ScoredLine) -> bool {
    let mv = line.turn.mv;
    let board = position.board();
    let is_guarded = !board.attackers(mv.to, !position.mover(), board.occupied()).is_empty();
    line.value.is_win() || position.victim(mv).is_none() || is_guarded || board.towers().has(mv.to)
}
