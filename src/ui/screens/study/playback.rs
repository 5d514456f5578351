//! Stepping with no key pressed: through the game, or along a line that is played out, and the way back from that.

use std::{iter::successors, time::Duration};

use crate::{
    game::NodeId,
    ui::{commands::Direction, parts::GameBoard},
};

const FASTEST: Duration = Duration::from_millis(125);
const SLOWEST: Duration = Duration::from_secs(8);

pub struct Playback {
    /// The time from one turn to the next.
    pace: Duration,
    /// The time to the next turn, while it runs.
    countdown: Option<Duration>,
    excursion: Option<Excursion>,
}

struct Excursion {
    /// Where the board was before.
    home: NodeId,
    /// From the end of the line back to its start.
    nodes: Vec<NodeId>,
}

impl Playback {
    pub const STOPPED: Self = Self { pace: Duration::from_secs(1), countdown: None, excursion: None };

    pub fn countdown(&self) -> Option<Duration> {
        self.countdown
    }

    /// While it runs.
    pub fn pace(&self) -> Option<Duration> {
        self.countdown.map(|_| self.pace)
    }

    pub fn change_pace(&mut self, faster: Direction) {
        let pace = if faster == Direction::Forward { self.pace / 2 } else { self.pace * 2 };
        self.pace = pace.clamp(FASTEST, SLOWEST);
        self.countdown = self.countdown.map(|countdown| countdown.min(self.pace));
    }

    /// From the end of a line, it starts at the start of the game.
    pub fn play_game(&mut self, board: &mut GameBoard) {
        if board.next().is_none() {
            board.go_to(NodeId::ROOT);
        }
        self.countdown = Some(self.pace);
        self.excursion = None;
    }

    /// Plays the last `turns` on the way to `end`.
    pub fn play_out(&mut self, board: &mut GameBoard, end: NodeId, turns: usize) {
        let home = board.at();
        let nodes: Vec<_> = board.tree().ancestry(end).take(turns + 1).collect();
        board.go_to(nodes.last().copied().unwrap_or(end));
        self.countdown = (turns > 0).then_some(self.pace);
        self.excursion = Some(Excursion { home, nodes });
    }

    pub fn pause(&mut self) {
        self.countdown = None;
    }

    /// Also forgets the line, which may be gone.
    pub fn stop(&mut self) {
        self.countdown = None;
        self.excursion = None;
    }

    fn excursion(&self, board: &GameBoard) -> Option<&Excursion> {
        self.excursion.as_ref().filter(|excursion| excursion.nodes.contains(&board.at()))
    }

    /// Where the board was before it left the game for a line, if it has.
    pub fn home(&self, board: &GameBoard) -> Option<NodeId> {
        let tree = board.tree();
        let at = board.at();
        if let Some(excursion) = self.excursion(board)
            && excursion.home != at
        {
            return Some(excursion.home);
        }
        // The outermost fork is in the main line.
        let fork_above = |&node: &NodeId| tree.parent(tree.variation_start(node)?);
        successors(fork_above(&at), fork_above).last()
    }

    fn next(&self, board: &GameBoard) -> Option<NodeId> {
        match self.excursion(board) {
            Some(line) => line.nodes.iter().copied().take_while(|&node| node != board.at()).last(),
            None => board.next(),
        }
    }

    /// Says whether that has played a turn.
    pub fn pass_time(&mut self, time: Duration, board: &mut GameBoard) -> bool {
        self.countdown = self.countdown.map(|countdown| countdown.saturating_sub(time));
        let is_due = self.countdown == Some(Duration::ZERO);
        if is_due {
            board.go_to(self.next(board).unwrap_or(board.at()));
            self.countdown = self.next(board).map(|_| self.pace);
        }
        is_due
    }
}
