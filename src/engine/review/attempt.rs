//! Judging a turn that is tried in an exercise, and is not the answer that was written down.

use std::sync::atomic::AtomicBool;

use super::{
    examiner::{Examiner, REVIEW_NODES},
    mark::{WON, loss, mark},
    mistake::TurnPart,
};
use crate::{
    engine::{
        Engine, GameState, Limits, ScoredLine, SearchRequest, Value,
        prover::{MOST_PROVED_TURNS, WinProver, plies_of_win},
    },
    game::{NodeId, Tree},
    rules::{Position, Turn},
};

const SEARCH_NODES: u64 = 200_000;
/// A safeguard: no bundled puzzle needs a tenth of this.
const PROOF_NODES: u64 = 60_000_000;
/// How many single turns of a refutation are shown, unless it forces a result.
const REFUTATION_TURNS: usize = 4;
/// A turn is as good as the best if it gives up no more than this share of a point.
const NEXT_TO_NOTHING: f32 = 0.05;
/// A great lead hardly shows in the chances, so it may also lose no more than one in so many parts of it.
const LEAD_PARTS: i32 = 4;
/// So many hundredths of a pawn may be lost however small the lead is.
const SLACK: i32 = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttemptVerdict {
    pub merit: AttemptMerit,
    /// It starts with the turn that was tried, and has the promotion that a pushed pawn's owner would choose.
    pub line: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptMerit {
    /// By force, within a few turns, and as fast as any.
    Wins,
    /// It gives up next to nothing.
    AsGood,
    WinsLater,
    /// The position is still won, but there was more to be had.
    StaysWon,
    /// No mistake, but there was better.
    Harmless,
    Fails(TurnPart),
}

/// In how many turns `answer` wins, if it ends the game soon and no other defence holds out longer.
pub fn proved_win(position: &Position, answer: &ScoredLine, stop: &AtomicBool) -> Option<u8> {
    let mut prover = WinProver::new(Limits::of_nodes(PROOF_NODES), stop);
    let turns = answer.value.turns_to_win().filter(|&turns| turns <= MOST_PROVED_TURNS)?;
    let wins = prover.wins(position, answer.turn.movers_part(), plies_of_win(position, turns)).ok()?;
    wins.then_some(turns)
}

/// For a mistake that is tried again: a turn fails only if a review would mark it.
pub fn judge_retry(engine: &mut Engine, position: Position, tried: Turn, stop: &AtomicBool) -> Option<AttemptVerdict> {
    let turn = match tried.push.filter(|push| push.promotes()) {
        Some(push) => {
            engine.choose_promotion(&position.into(), tried.mv, push, Limits::of_nodes(SEARCH_NODES), stop)?
        }
        None => tried,
    };
    let mut tree = Tree::new(position);
    let line = [NodeId::ROOT, tree.add(NodeId::ROOT, turn)];
    Some(match Examiner::new(&tree, &line, REVIEW_NODES, stop).verdict(0).mistake {
        Some(mistake) => {
            AttemptVerdict { merit: AttemptMerit::Fails(mistake.part()), line: mistake.punishment.turns().to_vec() }
        }
        None => AttemptVerdict { merit: AttemptMerit::AsGood, line: vec![turn] },
    })
}

/// For an exercise that has an `answer` of its own.
pub fn judge_attempt(
    engine: &mut Engine,
    state: GameState,
    answer: &ScoredLine,
    tried: Turn,
    stop: &AtomicBool,
) -> Option<AttemptVerdict> {
    let position = *state.position();
    let part = TurnPart::between(tried, answer.turn);
    // Where only the push or the stones are wrong, to say so helps more than that the game is still won.
    let shortfall = |value: Value, otherwise| {
        if value.is_win() {
            AttemptMerit::WinsLater
        } else if part == TurnPart::Move && value.chances(position.variant().family()) >= WON {
            AttemptMerit::StaysWon
        } else {
            otherwise
        }
    };
    let mut trial = Trial { engine, state, tried: tried.movers_part(), stop };
    match proved_win(&position, answer, stop).and_then(|turns| trial.prove(turns)) {
        Some(Proof::Win(line)) => return Some(AttemptVerdict { merit: AttemptMerit::Wins, line }),
        Some(Proof::Defence(value, line)) => {
            return Some(AttemptVerdict { merit: shortfall(value, AttemptMerit::Fails(part)), line });
        }
        None => {}
    }
    let (best, line) = trial.compare()?;
    let value = line.value;
    let is_as_fast = wins_as_fast(value, best) || wins_as_fast(value, answer.value);
    let merit = if mark(&position, best, value).is_some() {
        shortfall(value, AttemptMerit::Fails(part))
    } else if is_as_fast && value.turns_to_win() <= Some(MOST_PROVED_TURNS) {
        AttemptMerit::Wins
    } else if is_as_fast || (!value.is_win() && is_nearly_as_good(&position, value, best)) {
        AttemptMerit::AsGood
    } else {
        shortfall(value, AttemptMerit::Harmless)
    };
    let shown = if merit == AttemptMerit::Wins || value.is_loss() { usize::MAX } else { REFUTATION_TURNS };
    Some(AttemptVerdict { merit, line: line.turns().take(shown).collect() })
}

fn wins_as_fast(value: Value, other: Value) -> bool {
    match (value.turns_to_win(), other.turns_to_win()) {
        (Some(turns), Some(other_turns)) => turns <= other_turns,
        _ => false,
    }
}

fn is_nearly_as_good(position: &Position, value: Value, best: Value) -> bool {
    let lead_to_spare = (best.hundredths().abs() / LEAD_PARTS).max(SLACK);
    let keeps_lead = best.hundredths() - value.hundredths() <= lead_to_spare;
    keeps_lead && loss(position, best, value) <= NEXT_TO_NOTHING
}

/// The searches about one turn that is tried.
struct Trial<'a> {
    engine: &'a mut Engine,
    state: GameState,
    tried: Turn,
    stop: &'a AtomicBool,
}

enum Proof {
    Win(Vec<Turn>),
    /// What the turn is worth instead, and the turn with a reply that holds out.
    Defence(Value, Vec<Turn>),
}

impl Trial<'_> {
    fn request(state: &GameState) -> SearchRequest {
        let limits = Limits::of_nodes(SEARCH_NODES);
        SearchRequest { proof: limits, ..SearchRequest::new(state.clone(), limits) }
    }

    fn line(&mut self) -> Option<ScoredLine> {
        self.engine.best(&Self::request(&self.state).among(|turn| turn == self.tried), self.stop)
    }

    /// What the best turn is worth, and the line of the one that is tried.
    fn compare(&mut self) -> Option<(Value, ScoredLine)> {
        let best = self.engine.best(&Self::request(&self.state), self.stop)?;
        let line = if best.turn.movers_part() == self.tried { best.clone() } else { self.line()? };
        Some((best.value.max(line.value), line))
    }

    /// Whether the turn wins in `turns`, with nothing left out. The search only picks the most telling of the defences.
    fn prove(&mut self, turns: u8) -> Option<Proof> {
        let position = *self.state.position();
        let mut prover = WinProver::new(Limits::of_nodes(PROOF_NODES), self.stop);
        let plies = plies_of_win(&position, turns);
        if let Some(line) = prover.quickest_win(&position, &[self.tried], plies).ok()? {
            return Some(Proof::Win(line.shown()));
        }
        let line = self.line()?;
        let after = self.state.after(line.turn);
        let mut reply = line.replies.first().copied();
        let mut defences = Self::request(&after);
        while let Some(turn) = reply.map(Turn::movers_part)
            && !prover.survives(after.position(), turn, plies - 1).ok()?
        {
            defences = defences.among(|other| other != turn);
            reply = self.engine.best(&defences, self.stop).map(|line| line.turn);
        }
        Some(Proof::Defence(line.value, [line.turn].into_iter().chain(reply).collect()))
    }
}
