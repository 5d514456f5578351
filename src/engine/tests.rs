use std::{sync::atomic::AtomicBool, time::Duration};

use proptest::prelude::*;

use super::{prover::WinProver, *};
use crate::rules::{Carry, Color, Move, Position, Push, Rank, Role, Score, Square::*, Turn, Variant, testing::*};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn to_depth(depth: u8) -> Limits {
    Limits { depth: Some(depth), ..Limits::default() }
}

fn search(request: &SearchRequest) -> Option<SearchResult> {
    Engine::default().search(request, &GO_ON, |_| {})
}

fn best(variant: Variant, fen: &str, depth: u8) -> ScoredLine {
    search(&SearchRequest::new(position(variant, fen).into(), to_depth(depth))).unwrap().best
}

/// By the search alone: so few nodes leave the prover out.
fn searched(variant: Variant, fen: &str) -> ScoredLine {
    search(&SearchRequest::new(position(variant, fen).into(), Limits::of_nodes(60_000))).unwrap().best
}

/// The result of perfect play within `depth` single turns, by trying everything.
fn solve(position: &Position, depth: usize, ply: usize) -> Value {
    if depth == 0 || !position.has_move() || ply > 0 && position.is_drawable() {
        return Value::of_ended(position, ply);
    }
    let value = |turn| -solve(&position.after(turn), depth - 1, ply + 1);
    let after_owners_choice = |Turn { mv, push }| match push {
        Some(push) => push.choices().map(|push| value(Turn { mv, push: Some(push) })).min().unwrap(),
        None => value(mv.into()),
    };
    position.turns().into_iter().map(after_owners_choice).max().unwrap()
}

/// The last turns of a random game are where the wins are.
fn near_the_end(variant: Variant, seed: u64) -> Position {
    let game: Vec<_> = random_game(variant, seed).take(120).collect();
    game[game.len().saturating_sub(3)]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_lines_are_legal_distinct_in_order_and_always_the_same(position in any_position()) {
        let request = SearchRequest::new(position.into(), to_depth(2)).with_lines(3);
        let result = search(&request);
        prop_assert_eq!(&result, &search(&request));
        let lines: Vec<_> = result.iter().flat_map(SearchResult::lines).collect();
        prop_assert_eq!(lines.len(), position.movers_turns().len().min(3));
        for (index, line) in lines.iter().enumerate() {
            let is_ahead = |other: &&ScoredLine| other.value >= line.value && other.turn.movers_part() != line.turn.movers_part();
            prop_assert!(lines[..index].iter().all(is_ahead));
            let mut position = position;
            for turn in line.turns() {
                prop_assert!(position.turns().contains(&turn));
                position = position.after(turn);
            }
        }
    }

    #[test]
    fn the_prover_agrees_with_trying_everything(variant in any_variant(), seed: u64) {
        let position = near_the_end(variant, seed);
        let proved = WinProver::new(Limits::default(), &GO_ON).quickest_win(&position, &position.movers_turns(), 2);
        let solved = Some(solve(&position, 2, 0)).filter(|value| value.is_win() && position.has_move());
        prop_assert_eq!(proved.ok().flatten().map(|line| line.value), solved, "{}", position);
    }
}

#[test]
fn a_win_that_the_search_claims_can_be_proved() {
    for variant in Variant::all() {
        let claim = |seed| {
            let position = near_the_end(variant, seed);
            let line = Engine::default().best(&SearchRequest::new(position.into(), Limits::of_nodes(2000)), &GO_ON)?;
            (line.value >= Value::win_at(4)).then_some((position, line))
        };
        let claims: Vec<_> = (0..200).filter_map(claim).take(5).collect();
        assert_eq!(claims.len(), 5, "{variant:?}");
        for (position, line) in claims {
            let plies = line.value.plies_to_end().unwrap() as u8;
            let is_proved = WinProver::new(Limits::default(), &GO_ON).wins(&position, line.turn, plies);
            assert_eq!(is_proved.ok(), Some(true), "{position}");
        }
    }
}

#[test]
fn from_depth_three_the_search_sees_every_reply_that_mates_at_once() {
    for variant in [Variant::Avalanche, Variant::Russian, Variant::Chess] {
        let mut prover = WinProver::new(Limits::default(), &GO_ON);
        let mut allows_mate = |position: &Position, turn: Turn| {
            let next = position.after(turn);
            let is_whole = turn.push.is_none_or(|push| !push.promotes());
            is_whole && prover.quickest_win(&next, &next.movers_turns(), 1).is_ok_and(|mate| mate.is_some())
        };
        let mut rng = fastrand::Rng::with_seed(0);
        let positions = (0..).flat_map(|seed| random_game(variant, seed).take(80));
        let turns = positions.filter_map(|position| Some((position, random_turn(&position, &mut rng)?)));
        for (position, turn) in turns.filter(|(position, turn)| allows_mate(position, *turn)).take(60) {
            let request = SearchRequest::new(position.into(), to_depth(3)).among(|it| it == turn);
            assert_eq!(search(&request).unwrap().best.value, -Value::win_at(2), "{turn:?} in {position}");
        }
    }
}

#[test]
fn black_wins_the_sample_game_by_force_and_the_line_shows_how() {
    let fen = "Qn2k2r/7b/p5p1/Pp2p1Pp/4Pp1N/2q2P1P/8/R1K2B1R w k - 1 16";
    let line = best(Variant::Avalanche, fen, 16);
    assert_eq!(line.value.to_string(), "loses in 3");
    let end = line.turns().fold(position(Variant::Avalanche, fen), |position, turn| position.after(turn));
    assert_eq!(end.decision().unwrap().score, Score::Win(Color::Black));
}

#[test]
fn tactics_win_material() {
    let fork = searched(Variant::Chess, "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - -");
    assert_eq!(fork.turn.mv, Move::new(D5, C7));

    // The bishop leaves a rook behind, which checks while the bishop goes for the queen.
    let split = searched(Variant::Russian, "4k3/pp3ppp/8/3q4/8/8/PP2(RB)PPP/6K1 w - -").turn.mv;
    assert_eq!((split.from, split.carry), (E2, Carry::Top(1)));
}

#[test]
fn zugzwang_is_seen_through_the_pruning() {
    // Only the rook's sacrifice mates in two, because Black has to move.
    assert_eq!(searched(Variant::Chess, "kbK5/pp6/1P6/8/8/8/8/R7 w - -").turn.mv, Move::new(A1, A6));

    // A quiet step of the king wins, though White is two knights ahead: the only push left is a forfeit.
    assert_eq!(searched(Variant::Avalanche, "NN6/8/8/8/8/6p1/8/4k2K b - -").value, Value::win_at(2));
}

#[test]
fn no_sentinel_shows_as_a_lead() {
    let fen = "rnbqkbnr/pppp1pp1/4p2p/5P2/8/P7/1PPPP1PP/RNBQKBNR b KQkq - 0 2";
    let result =
        search(&SearchRequest::new(position(Variant::Avalanche, fen).into(), to_depth(1)).with_lines(255)).unwrap();
    assert!(result.lines().all(|line| line.value.plies_to_end().is_some() || line.value.hundredths().abs() < 3000));
}

#[test]
fn what_one_search_found_makes_the_next_one_shorter() {
    let request =
        SearchRequest::new(Position::start(Variant::Russian).into(), Limits { nodes: Some(300_000), ..to_depth(6) });
    let mut engine = Engine::default();
    let mut depths = Vec::new();
    let first = engine.search(&request, &GO_ON, |result| depths.push(result.depth)).unwrap();
    assert_eq!(depths, [1, 2, 3, 4, 5, 6]);
    assert!(engine.search(&request, &GO_ON, |_| {}).unwrap().nodes < first.nodes);
}

#[test]
fn a_pushed_pawns_promotion_is_its_owners_best() {
    let line = best(Variant::Avalanche, "7k/8/8/8/8/8/p7/4K3 w - -", 3);
    assert_eq!(line.turn.mv.to.rank(), Rank::Second);
    assert_eq!(line.turn.push.unwrap().promotion, Some(Role::Queen));

    let start = position(Variant::Avalanche, "7k/8/8/8/8/8/p7/2K5 w - -");
    let mv = Move::new(C1, C2);
    let push = Push { from: A2, to: A1, promotion: None };
    let turn = Engine::default().choose_promotion(&start.into(), mv, push, to_depth(2), &GO_ON).unwrap();
    assert_eq!(turn.push.unwrap().promotion, Some(Role::Knight));
}

#[test]
fn the_side_that_is_behind_repeats_the_position() {
    let mut state = GameState::from(position(Variant::Chess, "6k1/8/8/8/8/8/qq6/6NK w - -"));
    let out = Move::new(G1, H3);
    let back = Move::new(H3, G1);
    [out, Move::new(G8, H8), back, Move::new(H8, G8)].repeat(2).into_iter().for_each(|mv| state.play(mv.into()));
    let line = search(&SearchRequest::new(state, to_depth(3))).unwrap().best;
    assert_eq!((line.turn.mv, line.value), (out, Value::DRAW));
}

#[test]
fn a_win_that_the_fifty_moves_cut_short_is_a_draw() {
    assert_eq!(best(Variant::Chess, "7k/8/8/8/8/8/R7/1R4K1 w - - 99 80", 4).value, Value::DRAW);
    assert_eq!(best(Variant::Chess, "7k/8/8/8/8/8/R7/1R4K1 w - - 97 80", 4).value, Value::win_at(3));
}

#[test]
fn a_search_that_is_stopped_still_gives_a_legal_turn() {
    let start = Position::start(Variant::Russian);
    let line = Engine::default().best(&SearchRequest::new(start.into(), Limits::default()), &AtomicBool::new(true));
    assert!(start.turns().contains(&line.unwrap().turn));
}

#[test]
fn games_vary_and_a_level_keeps_to_the_clock() {
    let start = Position::start(Variant::Russian);
    let opening = |seed| {
        search(&SearchRequest::new(start.into(), Level::default().limits(&start, None, seed))).unwrap().best.turn
    };
    assert!((1..6).any(|seed| opening(seed) != opening(0)));

    let left = Duration::from_secs(1);
    let increment = Duration::from_secs(30);
    assert_eq!(Level::of_tenths(50).limits(&start, Some((left, increment)), 0).time, Some(left / 4));
}

#[test]
fn the_default_level_mates_a_lone_king() {
    let endings = [
        (Variant::Avalanche, "8/8/8/3k4/8/8/8/Q3K3 w - -"),
        (Variant::Russian, "8/8/8/3k4/8/8/8/(nQ)3K3 w - -"),
        (Variant::Chess, "8/8/8/4k3/8/8/8/R3K3 w - -"),
    ];
    for (variant, fen) in endings {
        let mut state = GameState::from(position(variant, fen));
        let mut engines = [Engine::default(), Engine::default()];
        while state.position.has_move() && state.position.move_number() <= 30 {
            let mover = state.position.mover();
            let attack = Level::default().limits(&state.position, None, state.position.key().0);
            let limits = if mover == Color::White { attack } else { Limits::of_nodes(5000) };
            let line = engines[mover as usize].best(&SearchRequest::new(state.clone(), limits), &GO_ON);
            state.play(line.unwrap().turn);
        }
        let score = state.position.decision().map(|outcome| outcome.score);
        assert_eq!(score, Some(Score::Win(Color::White)), "{}", state.position);
    }
}
