//! Which reason is given, for pairs of lines that are written out.

use super::Evidence;
use crate::{
    engine::{
        Man, PlayedLine, ScoredLine, TurnPurpose,
        review::inquiry::{Findings, KeyTurn, Threat},
    },
    game::Evaluation,
    record::read_typed,
    rules::{Position, Role, Square, Turn, Variant, testing::position},
};

fn line(start: &Position, text: &str) -> Vec<Turn> {
    let mut position = *start;
    let turns = text.split(' ').map(|word| {
        let turn = read_typed(&position, word).unwrap().turn.unwrap_or_else(|error| panic!("{word}: {error:?}"));
        position = position.after(turn);
        turn
    });
    turns.collect()
}

/// Of a mistake that throws away so many pawns.
fn evidence(start: &Position, lines: [&str; 2], loss: f32) -> Evidence {
    let [played, better] = lines.map(|text| PlayedLine::new(start, &line(start, text)));
    let (left, kept) = (Evaluation::Lead(-loss), Evaluation::Lead(0.0));
    Evidence { played, better, left, kept, repeats: false, last_capture: None }
}

/// The reason, if the search says `key` of both the reply and the better turn.
fn reason_for(variant: Variant, fen: &str, lines: [&str; 2], loss: f32, key: KeyTurn) -> String {
    let start = position(variant, &format!("{fen} - -"));
    evidence(&start, lines, loss).explain(|| Findings { reply: key, better: key }).0.to_string()
}

/// No other move would do.
const ONLY_WAY: KeyTurn = KeyTurn { weight: 1.0, is_new: false, threat: None };

#[test]
fn the_reason_is_what_one_line_has_and_the_other_has_not() {
    use Variant::*;
    for (variant, fen, played, better, reason) in [
        (Chess, "4k3/8/2b5/8/8/8/8/K6R w", "Kb1 Bxh1", "Rh2 Kd8", "loses rook h1 bishop c6 hanging"),
        (Chess, "4k3/8/8/8/3n4/8/7P/R3K3 w", "h3 Nc2+ Kd2 Nxa1", "Kd2 Kd7", "loses rook a1 knight c2 fork"),
        (Chess, "4k3/8/2b5/8/8/8/7P/6KR w", "h3 Bxh1 Kxh1", "h4 Kd8", "exchange rook h1 bishop allowed"),
        (Chess, "4k3/8/8/8/3q4/8/4N3/1K6 w", "Kc2 Qd6", "Nxd4 Kd8", "misses queen d4 knight e2 hanging"),
        (Chess, "4k3/8/8/8/8/1p6/8/6K1 w", "Kh1 b2 Kh2 b1=Q", "Kf1 Kd7", "promotion pawn b3 allowed"),
        // Both lines lose the rook, or win it.
        (Chess, "4k3/8/2b5/8/8/8/P7/K6R w", "Kb1 Bxh1", "Kb2 Bxh1", "other"),
        (Chess, "r5k1/8/8/8/8/8/7P/3K4 w", "h3 Ra5 h4 Rd5+", "Ke2 Kg7", "check rook d5 rook a5 next"),
        (Chess, "3r2k1/8/8/3n4/8/8/7P/3B3K w", "h3 Nf4 Kh2 Rxd1", "Bg4 Kg7", "discovery bishop d1 knight f4 allowed"),
        (Chess, "3r2k1/8/8/3n4/5P2/8/7P/3B3K w", "h3 Nxf4 Bg4", "Bg4 Kg7", "discovery bishop d1 knight f4 allowed"),
        // A capture is not called a mere step.
        (Chess, "r5k1/1p6/8/8/8/8/6B1/1K6 w", "Kb2 Kg7", "Bxb7 Kg7 Bxa8 Kg6", "misses rook a8 bishop b7 later"),
        // The knight is taken a move or two later.
        (Chess, "6k1/1p6/2n5/1B6/8/8/7P/7K w", "h3 Kg7 h4 Kg8 Bxc6 bxc6", "Bxc6 bxc6", "other"),
        (Chess, "6k1/1p6/2n5/1B6/8/8/7P/7K w", "h3 Kg7 Bxc6 bxc6", "Bxc6 bxc6", "other"),
        (Chess, "6k1/1p6/2n5/1B6/8/8/7P/7K w", "h3 Nd4", "Bxc6 bxc6", "capture knight c6 bishop b5 missed"),
        // The knight was a guard of the rook's, but the better turn moves the rook.
        (Avalanche, "3k4/7p/8/8/8/4p3/3N4/K4R2 w", "Nb3/e2 exf1=Q+", "Rg1/h6 Kd7", "push rook f1 pawn e2 takes"),
        // A hunt of the king says more than the pawn that could have been taken.
        (Chess, "3q2k1/8/1p6/P7/8/8/8/K7 w", "a6 Qd1+ Kb2 Qd2+ Kb3 Qd3+", "axb6 Qxb6", "checks queen d1 allowed"),
        // A player who takes a rook is not told of a knight.
        (Chess, "6k1/8/1n6/P7/8/2r5/8/KN6 w", "Nxc3 Kg7", "axb6 Kg7", "other"),
        (Avalanche, "4k3/7p/8/8/3p4/8/8/K7 w", "Kb1/d3 Kf7", "Kb1/h6 Kf7", "runner 2 pawn d3 pushed"),
        // The same push comes a move later.
        (Avalanche, "4k3/7p/8/8/3p4/8/8/K7 w", "Kb1/d3 Kf7", "Kb1/h6 Kf7 Kb2/d3", "other"),
        // The same check comes a move later after the better turn.
        (Chess, "r5k1/8/8/8/8/8/7P/3K4 w", "h3 Rd8+ Ke2", "h4 Kg7 h5 Rd8+", "other"),
        // The knights can be traded after either turn.
        (Chess, "6k1/8/8/3n4/8/2N5/1P5P/7K w", "h3 Nxc3 bxc3", "h4 Kg7", "other"),
        (Chess, "3r2k1/8/8/8/8/8/4N2P/6K1 w", "Kf2 Rd2", "Kf1 Kg7", "pin rook d2 knight e2 king f2 allowed"),
        (Avalanche, "4k2r/pp6/8/8/8/8/1B6/K7 w", "Bxh8/a6 Kd7", "Bxh8/b6 Kd7", "other"),
        (Avalanche, "4k3/7p/2b5/3p4/8/8/6R1/K7 w", "Kb1/d4 Bxg2", "Kb1/h6 Kd8", "loses rook g2 bishop c6 opened"),
        (Avalanche, "4k3/7p/8/8/3p4/8/4N3/K7 w", "Kb1/d3 dxe2", "Kb1/h6 Kd8", "loses knight e2 pawn d3 pushed"),
        (Avalanche, "4k3/4p2p/3q4/8/8/8/8/K7 w", "Kb1/h6 Qg6+", "Kb1/e6 Kd8", "entry queen g6 pawn e6 unshut"),
        (
            Avalanche,
            "k7/8/8/8/7p/1r6/8/4K3 w",
            "Kd1/h3 Rb1+ Kd2/h2 Rb2+ Kd3/h1=Q Kb8",
            "Kf2/h3 Kb8",
            "pushes 1 pawn h3 left-checks",
        ),
        // Ke1 has no push, since the rook blocks the pawn.
        (
            Avalanche,
            "k7/8/8/8/7p/8/1r6/4K3 w",
            "Kd1/h3 Rh2 Ke1 Rb2 Kd1/h2 Kb8 Kc1/h1=Q+",
            "Kf1/h3 Kb8",
            "pushes 1 pawn h3 left",
        ),
        (Avalanche, "4k3/7p/8/8/8/4p3/8/K4B2 w", "Kb1/e2 exf1=Q+", "Kb1/h6 Kd8", "push bishop f1 pawn e2 takes"),
        (Avalanche, "4k3/7p/8/8/3p4/8/8/K2Q4 w", "Kb1/d3 Kf7", "Kb1/h6 Kf7 Qxd4/h5", "push pawn d4 queen d1 rescued"),
        // The bishop need not let the pawn through.
        (Avalanche, "4k3/8/8/8/8/8/2p4P/2B4K w", "Kg2 Kd7/h3 Bd2/c1=Q Kd6/h4", "Kg1 Kd7/h3", "other"),
        (
            Avalanche,
            "2b1k3/8/8/4P3/8/8/4N2P/K7 w",
            "Kb1 Kf8/e6 Kb2 Bxe6/h3",
            "Nf4 Kf8/h3",
            "push pawn e6 bishop c8 doomed",
        ),
        // The same push comes a move later.
        (Avalanche, "2b1k3/8/8/4P3/8/8/4N2P/K7 w", "Kb1 Kf8/e6 Kb2 Bxe6/h3", "Nf4 Kf8/h3 Kb1 Kg8/e6", "other"),
        // The pawn can be pushed and taken after the better turn as well.
        (Avalanche, "2b1k3/8/8/4P3/8/8/7P/K7 w", "Kb1 Kf8/e6 h3 Bxe6/h4", "Kb2 Kf8/h3", "other"),
        // The same check is there after both turns.
        (Chess, "r3k3/8/8/8/8/8/7P/2K5 w", "h3 Rc8+ Kd2", "h4 Kd7", "other"),
        (Chess, "6k1/8/8/4p3/5p2/6P1/8/5R1K w", "Rxf4 exf4 gxf4", "gxf4 exf4 Rxf4", "taker rook f4 pawn g3 wrong"),
        // The knight can take back, though the line does not.
        (
            Avalanche,
            "3qk2r/2pn3p/3b1p1n/3P4/Q2Ppp2/P1P3PN/1P5P/RNB1K2b w",
            "Bxf4/e3 Bxf4/g4 Qc4/e2 Bxh2/b3 Qxe2/c6+ Kf8/c4",
            "gxf4/c6 cxd5/b3 Qc6/e3 Nf5/a4 Bxe3/h6 Qe7/b4",
            "other",
        ),
        // The pawn has taken a pawn himself.
        (Chess, "4k3/5p2/4P3/8/8/8/8/K7 w", "exf7+ Kxf7", "Kb1 Ke7", "other"),
        (Chess, "7k/8/2r5/5b2/8/5N2/8/K7 w", "Ka2 Kg7", "Nd4 Rf6", "fork knight d4 rook c6 bishop f5 missed"),
        // The same fork wins the same bishop a move later.
        (Chess, "7k/8/2r5/5b2/8/5N2/8/K7 w", "Ka2 Kg8 Nd4 Rc7 Nxf5", "Nd4 Rc7 Nxf5", "other"),
        (Chess, "4k3/4b2p/8/8/8/8/2Q4P/7K w", "h3 Kf7", "Qe4 Kf8", "pin queen e4 bishop e7 king e8 missed"),
        // The same pin comes a move later.
        (Chess, "4k3/4b2p/8/8/8/8/2Q4P/7K w", "h3 h6 Qe4", "Qe4 Kf8", "other"),
        // The same push and the same capture come two moves later.
        (
            Avalanche,
            "4k3/p7/7p/8/6P1/8/1P6/K7 w",
            "Kb1/h5 hxg4/b3",
            "Ka2/a6 Kf8/b3 Kb2/a5 Kg8/b4 Kc2/h5 hxg4/b5",
            "other",
        ),
        // So they do here, where a push takes the guard away.
        (
            Avalanche,
            "4k3/p7/7p/6p1/8/7P/PP6/K7 b",
            "Kd7/h4 hxg5/h5",
            "Kd8/a3 Kb1/a6 Kc8/a4 Kc1/a5 Kb8/h4 hxg5/h5",
            "other",
        ),
        // The rook need not go to where the pushed pawn takes him.
        (Avalanche, "4k3/7p/p7/8/8/8/8/KR6 w", "Ka2/a5 Kf8 Rb4/h6 axb4", "Ka2/h6 Kf8", "other"),
        (Russian, "3r2k1/8/8/3n4/8/7K/8/3(RR)4 w", "d1-d5 d8-d5", "d1(1)-d5 g8-f8", "stone rook d1 rook d5 guard"),
        // The queen reaches b7 by either turn.
        (Russian, "r5k1/1p6/8/8/8/7K/8/1(BQ)6 w", "b1(1)-b7 g8-f8", "b1-b7 g8-f8 b7-a8 f8-g7", "stone bishop b1 left"),
        // Both turns uncover the pawn, and one of them loses the other queen.
        (Russian, "3(PQ)4/7k/8/8/8/8/8/K7 w", "d8(1)-d4 h7-g6 d4-g7+ g6-g7", "d8(1)-d1 h7-g6", "other"),
        // Each line wins a minor piece.
        (Chess, "7k/8/n7/8/8/8/b7/3Q2K1 w", "Qb3 Kg7 Qxa2", "Qd3 Kg7 Qxa6", "other"),
        // The pawn is soon taken again, so no material is claimed.
        (Russian, "6k1/8/8/8/8/7K/1(pQ)6/8 w", "b2(1)-b4 g8-h8 b4-b2", "b2-b4 g8-h8", "captive pawn b2 uncovered"),
        // The rook who is left behind is a captive.
        (Russian, "6k1/8/8/8/8/7K/8/1(rPQ)6 w", "b1(1)-b3+ g8-f8", "b1-b3+ g8-f8", "stone pawn b1 left"),
        // The knight takes and stays, so the fault is the queen whom he uncovers.
        (Russian, "6k1/8/8/8/8/1p5K/2B5/(qN)7 w", "a1(1)-b3 a1-e1", "c2-b3 g8-f8", "captive queen a1 uncovered"),
        (Russian, "6k1/8/2b5/8/8/5Q2/6P1/7K w", "h1-h2 c6-f3 g2-f3", "f3-f2 g8-g7", "stone queen f3 bishop c6 covered"),
        (Russian, "4k3/8/2b5/8/8/8/8/K6(QP) w", "a1-b1 c6-h1", "h1-h2 e8-d8", "loses queen h1 bishop c6 tower"),
        (Russian, "6k1/8/8/8/8/7K/8/(qN)7 w", "a1(1)-b3 a1-e1", "a1-b3 g8-f8", "captive queen a1 uncovered"),
        (Russian, "6k1/8/8/8/8/7K/8/(RN)7 w", "a1-b3 g8-f8", "a1(1)-c2 g8-f8", "stone rook a1 idle"),
        (Russian, "6k1/8/8/8/8/7K/8/(BN)7 w", "a1-b3 g8-f8", "a1(1)-b3 g8-f8", "stone bishop a1 carried"),
    ] {
        assert_eq!(reason_for(variant, fen, [played, better], 4.0, ONLY_WAY), reason, "{fen}");
    }
}

#[test]
fn a_reply_is_blamed_only_if_the_better_turn_would_have_met_it() {
    for (fen, played, better, reason) in [
        // The knight is there to be taken after the better turn too, but then the rook would mate.
        ("6k1/1p3ppp/2b5/8/8/8/1R6/K6N w", "Ka2 Bxh1", "Rd2 h6", "capture knight h1 rook d2 met"),
        ("3r2k1/5ppp/8/3N4/8/8/7P/7K w", "Nb6 Rd2", "h3 h6", "entry rook d2 knight d5 vacated"),
        ("6k1/5ppp/8/4n3/8/8/4B2P/7K w", "Bf1 Nf3", "h3 h6", "entry knight f3 bishop e2 unguarded"),
    ] {
        let key = KeyTurn { is_new: true, ..ONLY_WAY };
        assert_eq!(reason_for(Variant::Chess, fen, [played, better], 4.0, key), reason, "{fen}");
        assert_eq!(reason_for(Variant::Chess, fen, [played, better], 4.0, ONLY_WAY), "other", "{fen}");
    }
}

#[test]
fn a_threat_is_named_only_if_its_man_is_attacked() {
    let (fen, lines) = ("5bk1/5ppp/8/8/8/8/7P/R6K w", ["h3 Bc5", "h4 h6"]);
    let rook = Threat::Man(Man { role: Role::Rook, square: Square::A1 });
    let key = |threat| KeyTurn { threat: Some(threat), ..ONLY_WAY };
    assert_eq!(reason_for(Variant::Chess, fen, lines, 4.0, key(rook)), "other");
    assert_eq!(reason_for(Variant::Chess, fen, lines, 4.0, key(Threat::Mate)), "siege bishop c5 allowed");
    let (fen, lines) = ("6k1/5ppp/3b4/8/8/8/7P/R6K w", ["h3 Be5", "Rb1 h6"]);
    assert_eq!(reason_for(Variant::Chess, fen, lines, 4.0, key(rook)), "threat rook a1 bishop e5 allowed");
    for better in ["h4 Be5", "h4 h6 h5 Be5"] {
        assert_eq!(reason_for(Variant::Chess, fen, ["h3 Be5", better], 4.0, key(rook)), "other", "{better}");
    }
}

#[test]
fn a_man_who_could_flee_is_threatened_and_not_won() {
    let threat = Some(Threat::Man(Man { role: Role::Knight, square: Square::C6 }));
    let (key, lines) = (KeyTurn { threat, ..ONLY_WAY }, ["Kb1 Kb8", "d5 Kb8 dxc6 Ka7"]);
    for (fen, reason) in [
        ("2k5/1p6/2n5/8/3P4/8/8/K6R w", "threat knight c6 pawn d5 missed"),
        // He is pinned.
        ("2k5/1p6/2n5/8/3P4/8/8/K1R5 w", "misses knight c6 pawn d5 attacked"),
    ] {
        assert_eq!(reason_for(Variant::Chess, fen, lines, 4.0, key), reason, "{fen}");
    }
}

#[test]
fn castling_is_lost_only_by_the_turn_itself_or_by_a_check() {
    let start = position(Variant::Chess, "4k3/4b3/8/8/8/8/P1P5/4K2R w K -");
    let reason = |played| evidence(&start, [played, "c3 Kd7 a4"], 2.0).explain(Findings::default).0.to_string();
    assert_eq!(reason("Kf1 Kd7"), "castling king f1 lost");
    assert_eq!(reason("a4 Bb4+ Kf1"), "castling king f1 lost");
    assert_eq!(reason("a4 Kd7 Kf1"), "other");
}

#[test]
fn a_check_is_perpetual_only_if_the_king_cannot_get_away() {
    for (fen, played, better, reason) in [
        // The rook on a3 could go in between.
        ("6k1/8/8/8/7q/8/RR4P1/6K1 w", "Ra3 Qe1+ Kh2 Qh4+ Kg1 Qe1+", "Ra1 Kg7", "checks queen e1 allowed"),
        ("6k1/1R6/R7/8/7q/8/6P1/6K1 w", "Raa7 Qe1+ Kh2 Qh4+ Kg1 Qe1+", "Ra1 Kh8", "perpetual queen e1"),
    ] {
        assert_eq!(reason_for(Variant::Chess, fen, [played, better], 0.0, ONLY_WAY), reason, "{fen}");
    }
}

#[test]
fn a_slight_reason_explains_no_great_loss() {
    for (loss, reason) in [(1.0, "development knight g1"), (4.0, "other")] {
        let (fen, lines) = ("4k3/7p/8/8/8/8/8/K5N1 w", ["Kb1 Kd7", "Nf3 Kd7"]);
        assert_eq!(reason_for(Variant::Chess, fen, lines, loss, ONLY_WAY), reason);
    }
}

#[test]
fn to_take_back_is_no_gain_and_an_exchange_is_called_one() {
    let start = position(Variant::Chess, "4k3/1p6/2N5/8/8/8/8/4K3 b - -");
    let [played, better] = ["Kf8 Nd4", "bxc6 Kd2"].map(|text| PlayedLine::new(&start, &line(&start, text)));
    let (left, kept, last_capture) = (Evaluation::Lead(2.0), Evaluation::Lead(-1.0), Some(Square::C6));
    let evidence = Evidence { played, better, left, kept, repeats: false, last_capture };
    assert_eq!(evidence.explain(Findings::default).0.to_string(), "recapture knight c6");

    let purpose = |fen, text| {
        let start = position(Variant::Chess, fen);
        TurnPurpose::of(&start, &ScoredLine::of_turns(&start, &line(&start, text)).unwrap())
    };
    let on_c6 = |role| Man { role, square: Square::C6 };
    assert_eq!(purpose("4k3/1p6/2N5/8/8/8/8/4K3 b - -", "bxc6"), Some(TurnPurpose::Takes(on_c6(Role::Knight))));
    assert_eq!(
        purpose("4k3/1p6/2n5/1B6/8/8/8/4K3 w - -", "Bxc6+ bxc6"),
        Some(TurnPurpose::Exchanges(on_c6(Role::Knight)))
    );
    assert_eq!(
        purpose("4k3/1p6/2r5/1B6/8/8/8/4K3 w - -", "Bxc6+ bxc6"),
        Some(TurnPurpose::WinsExchange(on_c6(Role::Rook), Role::Bishop))
    );
    // The line stops before the queen is taken.
    assert_eq!(purpose("3k4/1p6/2n5/1Q6/8/8/8/4K3 w - -", "Qxc6"), None);
}
