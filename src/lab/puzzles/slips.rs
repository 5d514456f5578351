//! Looking for puzzles along a sensible game: in its own positions, and after each slip that a player might make there.

use std::{ops::Range, sync::atomic::AtomicBool};

use super::puzzle::Puzzle;
use crate::{
    engine::{Engine, GameState, Limits, Noise, ScoredLine, SearchRequest, SearchResult, Value, WON},
    lab::game::LabGame,
    rules::{Position, Turn, Variant},
};

const PLAYING_NODES: u64 = 2500;
/// For the first look at a slip, and for the second.
const GLANCE_NODES: [u64; 2] = [1200, 8000];
/// The first moves are misjudged by this much, so that games vary.
const OPENING_BLUR: u16 = 120;
const OPENING_MOVES: u32 = 4;
const MOST_MOVES: u32 = 60;
/// A slip is one of so many moves that look best, with no thought for the reply.
const SLIPS: usize = 5;
/// With such chances a game is still open.
const OPEN: Range<f32> = 0.15..0.85;

static GO_ON: AtomicBool = AtomicBool::new(false);

/// At most one of each motif. None is proved yet.
pub fn puzzles_of_a_game(variant: Variant, seed: u64) -> Vec<Puzzle> {
    let mut game = LabGame::from(Position::start(variant));
    let mut found = Vec::<Puzzle>::new();
    let [mut player, mut punisher] = [(); 2].map(|()| Engine::default());
    let chances = |value: Value| value.chances(variant.family());
    let mut last = None;
    while game.score().is_none() && game.position().move_number() <= MOST_MOVES {
        let position = *game.position();
        let noise = (position.move_number() <= OPENING_MOVES).then_some(Noise { most: OPENING_BLUR, seed });
        let request = SearchRequest::new(game.state(), Limits { noise, ..Limits::of_nodes(PLAYING_NODES) });
        let Some(result) = player.search(&request.with_lines(2).with_distinct_moves(), &GO_ON, |_| {}) else { break };
        let SearchResult { best, others, .. } = &result;
        if best.value.turns_to_win().is_none() && !(0.02..0.98).contains(&chances(best.value)) {
            break;
        }
        let stands_alone = others.first().is_none_or(|next| chances(best.value) - chances(next.value) >= 0.2);
        let mut cues = if stands_alone { Vec::from_iter(last) } else { Vec::new() };
        if OPEN.contains(&chances(best.value)) {
            let slips = plausible_turns(&mut punisher, &position).filter(|slip| slip.mv != best.turn.mv);
            let slips: Vec<_> = slips.collect();
            let is_punished = |&slip: &Turn| {
                let after = position.after(slip);
                let request = SearchRequest::new(after.into(), Limits::of_nodes(GLANCE_NODES[0]));
                punisher
                    .best(&request, &GO_ON)
                    .is_some_and(|line| chances(line.value) >= WON && is_subtle(&after, &line))
            };
            cues.extend(slips.into_iter().filter(is_punished).map(|slip| (position, slip)));
        }
        for puzzle in cues.into_iter().filter_map(|cue| Puzzle::after(cue, GLANCE_NODES[1])) {
            if found.iter().all(|earlier| earlier.motif != puzzle.motif) {
                found.push(puzzle);
            }
        }
        last = Some((position, best.turn));
        game.play(best.turn);
    }
    found
}

fn plausible_turns(engine: &mut Engine, position: &Position) -> impl Iterator<Item = Turn> + use<> {
    let limits = Limits { depth: Some(1), ..Limits::default() };
    let request = SearchRequest::new(GameState::from(*position), limits).with_lines(SLIPS).with_distinct_moves();
    let result = engine.search(&request, &GO_ON, |_| {});
    result.into_iter().flat_map(|result| [result.best].into_iter().chain(result.others)).map(|line| line.turn)
}

/// Whether there may be more to `line` than taking a man who hangs.
fn is_subtle(position: &Position, line: &ScoredLine) -> bool {
    let mv = line.turn.mv;
    let board = position.board();
    let is_guarded = !board.attackers(mv.to, !position.mover(), board.occupied()).is_empty();
    line.value.is_win() || position.victim(mv).is_none() || is_guarded || board.towers().has(mv.to)
}
