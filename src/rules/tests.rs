use proptest::prelude::*;

use super::{testing::*, *};

/// Every move that the referee accepts, out of all that could be named.
fn judged_moves(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    for from in position.board().side(position.mover()) {
        let height = position.board().height(from);
        for (to, stones) in Square::ALL.into_iter().flat_map(|to| (1..=height).map(move |stones| (to, stones))) {
            for promotion in Role::ALL.map(Some).into_iter().chain([None]) {
                moves.push(Move { from, to, carry: Carry::of(stones, height), promotion });
            }
        }
    }
    moves.retain(|&mv| position.judge(mv).is_ok());
    moves
}

fn sorted(moves: &[Move]) -> Vec<String> {
    let mut moves: Vec<_> = moves.iter().map(|mv| format!("{mv:?}")).collect();
    moves.sort();
    moves
}

/// Every stone, with promoted pawns turned back.
fn census(position: &Position) -> Vec<String> {
    let stones = Square::ALL.into_iter().flat_map(|square| position.board().tower(square));
    let mut census: Vec<_> = stones.map(|stone| format!("{:?}", pawn::covered(stone))).collect();
    census.sort_unstable();
    census
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_generator_agrees_with_making_the_move_and_looking_at_the_king(position in any_position()) {
        let mut generated = Vec::new();
        position.for_each_move(|mv| generated.push(mv));
        prop_assert_eq!(sorted(&generated), sorted(&judged_moves(&position)), "{}", position);
    }

    #[test]
    fn counting_in_bulk_agrees_with_listing(position in any_position()) {
        prop_assert_eq!(perft(&position, 1), position.turns().len() as u64, "{}", position);
    }

    #[test]
    fn a_key_that_is_updated_is_the_key_of_the_next_position(position in any_position()) {
        for turn in position.turns() {
            let next = position.after(turn);
            prop_assert_eq!(position.key().updated(&position, &next, position.touched_by(turn)), next.key());
            prop_assert_ne!(position.key(), next.key());
        }
    }

    #[test]
    fn fen_comes_back_as_it_went_in(position in any_position()) {
        prop_assert_eq!(Position::from_fen(position.variant(), &position.to_string()), Ok(position));
    }

    #[test]
    fn no_stone_is_lost_or_made(tournament: bool, seed: u64) {
        let variant = if tournament { Variant::Tavreli } else { Variant::Russian };
        let at_the_start = census(&Position::start(variant));
        for position in random_game(variant, seed).take(120) {
            prop_assert_eq!(&census(&position), &at_the_start, "{}", position);
        }
    }

    #[test]
    fn a_damaged_fen_is_refused_or_playable(
        position in any_position(), at: prop::sample::Index, symbol in "[KkPpA~=*()1-9/ é-]{0,2}",
    ) {
        let mut fen = position.to_string();
        let at = at.index(fen.len());
        fen.replace_range(at..=at, &symbol);
        if let Ok(read) = Position::from_fen(position.variant(), &fen) {
            prop_assert_eq!(read.turns().len() as u64, perft(&read, 1));
            prop_assert_eq!(Position::from_fen(read.variant(), &read.to_string()), Ok(read));
        }
    }
}

#[test]
fn perft_matches_the_table() {
    for row in include_str!("../../tests/data/perft.tsv").lines().skip(1) {
        let [flag, fen, depth, count] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        assert_eq!(perft(&position(variant(flag), fen), depth.parse().unwrap()).to_string(), count, "{row}");
    }
}

#[test]
fn positions_that_cannot_be_played_are_refused_with_the_reason() {
    use {super::SetupError::*, FenError::*, Variant::*};
    let short = Right(Color::White, Wing::King);
    for (variant, fen, reason) in [
        (Chess, "8/8/8/8/8/8/8/4K3 w - -", Kings(Color::Black).into()),
        (Chess, "4k3/8/8/8/8/8/8/K3K3 w - -", Kings(Color::White).into()),
        (Chess, "4k3/8/8/8/8/8/8/P3K3 w - -", PawnOnFirstRank(Square::A1).into()),
        (Chess, "4k3/8/8/8/8/8/8/4K4 w - -", Shape),
        (Chess, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 2", Fields),
        (Chess, "4k3/8/8/8/8/8/P*7/4K3 w - -", NotRussian),
        (Avalanche, "4k3/8/8/8/(PN)7/8/8/4K3 w - -", NotRussian),
        (Avalanche, "8/8/8/8/8/8/4k3/4K3 w - -", WaitingSideInCheck(Color::Black).into()),
        (Russian, "P3k3/8/8/8/8/8/8/4K3 w - -", PawnOnLastRank(Square::A8).into()),
        (Russian, "4k3/8/8/8/(Q~N)7/8/8/4K3 w - -", CoveredPromotion(Square::A4)),
        (Russian, "4k3/8/8/8/8/8/8/4(KR)3 w - -", CoveredKing(Square::E1).into()),
        (Russian, "4k3/8/8/8/A7/8/8/4K3 w - -", BornAmazon),
        (Russian, "4k3/8/8/8/8/8/8/4K2(NR) w K -", Castling(short).into()),
        (Russian, "4k3/8/8/8/8/8/8/4(NK)2R w K -", Castling(short).into()),
        (Russian, "4k3/8/8/8/8/8/8/4RK2 w - -", WaitingSideInCheck(Color::Black).into()),
        (Russian, "rnbqkbnr/pppppppp/8/8/N7/8/PPPPPPPP/RNBQKBNR w - -", TooManyStones.into()),
    ] {
        assert_eq!(Position::from_fen(variant, fen), Err(reason), "{fen}");
    }
}

#[test]
fn a_fen_may_stop_after_any_field_and_have_underscores_for_its_spaces() {
    for (fields, whole) in
        [("", "w - - 0 1"), (" b", "b - - 0 1"), ("_b_K", "b K - 0 1"), ("_w_K_-_3_20", "w K - 3 20")]
    {
        let men = "4k3/8/8/8/8/8/8/4K2R";
        assert_eq!(position(Variant::Chess, &format!("{men}{fields}")).to_string(), format!("{men} {whole}"));
    }
}

#[test]
fn an_en_passant_square_without_a_legal_capture_is_dropped() {
    for fen in ["7k/8/8/K2pP2r/8/8/8/8 w - d6", "7k/8/8/3p4/8/8/8/K7 w - d6", "7k/8/8/4P3/8/8/8/K7 w - d6"] {
        assert!(position(Variant::Chess, fen).to_string().ends_with("w - - 0 1"), "{fen}");
    }
}

#[test]
fn a_fallen_flag_draws_only_against_a_bare_king() {
    let buried_pawn = position(Variant::Russian, "4k3/8/8/8/(pR)7/8/8/4K3 w - -");
    assert_eq!(buried_pawn.flag_fall(Color::White).score, Score::Win(Color::Black));
    let bare = position(Variant::Russian, "4k3/8/8/8/R7/8/8/4K3 w - -");
    assert_eq!(bare.flag_fall(Color::White).score, Score::Draw);
}
