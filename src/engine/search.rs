//! Alpha-beta.
//!
//! A turn is searched in up to three steps: the mover picks a move, the mover picks a push, and the pushed pawn's
//! owner picks its promotion. A move that fails is thus dropped after a few pushes, and not once for each.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

use super::{
    Effort, Situation, Value,
    evaluate::Evaluator,
    ordering::{MoveStack, Ordering},
    table::{Bound, Entry, Table},
    value::MAX_PLY,
};
use crate::rules::{Midturn, Position, Push, Square, Turn};

/// Roughly, to size the table.
const NODES_PER_MILLISECOND: u64 = 3000;

/// A limit was met, and the values under way mean nothing.
pub(super) struct Stopped;

/// Where in the tree a search is, and which values still matter there.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Value,
    pub beta: Value,
    pub depth: i32,
    pub ply: usize,
}

impl Window {
    /// Only asks whether `alpha` can be beaten, which is much quicker than to say by how much.
    fn probe(self, reduction: i32) -> Self {
        Self { beta: self.alpha + 1, depth: self.depth - reduction, ..self }
    }

    fn is_probe(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// As the opponent sees it, a turn later.
    pub fn passed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth - 1, ply: self.ply + 1 }
    }
}

pub(super) struct Search<'a> {
    pub root: Position,
    pub effort: Effort,
    pub deadline: Option<Instant>,
    stop: &'a AtomicBool,
    pub nodes: u64,
    /// While this is set, no line is left out and only a forced result counts.
    pub is_proving: bool,
    /// The keys of the positions before the one being searched, from the start of the game.
    pub path: Vec<u64>,
    pub best: Option<(Turn, Value)>,
    pub table: Table,
    pub evaluator: Evaluator,
    pub ordering: Ordering,
    pub moves: MoveStack,
}

impl<'a> Search<'a> {
    pub fn new(situation: &Situation, effort: Effort, stop: &'a AtomicBool) -> Self {
        let by_time = effort.time.map(|time| (time.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND));
        let by_depth = effort.depth.map(|depth| 8_u64.saturating_pow(u32::from(depth) + 1));
        Self {
            root: situation.position,
            effort,
            deadline: effort.time.and_then(|time| Instant::now().checked_add(time)),
            stop,
            nodes: 0,
            is_proving: false,
            path: situation.history.clone(),
            best: None,
            table: Table::for_nodes([by_time, by_depth, effort.nodes].into_iter().flatten().min().unwrap_or(u64::MAX)),
            evaluator: Evaluator::new(situation.position.variant(), effort),
            ordering: Ordering::new(),
            moves: MoveStack::default(),
        }
    }

    pub fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let is_due = || self.stop.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let is_spent = self.effort.nodes.is_some_and(|most| self.nodes > most);
        if is_spent || self.nodes.is_multiple_of(512) && is_due() { Err(Stopped) } else { Ok(()) }
    }

    /// A position that has stood before can be made to stand again, so its first repetition counts as the draw.
    fn is_drawn(&self, position: &Position, key: u64) -> bool {
        let mut earlier = self.path.iter().rev().skip(1).step_by(2).take(50);
        earlier.any(|&other| other == key) || position.automatic_draw(1).is_some() && position.has_move()
    }

    /// The value of `position` for its mover.
    pub fn search(&mut self, position: &Position, mut window: Window) -> Result<Value, Stopped> {
        self.count_node()?;
        let ply = window.ply;
        if position.is_forfeit() {
            return Ok(Value::win_at(ply));
        }
        let key = position.key();
        if ply > 0 && self.is_drawn(position, key) {
            return Ok(Value::DRAW);
        }
        if window.depth <= 0 || ply >= MAX_PLY / 2 {
            return if self.is_proving {
                Ok(Value::of_ended(position, ply))
            } else {
                self.quiesce(position, Window { depth: 0, ..window })
            };
        }
        if Value::win_at(ply + 1) <= window.alpha {
            return Ok(window.alpha);
        }

        let entry = self.table.get(key, ply);
        let may_cut = !self.is_proving && window.is_probe() && ply > 0;
        if let Some(entry) = entry.filter(|_| may_cut)
            && i32::from(entry.depth) >= window.depth
            && entry.settles(window.alpha, window.beta)
        {
            return Ok(entry.value);
        }
        self.path.push(key);
        let in_check = position.in_check();
        let standing = (may_cut && !in_check).then(|| self.evaluator.evaluate(position));
        let value = match standing.map_or(Ok(None), |standing| self.shortcut(position, standing, window))? {
            Some(value) => value,
            None => {
                window.depth += i32::from(in_check && !self.is_proving && ply > 0);
                let remembered = self.best.filter(|_| ply == 0).map(|(turn, _)| turn).or(entry.map(|entry| entry.turn));
                self.search_moves(position, window, remembered, standing)?
            }
        };
        self.path.pop();
        Ok(value)
    }

    /// A value for a position that stands so well that it needs no full search.
    fn shortcut(&mut self, position: &Position, standing: Value, window: Window) -> Result<Option<Value>, Stopped> {
        if standing < window.beta || window.beta.is_loss() {
            return Ok(None);
        }
        if window.depth <= 3 && standing + -90 * window.depth >= window.beta {
            return Ok(Some(standing));
        }
        // If even passing holds, a move will. That fails when every move hurts, as it may with few men.
        if window.depth >= 2 && Evaluator::can_afford_to_pass(position) {
            let reduced = Window { depth: window.depth - 2 - window.depth / 4, ..window };
            let value = -self.search(&position.after_pass(), reduced.passed())?;
            return Ok((value >= window.beta).then_some(value.min(Value::BEST_GUESS)));
        }
        Ok(None)
    }

    /// The first step of a turn. `standing` is given where moves that look hopeless may be left out.
    fn search_moves(
        &mut self,
        position: &Position,
        mut window: Window,
        remembered: Option<Turn>,
        standing: Option<Value>,
    ) -> Result<Value, Stopped> {
        let Window { alpha: first_alpha, depth, ply, .. } = window;
        let first = self.moves.0.len();
        position.for_each_move(|mv| {
            self.moves.0.push((self.ordering.priority(position, mv, remembered.map(|turn| turn.mv), ply), mv));
        });

        if ply == 0 && self.moves.0.len() > 1 {
            self.moves
                .0
                .retain(|&(_, mv)| self.effort.without != Some(mv) && self.effort.only.is_none_or(|only| only == mv));
        }

        let mut best: Option<(Value, Turn)> = None;
        let mut tried = 0;
        while let Some((priority, mv)) = self.moves.select(first + tried) {
            let is_late = Ordering::is_ordinary(priority) && !self.is_proving && best.is_some_and(|it| !it.0.is_loss());
            let is_hopeless = |standing: Value| {
                tried as i32 > 3 + 2 * depth * depth || depth <= 3 && standing + 110 * depth <= window.alpha
            };
            if is_late && standing.is_some_and(is_hopeless) {
                break;
            }
            let midturn = position.after_move(mv);
            let favourite = best.map(|(_, turn)| turn).or(remembered).and_then(|turn| turn.push).map(|push| push.from);
            let gives_check = || !midturn.board().checkers(midturn.owner()).is_empty();
            let reduction = if is_late && !gives_check() { reduction(depth, tried) } else { 0 };
            let (value, push) = self.scout(window, best.is_none(), reduction, |search, window| {
                search.search_pushes(&midturn, window, favourite)
            })?;

            let turn = Turn { mv, push };
            best = best.filter(|&(best, _)| best >= value).or(Some((value, turn)));
            if value > window.alpha {
                window.alpha = value;
                self.best = if ply == 0 { Some((turn, value)) } else { self.best };
            }
            if value >= window.beta {
                let failed = self.moves.0[first..first + tried].iter().map(|&(_, mv)| mv);
                self.ordering.reward(position, mv, failed, depth, ply);
                break;
            }
            tried += 1;
        }
        self.moves.0.truncate(first);

        let Some((value, turn)) = best else { return Ok(Value::of_ended(position, ply)) };
        let bound = match value {
            _ if value >= window.beta => Bound::AtLeast,
            _ if value > first_alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        // A proof's values say nothing of who stands better, so it stores them at a depth that no search trusts.
        let depth = if self.is_proving { 0 } else { depth as u8 };
        self.table.put(position.key(), ply, Entry { turn, value, depth, bound });
        Ok(value)
    }

    /// Searches one choice of several. All but the first are expected to fail, and get a full search only if a
    /// cheap one, less deep by `reduction`, says otherwise.
    fn scout<T>(
        &mut self,
        window: Window,
        is_first: bool,
        reduction: i32,
        mut search: impl FnMut(&mut Self, Window) -> Result<(Value, T), Stopped>,
    ) -> Result<(Value, T), Stopped> {
        if !is_first && (reduction > 0 || !window.is_probe()) {
            let found = search(self, window.probe(reduction))?;
            if found.0 <= window.alpha {
                return Ok(found);
            }
        }
        search(self, window)
    }

    /// The second step of a turn, for the mover.
    fn search_pushes(
        &mut self,
        midturn: &Midturn,
        mut window: Window,
        favourite: Option<Square>,
    ) -> Result<(Value, Option<Push>), Stopped> {
        if let Some(next) = midturn.without_push() {
            return Ok((-self.search(next, window.passed())?, None));
        }
        let pushes = self.ordering.pushes(midturn, favourite);
        let mut best = (-Value::INFINITE, None);
        for (tried, &push) in pushes.iter().enumerate() {
            let is_late = !self.is_proving && !best.0.is_loss();
            // One push seldom differs from another by much, and never by much that a shallow search can see.
            let is_hopeless = tried as i32 > window.depth || best.0 + 150 * window.depth < window.alpha;
            if is_late && window.ply > 0 && window.is_probe() && is_hopeless {
                break;
            }
            let reduction = if is_late { reduction(window.depth, 2 * tried + 1) } else { 0 };
            let (value, push) = self
                .scout(window, tried == 0, reduction, |search, window| search.search_choices(midturn, push, window))?;
            if value > best.0 {
                best = (value, Some(push));
            }
            if value > window.alpha {
                window.alpha = value;
                self.ordering.reward_push(midturn.owner(), push, &pushes[..tried], window.depth);
            }
            if value >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    /// The third step: the pawn's owner makes whichever choice is worst for the mover.
    fn search_choices(&mut self, midturn: &Midturn, push: Push, mut window: Window) -> Result<(Value, Push), Stopped> {
        let mut worst = (Value::INFINITE, push);
        for choice in push.choices() {
            let value = -self.search(&midturn.after_push(choice), window.passed())?;
            if value < worst.0 {
                worst = (value, choice);
                window.beta = window.beta.min(value);
            }
            if value <= window.alpha {
                break;
            }
        }
        Ok(worst)
    }
}

/// How much less deep to look at a choice that comes after `tried` others.
fn reduction(depth: i32, tried: usize) -> i32 {
    let log = |number: u32| number.max(1).ilog2() as i32;
    ((log(depth as u32) * log(tried as u32 + 1) + 1) / 3).min(depth - 1)
}
