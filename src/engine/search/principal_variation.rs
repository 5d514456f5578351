//! Principal variation search.
//!
//! A turn is searched in up to three steps: the mover picks a move, the mover picks a push, and the pushed pawn's
//! owner picks its promotion. A move that fails is thus dropped after a few pushes, and not once for each.

use smallvec::SmallVec;

use super::{
    hash_table::Bound,
    history::ManToSquare,
    mate_in_one::mate_in_one,
    move_picker::{MovePicker, PickerPhase},
    pruning::{self, MOST_QUIESCENCE_TURNS, MovePruning, StaticEvaluation},
    state::Search,
    window::{NodeResult, SearchWindow},
};
use crate::{
    engine::{Value, exchange, limits::SearchStopped, value::MAX_PLY},
    rules::{BitBoard, Midturn, Move, Position, Push, Square, Turn},
};

/// From this ply on only quiescence is searched, so that its turns still fit within `MAX_PLY`.
const QUIESCENCE_ONLY_PLY: usize = MAX_PLY - MOST_QUIESCENCE_TURNS - 2;
const LEAST_NULL_MOVE_DEPTH: i32 = 2;
const LEAST_INTERNAL_REDUCTION_DEPTH: i32 = 3;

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

/// A turn, and what its search found for the mover.
struct SearchedTurn {
    turn: Turn,
    found: NodeResult,
}

impl Search<'_> {
    /// The value of `position` for its mover.
    pub(super) fn search(
        &mut self,
        position: &Position,
        mut window: SearchWindow,
    ) -> Result<NodeResult, SearchStopped> {
        self.count_node()?;
        let ply = self.stack.ply();
        if position.is_forfeit() {
            return Ok(Value::win_at(ply).into());
        }
        if ply > 0 && self.stack.is_drawn(position) {
            return Ok(Value::DRAW.into());
        }
        let is_candidate =
            |turn: Turn| if ply == 0 { self.candidates.contains(&turn) } else { self.notices(position, turn.mv) };
        // Only principal nodes look for every mate. They are few, and no turn becomes the best without one.
        if window.is_principal
            && let Some(mate) = mate_in_one(position, is_candidate)
        {
            return Ok(NodeResult { value: Value::win_at(ply + 1), line: vec![mate] });
        }
        if window.depth <= 0 || ply >= QUIESCENCE_ONLY_PLY {
            return self.quiesce(position, SearchWindow { depth: 0, ..window }).map(NodeResult::from);
        }
        // Mate distance pruning.
        if Value::win_at(ply + 1) <= window.alpha {
            return Ok(Value::win_at(ply + 1).into());
        }

        let entry = self.memory.hash_table.get(self.stack.key(), ply);
        let may_prune = !window.is_principal;
        if may_prune
            && let Some(entry) = entry
            && i32::from(entry.depth) >= window.depth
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
        if remembered.is_none() && window.depth >= LEAST_INTERNAL_REDUCTION_DEPTH && ply > 0 {
            window.depth -= 1;
        }
        if ply > 0 {
            return self.search_moves(position, window, remembered, standing);
        }
        // The root tries its best turn so far first, and leaves no move out.
        let principal = self.principal.as_ref().and_then(|found| found.line.last().copied());
        self.search_moves(position, window, principal.or(remembered), None)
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
        if window.depth < LEAST_NULL_MOVE_DEPTH || self.stack.follows_pass() {
            return Ok(None);
        }
        // Null move: if even a pass holds, a move will. The push is still made, since it is often the harmful part.
        let Some((push, next)) = self.memory.history.likely_ending(&position.after_pass(), None) else {
            return Ok(None);
        };
        let touched = push.map_or(BitBoard::EMPTY, |push| push.from.bitboard() | push.to.bitboard());
        self.stack.enter(position, &next, touched, None);
        let reduced = SearchWindow { expects_cutoff: true, ..window }.reduced(standing.null_move_reduction(window));
        let reply = self.search(&next, reduced.for_reply());
        self.stack.leave();
        let value = -reply?.value;
        if value < window.beta {
            return Ok(None);
        }
        // A win that follows a pass is not a proved one.
        Ok(Some(if value.is_win() { window.beta } else { value }))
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
        let mut best: Option<SearchedTurn> = None;
        let mut failed = SmallVec::<[Move; 32]>::new();
        let mut tried = 0;
        while let Some(pick) = picker.next(position, &self.memory.history) {
            let mv = pick.mv;
            let is_candidate = ply > 0 || self.candidates.iter().any(|turn| turn.mv == mv);
            if !is_candidate || !self.notices(position, mv) {
                continue;
            }
            // Nothing is left out until some turn is known not to lose, so a forced result is always a true one.
            let may_skip = best.as_ref().is_some_and(|best| !best.found.value.is_loss());
            if may_skip
                && let Some(standing) = standing
                && let Some(skip) = standing.skip(position, pick, tried, window)
            {
                if skip == MovePruning::Quiet {
                    picker.skip_quiet();
                }
                continue;
            }
            let push = best.as_ref().map(|best| best.turn).or(remembered).and_then(|turn| turn.push);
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
            let searched =
                self.scout(window, moved.is_first, reduction, |search, window| search.search_pushes(&moved, window))?;
            tried += 1;

            let value = searched.found.value;
            if ply == 0 && value > window.alpha {
                self.principal = Some(searched.found.clone());
            }
            if best.as_ref().is_none_or(|best| value > best.found.value) {
                best = Some(searched);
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
            if is_quiet {
                failed.push(mv);
            }
            // To know this now saves listing the quiet moves.
            if let Some(standing) = standing
                && !value.is_loss()
                && standing.are_quiet_moves_futile(position, tried, window)
            {
                picker.skip_quiet();
            }
        }

        let Some(SearchedTurn { turn, found }) = best else {
            // There may be moves, of which none was noticed.
            return Ok(match standing {
                Some(standing) if position.has_move() => standing.evaluation.into(),
                _ => Value::of_ended(position, ply).into(),
            });
        };
        // The root may have been asked about only some of its turns.
        if ply > 0 {
            let bound = Bound::of(found.value, first_alpha, window.beta);
            self.remember(position, Some(turn), found.value, bound, window.depth);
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
        mut search: impl FnMut(&mut Self, SearchWindow) -> Result<SearchedTurn, SearchStopped>,
    ) -> Result<SearchedTurn, SearchStopped> {
        if is_first {
            return search(self, window);
        }
        if reduction > 0 {
            let trial = search(self, window.null().reduced(reduction))?;
            if trial.found.value <= window.alpha {
                return Ok(trial);
            }
        }
        // Any other window is null already, so this trial would be the full search.
        if window.is_principal {
            let trial = search(self, window.null())?;
            if trial.found.value <= window.alpha {
                return Ok(trial);
            }
        }
        search(self, window)
    }

    /// The second step of a turn, for the mover.
    fn search_pushes(&mut self, moved: &Moved, mut window: SearchWindow) -> Result<SearchedTurn, SearchStopped> {
        let Moved { mv, arrival, midturn, favourite, is_first, .. } = moved;
        let mut pushes = self.memory.history.pushes(midturn, Some(*arrival), *favourite);
        if self.stack.ply() == 0 {
            pushes.retain(|&mut push| self.candidates.contains(&Turn { mv: *mv, push: Some(push) }));
        }
        let checks = midturn.checking_pushes().len() as usize;
        let mut best = self.search_choices(moved, pushes.first().copied(), window)?;
        for (tried, &push) in pushes.iter().enumerate().skip(1) {
            let best_value = best.found.value;
            window.alpha = window.alpha.max(best_value);
            if window.alpha >= window.beta {
                break;
            }
            let is_late = !best_value.is_loss() && tried > checks;
            if is_late && pruning::is_push_futile(best_value, tried, *is_first, window) {
                break;
            }
            if is_late && self.attention.is_some_and(|attention| !attention.notices_push(push, self.stack.ply())) {
                continue;
            }
            let reduction = if is_late { pruning::late_push_reduction(tried, window) } else { 0 };
            let other = self
                .scout(window, false, reduction, |search, window| search.search_choices(moved, Some(push), window))?;
            if other.found.value > window.alpha {
                self.memory.history.reward_push(midturn.owner(), *arrival, push, &pushes[..tried], window.depth);
            }
            if other.found.value > best_value {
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
    ) -> Result<SearchedTurn, SearchStopped> {
        let Moved { before, mv, midturn, .. } = moved;
        let mut worst = SearchedTurn { turn: Turn { mv: *mv, push }, found: Value::INFINITE.into() };
        for (push, next) in midturn.positions_after(push) {
            let turn = Turn { mv: *mv, push };
            self.stack.enter(before, &next, before.touched_by(turn), Some(*mv));
            let reply = self.search(&next, window.for_reply());
            self.stack.leave();
            let found = -reply?;
            if found.value < worst.found.value {
                window.beta = window.beta.min(found.value);
                worst = SearchedTurn { turn, found };
            }
            if window.beta <= window.alpha {
                break;
            }
        }
        if window.is_principal {
            worst.found.line.push(worst.turn);
        }
        Ok(worst)
    }
}
