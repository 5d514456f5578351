//! Finding puzzles in careless games of the engine against itself.

use std::{collections::BTreeMap, sync::atomic::AtomicBool};

use anyhow::Result;
use clap::Args;

use super::{game::LabGame, motif::Motif, proof::prove};
use crate::{
    engine::{
        Engine, Limits, MOST_PROVED_TURNS, Noise, ScoredLine, SearchRequest, WinProver, evaluation::material,
        plies_of_win,
    },
    game::{Game, NodeId, Tag, Tags, Tree},
    language::say,
    record::to_pgn,
    rules::{Position, Turn, Variant},
};

const PLAYING_NODES: u64 = 600;
/// Careless play comes to quick wins while the game is still close.
const BLUR: u16 = 250;
const PROOF_NODES: u64 = 40_000_000;
/// With a greater lead in material, in hundredths of a pawn, any turn would do and nothing is at stake.
const MOST_LEAD: i32 = 1000;
/// The others say nothing about a puzzle, and would be half of what goes into the binary.
const NEEDED_TAGS: [Tag; 4] = [Tag::Event, Tag::Variant, Tag::Fen, Tag::Motif];

#[derive(Args)]
pub struct FindPuzzlesArgs {
    variant: Variant,
    games: u64,
    /// The most puzzles of one motif and one length
    #[arg(long, default_value_t = 12)]
    each: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

struct Puzzle {
    start: Position,
    line: Vec<Turn>,
}

/// By the solver's turns, and by motif.
type Found = BTreeMap<(u8, Motif), Vec<Puzzle>>;

impl FindPuzzlesArgs {
    pub fn run(self) -> Result<()> {
        let (mut rng, mut found) = (fastrand::Rng::with_seed(self.seed), Found::new());
        for _ in 0..self.games {
            // Two puzzles from one game would give each other away.
            for (start, turn) in self.wins_of_a_game(&mut rng) {
                if self.keep(start, turn, &mut found).is_some() {
                    break;
                }
            }
        }
        let mut puzzles = Vec::new();
        for ((turns, motif), kept) in found {
            eprintln!("{} in {turns}: {}", motif.word(), kept.len());
            puzzles.extend(kept.into_iter().map(|puzzle| (motif, puzzle)));
        }
        puzzles.sort_by_cached_key(|(_, puzzle)| puzzle.difficulty());
        let texts: Vec<_> = puzzles.iter().map(|(motif, puzzle)| to_pgn(&puzzle.game(*motif))).collect();
        let is_needed = |line: &&str| {
            line.strip_prefix('[').is_none_or(|tag| NEEDED_TAGS.iter().any(|needed| tag.starts_with(needed.name())))
        };
        texts.join("\n").lines().filter(is_needed).for_each(|line| println!("{line}"));
        Ok(())
    }

    /// The positions of one game from which the engine saw a win or went on to one, each with the turn that it played.
    fn wins_of_a_game(&self, rng: &mut fastrand::Rng) -> Vec<(Position, Turn)> {
        let limits = Limits { noise: Some(Noise { most: BLUR, seed: rng.u64(..) }), ..Limits::of_nodes(PLAYING_NODES) };
        let mut game = LabGame::after_random_turns(self.variant, rng.usize(2..8), rng);
        let (mut engine, mut played) = (Engine::default(), Vec::new());
        while game.score().is_none()
            && let Some(line) = engine.best(&SearchRequest::new(game.state(), limits), &AtomicBool::new(false))
        {
            played.push((*game.position(), line.turn, line.value.is_win()));
            game.play(line.turn);
        }
        let near_end = played.len().saturating_sub(2 * usize::from(MOST_PROVED_TURNS));
        let wins = played.into_iter().enumerate().filter(|&(index, (_, _, is_win))| is_win || index >= near_end);
        wins.map(|(_, (position, turn, _))| (position, turn)).collect()
    }

    fn keep(&self, start: Position, turn: Turn, found: &mut Found) -> Option<()> {
        if start.in_check() || lead(&start) > MOST_LEAD {
            return None;
        }
        let (limits, stop) = (Limits::of_nodes(PROOF_NODES), AtomicBool::new(false));
        let plies = plies_of_win(&start, MOST_PROVED_TURNS);
        let win: ScoredLine =
            WinProver::new(limits.share(40), &stop).quickest_win(&start, &[turn.movers_part()], plies).ok()??;
        let line = win.shown();
        let kept = found.entry((win.value.turns_to_win()?, Motif::of(&start, &line)?)).or_default();
        (kept.len() < self.each && prove(&start, &line, limits).is_ok()).then(|| kept.push(Puzzle { start, line }))
    }
}

impl Puzzle {
    /// A longer line is harder to find. Then a quiet move is harder than a check, and so is one among many, or
    /// among high towers.
    fn difficulty(&self) -> (usize, bool, usize) {
        let mut moves = 0;
        self.start.for_each_move(|_| moves += 1);
        let checks = |turn: &Turn| !self.start.after_move(turn.mv).board().checkers(!self.start.mover()).is_empty();
        (self.line.len(), !self.line.first().is_some_and(checks), moves + 4 * self.start.board().buried().count())
    }

    fn game(&self, motif: Motif) -> Game {
        let mut tags = Tags::default();
        tags.set(Tag::Event, say!("puzzle-title", motif = motif.word()).to_string());
        tags.set(Tag::Motif, motif.word());
        let mut tree = Tree::new(self.start);
        tree.add_line(NodeId::ROOT, &self.line);
        Game::new(tags, tree)
    }
}

/// By how much the mover's free stones are worth more than the enemy's.
fn lead(position: &Position) -> i32 {
    let free = |side| position.board().free_stones(side).map(|stone| material::worth(stone.role())).sum::<i32>();
    free(position.mover()) - free(!position.mover())
}
