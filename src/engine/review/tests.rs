//! What a review claims, held to code that shares none of the explanation's.

use clap::ValueEnum;

use super::{reason::*, *};
use crate::{
    engine::{Level, Man, SearchRequest, TurnPurpose, played_line::prey},
    rules::{Color, Position, Role, Square, Variant, testing::position},
};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn pawns(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 13, 0][role as usize]
}

/// By how many pawns the stones of `side` that no enemy holds are worth more than the enemy's.
fn lead(position: &Position, side: Color) -> i32 {
    let worth = |square| {
        let holder = position.board().top(square).map(|stone| stone.color());
        let free = position.board().tower(square).filter(|stone| Some(stone.color()) == holder);
        free.map(|stone| pawns(stone.role())).sum::<i32>() * if holder == Some(side) { 1 } else { -1 }
    };
    Square::ALL.into_iter().map(worth).sum()
}

/// The mover's lead once the captures on one square have been played out. Pushes are left out.
fn lead_after_captures(position: &Position, on: Option<Square>, depth: u8) -> i32 {
    let mut best = lead(position, position.mover());
    position.for_each_move(|mv| {
        if depth > 0 && position.victim(mv).is_some() && on.is_none_or(|square| square == mv.to) {
            best = best.max(-lead_after_captures(&position.after(mv.into()), Some(mv.to), depth - 1));
        }
    });
    best
}

/// For the mover of `start`.
fn lead_after(start: &Position, line: &[Turn]) -> i32 {
    let end = line.iter().fold(*start, |position, &turn| position.after(turn));
    lead_after_captures(&end, None, 6) * if end.mover() == start.mover() { 1 } else { -1 }
}

/// Whether some turn of `line` leaves `side` with more officers, buried or not.
fn promotes(start: &Position, line: &[Turn], side: Color) -> bool {
    let officers = |position: &Position| {
        let stones = Square::ALL.into_iter().flat_map(|square| position.board().tower(square));
        stones.filter(|stone| stone.color() == side && stone.role() != Role::Pawn).count()
    };
    let mut position = *start;
    line.iter().any(|&turn| {
        let before = officers(&position);
        position = position.after(turn);
        officers(&position) > before
    })
}

/// The turns of a game between weak players, each with the state before it.
fn careless_game(start: Position, seed: u64) -> Vec<(GameState, Turn)> {
    let (mut state, mut engine) = (GameState::from(start), Engine::default());
    let turns = std::iter::from_fn(|| {
        let limits = Level::default().limits(&state.position, None, seed);
        let turn = engine.best(&SearchRequest::new(state.clone(), limits), &GO_ON)?.turn;
        let next = state.after(turn);
        Some((std::mem::replace(&mut state, next), turn))
    });
    turns.take(44).collect()
}

fn mistake(state: GameState, played: Turn) -> Option<Mistake> {
    let mut search = ComparisonSearch { engine: &mut Engine::default(), state, played, nodes: 4000, stop: &GO_ON };
    search.compare().and_then(|comparison| search.mistake(&comparison))
}

#[test]
fn a_claim_of_material_is_the_difference_between_the_two_lines() {
    for variant in [Variant::Avalanche, Variant::Tavreli, Variant::Chess] {
        let mut claims = 0;
        for (state, played) in (0..).flat_map(|seed| careless_game(Position::start(variant), seed)).take(220) {
            let Some(mistake) = mistake(state, played) else { continue };
            let Mistake { position, better, punishment, reason, .. } = &mistake;
            let (least, most) = match (*reason, reason.to_string().split(' ').next()) {
                (Reason::OfMen(_, man, _), Some("loses" | "misses"))
                | (Reason::OfMan(ManReason::Recapture, man), _) => ((pawns(man.role) / 3).max(1), i32::MAX),
                (Reason::Exchange(_, man, _), _) => (1, 3 * pawns(man.role)),
                (_, Some("captive")) => (1, i32::MAX),
                _ => continue,
            };
            let difference = lead_after(position, better) - lead_after(position, punishment);
            assert!((least..=most).contains(&difference), "{reason}, but {difference} in {position}: {mistake:?}");
            claims += 1;
        }
        assert!(claims >= 3, "{variant}: {claims}");
    }
}

#[test]
fn a_pawn_that_is_said_to_promote_does_so_in_the_line_that_is_shown() {
    let mut claims = 0;
    let start = position(Variant::Chess, "2n3k1/8/8/PP4P1/2p2p1p/8/8/1K4N1 w - -");
    for (state, played) in (0..).flat_map(|seed| careless_game(start, seed).into_iter().take(12)).take(360) {
        let Some(mistake @ Mistake { position, .. }) = &mistake(state, played) else { continue };
        let (line, side) = match mistake.reason {
            Reason::OfMan(ManReason::PromotionAllowed, _) => (&mistake.punishment, !position.mover()),
            Reason::OfMan(ManReason::PromotionMissed, _) => (&mistake.better, position.mover()),
            _ => continue,
        };
        assert!(promotes(position, line, side), "{mistake:?}");
        claims += 1;
    }
    assert!(claims >= 3, "{claims}");
}

#[test]
fn a_hint_that_claims_a_man_comes_out_ahead() {
    for variant in [Variant::Avalanche, Variant::Tavreli, Variant::Chess] {
        let mut claims = 0;
        for (state, _) in (0..3).flat_map(|seed| careless_game(Position::start(variant), seed)) {
            let start = state.position;
            let line = Engine::default().best(&SearchRequest::new(state, Limits::of_nodes(3000)), &GO_ON).unwrap();
            if let Some(TurnPurpose::Takes(man) | TurnPurpose::Wins(man) | TurnPurpose::WinsExchange(man, _)) =
                TurnPurpose::of(&start, &line)
            {
                let turns: Vec<_> = line.turns().collect();
                let gains = (1..=turns.len())
                    .rev()
                    .take(2)
                    .map(|end| lead_after(&start, &turns[..end]) - lead(&start, start.mover()));
                assert!(gains.max() >= Some(0), "{man:?} in {start}: {line:?}");
                assert!(
                    start
                        .board()
                        .tower(man.square)
                        .any(|stone| stone.role() == man.role && stone.color() != start.mover())
                );
                claims += 1;
            }
        }
        assert!(claims >= 5, "{variant}: {claims}");
    }
}

#[test]
fn a_man_whose_guard_is_pinned_is_loose() {
    for (rook, is_loose) in [("K3R3", true), ("K2R4", false)] {
        let start = position(Variant::Chess, &format!("4k3/4r1n1/8/8/8/2B5/8/{rook} w - -"));
        assert_eq!(prey(&start).has(Square::G7), is_loose, "{start}");
    }
}

pub fn every_reason() -> Vec<Reason> {
    let [man, other] =
        [(Role::Rook, Square::A8), (Role::Knight, Square::C7)].map(|(role, square)| Man { role, square });
    let counted = CountedReason::value_variants().iter().map(|&kind| Reason::Counted(kind, 3, man));
    let of_man = ManReason::value_variants().iter().map(|&kind| Reason::OfMan(kind, man));
    let of_men = MenReason::value_variants().iter().map(|&kind| Reason::OfMen(kind, man, other));
    let exchanges = ExchangeReason::value_variants().iter().map(|&kind| Reason::Exchange(kind, man, other.role));
    let forks = ForkReason::value_variants().iter().map(|&kind| Reason::Fork(kind, other, [man, man]));
    counted.chain(of_man).chain(of_men).chain(exchanges).chain(forks).collect()
}

#[test]
fn every_reason_is_read_as_it_was_written() {
    for reason in every_reason() {
        assert_eq!(Reason::parse(&reason.to_string()), Some(reason));
    }
    for text in ["other", "", "loses", "loses rook z9 knight c7 fork", "sings rook a8"] {
        assert_eq!(Reason::parse(text), None);
    }
}
