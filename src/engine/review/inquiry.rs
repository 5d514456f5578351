//! Asking the search what a mistake hangs on: on one reply that it allows, or on one move that it misses.
//!
//! Two lines differ in many things that do not matter. What a turn does is a reason only if no other turn would do.

use std::sync::atomic::AtomicBool;

use super::{comparison::MISTAKE, mistake::TurnPart};
use crate::{
    engine::{Engine, GameState, Limits, Man, ScoredLine, SearchRequest, TurnPurpose, Value},
    rules::{Position, Role, Turn},
};

/// A threat is looked for with one in so many parts of the nodes.
const THREAT_SHARE: u64 = 4;
/// A win that takes more turns than this is no threat that a player could see.
const THREAT_TURNS: u8 = 3;

/// With nothing asked, no turn is known to matter.
#[derive(Clone, Copy, Default)]
pub struct Findings {
    pub reply: KeyTurn,
    /// Unless it has the same move as the mistake.
    pub better: KeyTurn,
}

#[derive(Clone, Copy, Default)]
pub struct KeyTurn {
    /// The share of the mistake's cost that would be lost again by the best other move.
    pub weight: f32,
    /// Of the reply: after the better turn it would be illegal or poor.
    pub is_new: bool,
    /// What its player would win with a second turn at once, and could not in the other line.
    pub threat: Option<Threat>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Threat {
    Mate,
    Man(Man),
}

pub struct Inquiry<'a> {
    pub engine: &'a mut Engine,
    /// Before the mistake.
    pub state: &'a GameState,
    /// For each search.
    pub nodes: u64,
    pub stop: &'a AtomicBool,
}

impl Inquiry<'_> {
    pub fn findings(&mut self, played: &ScoredLine, better: &ScoredLine) -> Findings {
        let family = self.state.position.variant().family();
        let chances = |value: Value| value.chances(family);
        let cost = (chances(better.value) - chances(played.value)).max(MISTAKE);
        let [now, instead] = [played, better].map(|line| self.state.after(line.turn));
        let mut findings = Findings::default();

        if let Some(&reply) = played.replies.first() {
            let regained =
                self.best_unlike(&now, reply).map_or(cost, |other| chances(-other.value) - chances(played.value));
            let is_same = instead.position.victim(reply.mv) == now.position.victim(reply.mv);
            let there = self.best(instead.clone(), self.nodes, |turn| is_same && turn.mv == reply.mv);
            let is_new = there.as_ref().is_none_or(|it| chances(-it.value) - chances(better.value) >= MISTAKE / 2.0);
            let anyway = there.filter(|_| !is_new).map(|it| instead.position.after(it.turn));
            let threat = self.threat(&now.position.after(reply));
            let threat = threat.filter(|&it| anyway.and_then(|position| self.threat(&position)) != Some(it));
            findings.reply = KeyTurn { weight: regained / cost, is_new, threat };
        }
        if TurnPart::between(played.turn, better.turn) == TurnPart::Move {
            let other = self.best_unlike(self.state, better.turn).map_or(played.value, |other| other.value);
            let threat = self.threat(&instead.position).filter(|&it| self.threat(&now.position) != Some(it));
            findings.better =
                KeyTurn { weight: (chances(better.value) - chances(other)) / cost, is_new: false, threat };
        }
        findings
    }

    fn best_unlike(&mut self, state: &GameState, turn: Turn) -> Option<ScoredLine> {
        self.best(state.clone(), self.nodes, |other| TurnPart::between(turn, other) == TurnPart::Move)
    }

    /// Of the player who has just moved.
    fn threat(&mut self, position: &Position) -> Option<Threat> {
        let again = position.without_turn()?;
        let line = self.best(again.into(), self.nodes / THREAT_SHARE, |_| true)?;
        match TurnPurpose::of(&again, &line)? {
            TurnPurpose::Mates(turns) => (turns <= THREAT_TURNS).then_some(Threat::Mate),
            // A man who falls only at the end of a combination does not look threatened on the board.
            TurnPurpose::Takes(man) | TurnPurpose::WinsExchange(man, _) => {
                (man.role != Role::Pawn && man.square == line.turn.mv.to).then_some(Threat::Man(man))
            }
            _ => None,
        }
    }

    fn best(&mut self, state: GameState, nodes: u64, is_candidate: impl Fn(Turn) -> bool) -> Option<ScoredLine> {
        self.engine.best(&SearchRequest::new(state, Limits::of_nodes(nodes)).among(is_candidate), self.stop)
    }
}
