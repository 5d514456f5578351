//! Principal variation search.
//!
//! A turn is searched in up to three steps: the mover picks a move, the mover picks a push, and the pushed pawn's
//! owner picks its promotion. A move that fails is thus dropped after a few pushes, and not once for each.

mod correction;
mod hash_table;
mod history;
mod iterative_deepening;
mod mate_in_one;
mod move_picker;
mod pruning;
mod quiescence;
mod stack;
mod window;

use smallvec::SmallVec;

pub(super) use self::iterative_deepening::deepen;
use self::{
    correction::Corrections,
    hash_table::{Bound, HashEntry, HashTable},
    history::{HistoryTables, ManToSquare},
    mate_in_one::mate_in_one,
    move_picker::{MovePicker, PickerPhase},
    pruning::{MovePruning, StaticEvaluation},
    stack::SearchStack,
    window::{NodeResult, SearchWindow},
};
use super::{
    Value,
    attention::Attention,
    exchange,
    limits::{NodeCounter, SearchStopped},
    value::MAX_PLY,
};
use crate::rules::{BitBoard, Midturn, Move, Position, Push, Square, Turn};

/// What one search leaves for the next.
#[derive(Default)]
pub(super) struct SearchMemory {
    hash_table: HashTable,
    history: HistoryTables,
    corrections: Corrections,
}

struct Search<'a> {
    memory: &'a mut SearchMemory,
    counter: NodeCounter<'a>,
    stack: SearchStack,
    attention: Option<Attention>,
    /// The turns that may be played at the root.
    candidates: Vec<Turn>,
    /// The best line from the root so far, which outlives a search that is stopped.
    principal: Option<NodeResult>,
    /// The first depth is always finished, so that there is an answer.
    may_stop: bool,
}

/// A move that has been made, with its push still to come.
struct Moved<'a> {
    before: &'a Position,
    mv: Move,
    arrival: ManToSquare,
    midturn: Midturn,
    /// The pawn whose push went best with other moves.
    favourite: Option<Square>,
    is_first: bool,
}

impl Search<'_> {
    fn count_node(&mut self) -> Result<(), SearchStopped> {
        self.counter.count_node().or_else(|stopped| if self.may_stop { Err(stopped) } else { Ok(()) })
    }

    /// At the root, the candidates are only those that were noticed.
    fn notices(&self, position: &Position, mv: Move) -> bool {
        let ply = self.stack.ply();
        ply == 0 || self.attention.is_none_or(|attention| attention.notices(position, mv, self.stack.last_move(), ply))
    }

    /// The value of `position` for its mover.
    fn search(&mut self, position: &Position, mut window: SearchWindow) -> Result<NodeResult, SearchStopped> {
        self.count_node()?;
        let ply = self.stack.ply();
        if position.is_forfeit() {
            return Ok(Value::win_at(ply).into());
        }
        if ply > 0 && self.stack.is_drawn(position) {
            return Ok(Value::DRAW.into());
        }
        // A turn becomes the best only by way of such a node, and there are few of them.
        if window.is_principal
            && let Some(mate) = mate_in_one(position, |turn| {
                if ply == 0 { self.candidates.contains(&turn) } else { self.notices(position, turn.mv) }
            })
        {
            return Ok(NodeResult { value: Value::win_at(ply + 1), line: vec![mate] });
        }
        if window.depth <= 0 || ply >= MAX_PLY - quiescence::MOST_TURNS - 2 {
            return self.quiesce(position, SearchWindow { depth: 0, ..window }).map(NodeResult::from);
        }
        // Mate distance pruning.
        if Value::win_at(ply + 1) <= window.alpha {
            return Ok(Value::win_at(ply + 1).into());
        }

        let entry = self.memory.hash_table.get(self.stack.key(), ply);
        let may_prune = !window.is_principal;
        if let Some(entry) = entry.filter(|entry| may_prune && i32::from(entry.depth) >= window.depth)
            && entry.settles(window.alpha, window.beta)
        {
            return Ok(entry.value.into());
        }
        let standing = (!position.in_check()).then(|| StaticEvaluation {
            evaluation: self.evaluate(position, entry),
            is_improving: self.stack.is_improving(),
        });
        match standing {
            Some(standing) if may_prune => {
                if let Some(value) = self.prune(position, standing, window)? {
                    return Ok(value.into());
                }
            }
            // Check extension.
            None if ply > 0 => window.depth += 1,
            _ => {}
        }
        // Internal iterative reduction: a position that no search has met is unlikely to matter.
        let remembered = entry.and_then(|entry| entry.turn);
        if remembered.is_none() && window.depth >= 3 && ply > 0 {
            window.depth -= 1;
        }
        let principal = self.principal.as_ref().filter(|_| ply == 0).and_then(|found| found.line.last().copied());
        self.search_moves(position, window, principal.or(remembered), standing.filter(|_| ply > 0))
    }

    /// The best guess at the value of a position that is not in check, with no search.
    fn evaluate(&mut self, position: &Position, entry: Option<HashEntry>) -> Value {
        let evaluation = self.stack.evaluate(position, entry.map(|entry| entry.evaluation));
        let corrected = self.memory.corrections.correct(position, evaluation);
        entry.map_or(corrected, |entry| entry.refine(corrected))
    }

    /// Keeps what a search of the last position has found.
    fn remember(&mut self, position: &Position, turn: Option<Turn>, value: Value, bound: Bound, depth: i32) {
        let evaluation = self.stack.evaluation();
        let entry = HashEntry { turn, value, evaluation: evaluation.unwrap_or(Value::DRAW), depth: depth as u8, bound };
        self.memory.hash_table.put(self.stack.key(), self.stack.ply(), entry);
        // What a capture wins is no error of the evaluation.
        let is_quiet = || bound == Bound::AtMost || turn.is_none_or(|turn| exchange::gain(position, turn.mv) == 0);
        if depth > 0
            && is_quiet()
            && let Some(evaluation) = evaluation
        {
            let expected = self.memory.corrections.correct(position, evaluation);
            if entry.refine(expected) == value {
                self.memory.corrections.learn(position, expected, value, depth);
            }
        }
    }

    /// A value for a position that stands so well, or so badly, that it needs no full search.
    fn prune(
        &mut self,
        position: &Position,
        standing: StaticEvaluation,
        window: SearchWindow,
    ) -> Result<Option<Value>, SearchStopped> {
        if standing.is_hopeless(position, window) {
            let value = self.quiesce(position, SearchWindow { depth: 0, ..window })?;
            return Ok((value <= window.alpha).then_some(value));
        }
        if standing.evaluation < window.beta || window.beta.is_loss() || pruning::risks_zugzwang(position) {
            return Ok(None);
        }
        if standing.is_reverse_futile(window) {
            return Ok(Some(standing.evaluation));
        }
        if window.depth < 2 || self.stack.follows_pass() {
            return Ok(None);
        }
        // Null move: if even a pass holds, a move will. The push is still made, since it is often the harmful part.
        let Some((push, next)) = self.memory.history.likely_ending(&position.after_pass(), None) else {
            return Ok(None);
        };
        let touched = push.map_or(BitBoard::EMPTY, |push| push.from.bitboard() | push.to.bitboard());
        self.stack.enter(position, &next, touched, None);
        let reply = self.search(
            &next,
            SearchWindow { expects_cutoff: true, ..window }.reduced(standing.null_move_reduction(window)).for_reply(),
        );
        self.stack.leave();
        let value = -reply?.value;
        Ok((value >= window.beta).then_some(if value.is_win() { window.beta } else { value }))
    }

    /// The first step of a turn. With no `standing`, no move is left out.
    fn search_moves(
        &mut self,
        position: &Position,
        mut window: SearchWindow,
        remembered: Option<Turn>,
        standing: Option<StaticEvaluation>,
    ) -> Result<NodeResult, SearchStopped> {
        let first_alpha = window.alpha;
        let ply = self.stack.ply();
        let recent = self.stack.recent();
        let mut picker = MovePicker::new(remembered.map(|turn| turn.mv), self.memory.history.killers[ply], recent);
        picker.favour_checks(position);
        let mut best: Option<(Turn, NodeResult)> = None;
        let mut failed = SmallVec::<[Move; 32]>::new();
        let mut tried = 0;
        while let Some(pick) = picker.next(position, &self.memory.history) {
            let mv = pick.mv;
            if ply == 0 && self.candidates.iter().all(|turn| turn.mv != mv) || !self.notices(position, mv) {
                continue;
            }
            // Nothing is left out until some turn is known not to lose, so a forced result is always a true one.
            let may_skip = best.as_ref().is_some_and(|(_, found)| !found.value.is_loss());
            if let Some(skip) =
                standing.filter(|_| may_skip).and_then(|standing| standing.skip(position, pick, tried, window))
            {
                if skip == MovePruning::Quiet {
                    picker.skip_quiet();
                }
                continue;
            }
            let push = best.as_ref().map(|(turn, _)| *turn).or(remembered).and_then(|turn| turn.push);
            let arrival = ManToSquare::of(position, mv);
            let midturn = position.after_move(mv);
            let moved = Moved {
                before: position,
                mv,
                arrival,
                midturn,
                favourite: push.map(|push| push.from),
                is_first: tried == 0,
            };
            let reduction = pruning::late_move_reduction(position, &moved.midturn, pick, tried, window);
            let (turn, found) =
                self.scout(window, moved.is_first, reduction, |it, window| it.search_pushes(&moved, window))?;
            tried += 1;

            let value = found.value;
            if ply == 0 && value > window.alpha {
                self.principal = Some(found.clone());
            }
            if best.as_ref().is_none_or(|(_, best)| value > best.value) {
                best = Some((turn, found));
            }
            let is_quiet = pick.phase == PickerPhase::Quiet || exchange::gain(position, mv) == 0;
            if value >= window.beta {
                if is_quiet {
                    self.memory.history.killers[ply] = Some(mv);
                    self.memory.history.reward(position, mv, &failed, recent, window.depth);
                }
                break;
            }
            window.alpha = window.alpha.max(value);
            failed.extend(is_quiet.then_some(mv));
            // To know this now saves listing the quiet moves.
            if standing.is_some_and(|it| !value.is_loss() && it.are_quiet_moves_futile(position, tried, window)) {
                picker.skip_quiet();
            }
        }

        let Some((turn, found)) = best else {
            // There may be moves, of which none was noticed.
            return Ok(match standing {
                Some(standing) if position.has_move() => standing.evaluation.into(),
                _ => Value::of_ended(position, ply).into(),
            });
        };
        // The root may have been asked about only some of its turns.
        if ply > 0 {
            self.remember(
                position,
                Some(turn),
                found.value,
                Bound::of(found.value, first_alpha, window.beta),
                window.depth,
            );
        }
        Ok(found)
    }

    /// Searches one choice of several. All but the first are expected to fail, and get a full search only if a
    /// cheap one, less deep by `reduction`, says otherwise.
    fn scout(
        &mut self,
        window: SearchWindow,
        is_first: bool,
        reduction: i32,
        mut search: impl FnMut(&mut Self, SearchWindow) -> Result<(Turn, NodeResult), SearchStopped>,
    ) -> Result<(Turn, NodeResult), SearchStopped> {
        let trials = [(reduction > 0).then_some(reduction), window.is_principal.then_some(0)];
        for reduction in trials.into_iter().flatten().filter(|_| !is_first) {
            let trial = search(self, window.null().reduced(reduction))?;
            if trial.1.value <= window.alpha {
                return Ok(trial);
            }
        }
        search(self, window)
    }

    /// The second step of a turn, for the mover.
    fn search_pushes(&mut self, moved: &Moved, mut window: SearchWindow) -> Result<(Turn, NodeResult), SearchStopped> {
        let Moved { mv, arrival, midturn, favourite, is_first, .. } = moved;
        let is_root = self.stack.ply() == 0;
        let mut pushes = self.memory.history.pushes(midturn, Some(*arrival), *favourite);
        pushes.retain(|&mut push| !is_root || self.candidates.contains(&Turn { mv: *mv, push: Some(push) }));
        let checks = midturn.checking_pushes().len() as usize;
        let mut best = self.search_choices(moved, pushes.first().copied(), window)?;
        for (tried, &push) in pushes.iter().enumerate().skip(1) {
            window.alpha = window.alpha.max(best.1.value);
            let is_late = !best.1.value.is_loss() && tried > checks;
            if window.alpha >= window.beta || is_late && pruning::is_push_futile(best.1.value, tried, *is_first, window)
            {
                break;
            }
            if is_late && self.attention.is_some_and(|attention| !attention.notices_push(push, self.stack.ply())) {
                continue;
            }
            let reduction = if is_late { pruning::late_push_reduction(tried, window) } else { 0 };
            let other = self
                .scout(window, false, reduction, |search, window| search.search_choices(moved, Some(push), window))?;
            if other.1.value > window.alpha {
                self.memory.history.reward_push(midturn.owner(), *arrival, push, &pushes[..tried], window.depth);
            }
            if other.1.value > best.1.value {
                best = other;
            }
        }
        Ok(best)
    }

    /// The third step: the pawn's owner makes whichever choice is worst for the mover.
    fn search_choices(
        &mut self,
        moved: &Moved,
        push: Option<Push>,
        mut window: SearchWindow,
    ) -> Result<(Turn, NodeResult), SearchStopped> {
        let Moved { before, mv, midturn, .. } = moved;
        let mut worst = (Turn { mv: *mv, push }, NodeResult::from(Value::INFINITE));
        for (push, next) in midturn.outcomes(push) {
            let turn = Turn { mv: *mv, push };
            self.stack.enter(before, &next, before.touched_by(turn), Some(*mv));
            let reply = self.search(&next, window.for_reply());
            self.stack.leave();
            let found = -reply?;
            if found.value < worst.1.value {
                window.beta = window.beta.min(found.value);
                worst = (turn, found);
            }
            if window.beta <= window.alpha {
                break;
            }
        }
        if window.is_principal {
            worst.1.line.push(worst.0);
        }
        Ok(worst)
    }
}
