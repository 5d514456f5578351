//! Proving a puzzle, with no line left out.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, anyhow, ensure};

use crate::{
    engine::{Limits, MOST_PROVED_TURNS, ScoredLine, WinProver, plies_of_win},
    game::NodeId,
    record::turn_text,
    rules::{Position, Setup, Turn, Variant},
    store::puzzles,
};

pub fn run() -> Result<()> {
    for variant in Variant::taught() {
        let puzzles = puzzles(Some(variant));
        for (number, puzzle) in (1..).zip(&puzzles) {
            let line = puzzle.tree().line_from(NodeId::ROOT);
            prove(puzzle.start(), &line, Limits::default()).with_context(|| format!("{variant}, puzzle {number}"))?;
        }
        println!("{variant}: {} puzzles proved", puzzles.len());
    }
    Ok(())
}

/// That `line` is the quickest win, and that no other move wins as fast, by both of the family's rules.
pub fn prove(start: &Position, line: &[Turn], limits: Limits) -> Result<()> {
    // The two kinds of Avalanche differ only on the first turn of a game.
    let sister = start.variant().sister().filter(|sister| sister.has_towers());
    for variant in [start.variant()].into_iter().chain(sister) {
        let start = Position::try_from(Setup::from(*start).in_variant(variant)).map_err(|why| anyhow!("{why:?}"))?;
        prove_by_its_rules(&start, line, limits)?;
    }
    Ok(())
}

fn prove_by_its_rules(start: &Position, line: &[Turn], limits: Limits) -> Result<()> {
    let is_legal = |position: Position, turn: &Turn| position.turns().contains(turn).then(|| position.after(*turn));
    line.iter().try_fold(*start, is_legal).context("the line is illegal")?;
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
        position = pair.iter().fold(position, |position, &turn| position.after(turn));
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
        ] {
            let game = Reader::new(&format!("[FEN \"{fen}\"] {turns}"), Some(Variant::Chess)).next().unwrap().game;
            let line = game.tree().line_from(NodeId::ROOT);
            let error = prove(game.start(), &line, Limits::default()).err().map(|error| error.to_string());
            assert_eq!(error.as_deref(), refusal);
        }
    }
}
