//! Proving a puzzle: a win with no line left out, and any other by a wide margin.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, anyhow, ensure};

use super::puzzle::{MARGIN, PROOF_NODES_PER_NODE, Puzzle};
use crate::{
    engine::{
        Engine, Limits, MOST_PROVED_TURNS, PlayedLine, REVIEW_NODES, ScoredLine, SearchRequest, SearchResult,
        WinProver, map_in_parallel, plies_of_win,
    },
    record::turn_text,
    rules::{Position, Setup, Turn, Variant},
    store::puzzles,
};

/// Returns the faults.
pub fn prove_bundled() -> Vec<anyhow::Error> {
    let mut faults = Vec::new();
    for variant in Variant::taught() {
        let games: Vec<_> = (1..).zip(puzzles(Some(variant))).collect();
        let proofs = map_in_parallel(&games, |(number, game)| {
            let puzzle = Puzzle::of_game(game).context("it has no motif");
            let proof = puzzle.and_then(|puzzle| prove(&puzzle, 10 * REVIEW_NODES, Limits::default()));
            proof.with_context(|| format!("{variant}, puzzle {number}"))
        });
        println!("{variant}: {} of {} puzzles proved", proofs.iter().flatten().count(), games.len());
        faults.extend(proofs.into_iter().filter_map(Result::err));
    }
    faults
}

/// `puzzle` as a deeper search finds it, if it keeps its motif and is then proved with so many `nodes`.
pub fn confirmed(puzzle: &Puzzle, nodes: u64) -> Option<Puzzle> {
    let found = Puzzle::after(puzzle.cue?, nodes / 4).filter(|found| found.motif == puzzle.motif)?;
    prove(&found, nodes, Limits::of_nodes(nodes * PROOF_NODES_PER_NODE)).ok()?;
    Some(found)
}

/// Proves `puzzle` by both of the family's rules. The search gets `nodes`, and the prover its `limits`.
pub fn prove(puzzle: &Puzzle, nodes: u64, limits: Limits) -> Result<()> {
    let variant = puzzle.start.variant();
    prove_in(variant, puzzle, nodes, limits)?;
    // The two kinds of Avalanche differ only on the first turn of a game.
    if let Some(sister) = variant.sister()
        && sister.has_towers()
    {
        prove_in(sister, puzzle, nodes, limits)?;
    }
    Ok(())
}

fn prove_in(variant: Variant, puzzle: &Puzzle, nodes: u64, limits: Limits) -> Result<()> {
    let start = in_variant(puzzle.start, variant)?;
    let mut position = match puzzle.cue {
        Some((before, cue)) => after_legal_turn(in_variant(before, variant)?, cue)?,
        None => start,
    };
    for &turn in &puzzle.line {
        position = after_legal_turn(position, turn)?;
    }
    match position.decision() {
        Some(_) => prove_win(&start, &puzzle.line, limits),
        None => prove_margin(&PlayedLine::new(&start, &puzzle.line), puzzle.motif.needs_its_push(), nodes),
    }
}

fn in_variant(position: Position, variant: Variant) -> Result<Position> {
    Position::try_from(Setup::from(position).in_variant(variant)).map_err(|why| anyhow!("{why:?}"))
}

fn after_legal_turn(position: Position, turn: Turn) -> Result<Position> {
    ensure!(position.turns().contains(&turn), "the line is illegal");
    Ok(position.after(turn))
}

/// Proves that each of the solver's turns stands alone. The later ones only collect the gain, so they get no more
/// than a review's effort, and may carry any number of stones.
fn prove_margin(line: &PlayedLine, needs_its_push: bool, nodes: u64) -> Result<()> {
    for (index, turn) in line.turns().iter().map(|turn| turn.movers_part()).enumerate().step_by(2) {
        let position = line.after(index);
        let is_first = index == 0;
        let limits = Limits::of_nodes(if is_first { nodes } else { nodes.min(REVIEW_NODES) });
        let is_rival = |other: Turn| {
            let goes_elsewhere = (other.mv.from, other.mv.to) != (turn.mv.from, turn.mv.to);
            let differs_in_what_counts = is_first && (other.mv != turn.mv || needs_its_push);
            other == turn || goes_elsewhere || differs_in_what_counts
        };
        let request = SearchRequest::new((*position).into(), limits).among(is_rival).with_lines(2);
        let result = Engine::default().search(&request, &AtomicBool::new(false), |_| {});
        let SearchResult { best, others, .. } = result.context("the game is over")?;
        ensure!(best.turn.movers_part() == turn, "{} is better", turn_text(position, best.turn));
        let chances = |line: &ScoredLine| line.value.chances(position.variant().family());
        if let Some(next) = others.first() {
            ensure!(chances(&best) - chances(next) >= MARGIN, "{} is nearly as good", turn_text(position, next.turn));
        }
    }
    Ok(())
}

/// Proves that `line` is the quickest win, and that no other move wins as fast.
fn prove_win(start: &Position, line: &[Turn], limits: Limits) -> Result<()> {
    let answer = ScoredLine::of_turns(start, line).context("there is no line")?;
    let turns =
        answer.value.turns_to_win().filter(|&turns| turns <= MOST_PROVED_TURNS).context("it is no quick win")?;

    let stop = AtomicBool::new(false);
    let mut prover = WinProver::new(limits, &stop);
    let mut wins = |position: &Position, turn: Turn, turns: u8| {
        prover
            .wins(position, turn.movers_part(), plies_of_win(position, turns))
            .map_err(|_| anyhow!("it takes too long"))
    };
    let mut position = *start;
    for (pair, left) in line.chunks(2).zip((1..=turns).rev()) {
        ensure!(wins(&position, pair[0], left)?, "{} does not win by force", turn_text(&position, pair[0]));
        for &turn in pair {
            position = position.after(turn);
        }
    }
    for turn in start.movers_turns() {
        let allowed = if turn.mv == answer.turn.mv { turns - 1 } else { turns };
        ensure!(allowed == 0 || !wins(start, turn, allowed)?, "{} wins as fast, or faster", turn_text(start, turn));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Reader;

    #[test]
    fn a_puzzle_with_a_defence_or_a_second_answer_is_refused() {
        for (fen, turns, refusal) in [
            ("6k1/5ppp/8/8/8/8/8/K2R4 w - -", "Rd8#", None),
            ("6k1/5ppp/8/8/8/8/8/KR1R4 w - -", "Rd8#", Some("Rb8# wins as fast, or faster")),
            ("7k/5ppp/8/8/8/8/8/KN1R4 w - -", "Rd2 Kg8 Rd8#", Some("Rd2 does not win by force")),
            ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - -", "Nc7+", None),
            ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - -", "Nc3", Some("Nc7+ is better")),
            ("6k1/pp3ppp/8/3q4/8/2N5/PP3PPP/3R2K1 w - -", "Nxd5", Some("Rxd5 is")),
        ] {
            let text = format!("[FEN \"{fen}\"] [Motif \"fork\"] {turns}");
            let puzzle = Puzzle::of_game(&Reader::new(&text, Some(Variant::Chess)).next().unwrap().game).unwrap();
            match (prove(&puzzle, 5000, Limits::default()), refusal) {
                (Err(error), Some(refusal)) => assert!(error.to_string().starts_with(refusal), "{error}"),
                (proof, _) => assert_eq!(proof.is_err(), refusal.is_some(), "{turns}: {proof:?}"),
            }
        }
    }
}
