//! What a review claims, held to the rules alone.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use super::{mark::least_mistake, *};
use crate::{
    engine::{
        Engine, GameState, Limits, PlayedLine, SearchRequest, TurnPurpose,
        events::{Draw, Event, EventKind, Gain, GainKind, Way},
    },
    game::{Evaluation, NodeId, Tree},
    language::Sentence,
    record::numbered_turn_text,
    rules::{
        Color, Ending, Outcome, Position, Risk, Role, Square, Stone, Variant,
        testing::{random_game, random_turn},
    },
};

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// A review's effort, made small.
const NODES: u64 = 2400;
const VARIANTS: [Variant; 3] = [Variant::Avalanche, Variant::Tavreli, Variant::Chess];

/// A game between two who look one turn ahead, and now and then not at all.
fn careless_game(variant: Variant, seed: u64) -> Tree {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut tree = Tree::new(Position::start(variant));
    let mut engine = Engine::default();
    for _ in 0..50 {
        let state = GameState::at(&tree, tree.end());
        let turn = if rng.u8(..5) == 0 {
            random_turn(state.position(), &mut rng)
        } else {
            let limits = Limits { depth: Some(1), ..Limits::default() };
            engine
                .best(&SearchRequest { proof: Limits::of_nodes(0), ..SearchRequest::new(state, limits) }, &NEVER_STOP)
                .map(|it| it.turn)
        };
        let Some(turn) = turn else { break };
        tree.add(tree.end(), turn);
    }
    tree
}

fn reviewed(tree: &Tree) -> Vec<TurnJudgement> {
    review(tree, NODES, &NEVER_STOP, |_| {}).unwrap().judgements
}

fn pawns(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 13, 0][role as usize]
}

/// By how many pawns the stones of `side` that no enemy holds are worth more than the enemy's.
fn lead(position: &Position, side: Color) -> i32 {
    let worth = |square| {
        let holder = position.board().top(square).map(Stone::color);
        let free = position.board().tower(square).filter(|stone| Some(stone.color()) == holder);
        free.map(|stone| pawns(stone.role())).sum::<i32>() * if holder == Some(side) { 1 } else { -1 }
    };
    Square::ALL.into_iter().map(worth).sum()
}

fn attacks(position: &Position, from: Square, to: Square) -> bool {
    position.board().top(from).is_some_and(|man| man.attacks(from, position.board().occupied()).has(to))
}

/// How often the pawns of `owner` can step ahead, with nothing else moving, before one promotes or checks.
fn count_safe_pushes(position: &Position, owner: Color) -> u32 {
    let board = position.board();
    let step = if owner == Color::White { 1 } else { -1 };
    let is_safe = |&square: &Square| {
        let checks = Stone::new(owner, Role::Pawn).attacks(square, board.occupied()).has(board.king(!owner));
        board.top(square).is_none() && square.try_offset(0, step).is_some() && !checks
    };
    let steps = |pawn: Square| (1..).map_while(|far| pawn.try_offset(0, far * step)).take_while(is_safe).count() as u32;
    board.men(owner, Role::Pawn).into_iter().map(steps).sum()
}

/// Plays `line` through, and holds `event` and its sentence to what happens on the board.
fn assert_happens(line: &PlayedLine, event: Event, sentence: &Sentence) {
    let Event { turn: index, side, kind } = event;
    let mut positions = vec![*line.start()];
    for &turn in line.turns() {
        let position = positions[positions.len() - 1];
        assert!(position.turns().contains(&turn), "{turn:?} in {position}");
        positions.push(position.after(turn));
    }
    let before = &positions[index];
    let after = &positions[index + 1];
    let turn = line.turns()[index];
    let words = sentence.to_string();
    let names = |text: &str| assert!(words.contains(text), "{words} lacks {text}");
    names(&numbered_turn_text(before, turn));

    let holds = match kind {
        EventKind::Mate => after.decision() == Some(Outcome::win(side, Ending::Checkmate)),
        EventKind::Forfeit => {
            let midturns = before.movers_turns().into_iter().map(|it| (before.after_move(it.mv), it.push));
            let has_safe_push =
                midturns.into_iter().any(|(midturn, push)| push.is_none_or(|it| midturn.risk(it) == Risk::Safe));
            after.is_forfeit() && after.mover() == side && (index == 0 || !has_safe_push)
        }
        EventKind::FewPushes(left) => count_safe_pushes(after, side) == left,
        EventKind::Hunt(left) => {
            let mut checked = positions[1..=index + 1].iter().filter(|position| position.mover() != side);
            count_safe_pushes(after, side) == left && checked.all(Position::in_check)
        }
        EventKind::Draw(Draw::Stalemate) => after.decision() == Some(Outcome::draw(Ending::Stalemate)),
        EventKind::Draw(Draw::ByRule) => after.is_drawable(),
        EventKind::Draw(Draw::Repetition | Draw::Perpetual) => index + 1 == line.turns().len(),
        EventKind::Gain(Gain { kind, role, square, way, .. }) => {
            names(&square.to_string());
            names(&role.word()[1..]);
            let has = |position: &Position, owner| {
                position.board().tower(square).any(|it| (it.color(), it.role()) == (owner, role))
            };
            let holder = |position: &Position| position.board().top(square).map(Stone::color);
            let is_way = match way {
                Some(Way::Fork(fork)) => {
                    let forked = positions[fork + 1].board().side(!side).into_iter();
                    line.turns()[fork].mv.to == turn.mv.from
                        && attacks(&positions[fork + 1], turn.mv.from, square)
                        && forked.filter(|&target| attacks(&positions[fork + 1], turn.mv.from, target)).count() > 1
                }
                Some(Way::GuardPushed(push)) => {
                    attacks(&positions[push], line.turns()[push].push.unwrap().from, square)
                }
                None => true,
            };
            let is_taken = before.mover() == side && turn.mv.to == square;
            let is_pushed = before.mover() != side && turn.push.is_some_and(|push| push.to == square);
            let midturn = before.after_move(turn.mv);
            let has_safe_push = midturn.pushes().any(|push| !push.promotes() && midturn.risk(push) == Risk::Safe);
            is_way
                && match kind {
                    GainKind::Capture => is_taken && before.victim(turn.mv).map(Stone::role) == Some(role),
                    GainKind::Tower => {
                        is_taken
                            && has(before, !side)
                            && holder(before) == Some(!side)
                            && before.board().height(square) > 1
                    }
                    GainKind::Freed => {
                        has(before, side) && holder(before) == Some(!side) && holder(after) == Some(side)
                    }
                    GainKind::Promotion => has(after, side) && lead(after, side) > lead(before, side),
                    GainKind::PushedPromotion => is_pushed && has(after, side),
                    GainKind::ForcedPromotion => is_pushed && has(after, side) && !has_safe_push,
                }
        }
    };
    assert!(holds, "{words} in {line:?}");
}

#[test]
fn every_verdict_is_borne_out_by_its_two_lines() {
    let mut kinds = BTreeSet::new();
    for (variant, seed) in VARIANTS.into_iter().flat_map(|variant| (0..4).map(move |seed| (variant, seed))) {
        for mistake in reviewed(&careless_game(variant, seed)).into_iter().filter_map(|it| it.mistake) {
            let Some(reason) = Reason::of(&mistake) else { continue };
            assert_happens(reason.line, reason.event, &Sentence::why(&mistake));
            if let EventKind::Gain(_) = reason.event.kind {
                let [kept, left] =
                    [&mistake.better, &mistake.punishment].map(|it| lead(it.line.end(), mistake.position().mover()));
                assert!(kept > left, "{mistake:?}");
            }
            kinds.extend(reason.why_command().split(' ').next().map(str::to_owned));
        }
    }
    for kind in ["loses", "misses", "exchange", "captive", "mated", "win", "pushes"] {
        assert!(kinds.contains(kind), "{kind} is not among {kinds:?}");
    }
}

#[test]
fn a_verdict_stays_the_same_if_the_game_is_cut_short_after_the_reply() {
    for variant in VARIANTS {
        let whole = careless_game(variant, 1);
        let turns = whole.turns_from(NodeId::ROOT);
        let mistakes = |tree| reviewed(tree).into_iter().map(|it| it.mistake).collect::<Vec<_>>();
        let mut cut = Tree::new(Position::start(variant));
        cut.add_line(NodeId::ROOT, &turns[..turns.len() * 2 / 3]);
        let mut early = mistakes(&cut);
        early.pop();
        assert!(early.iter().any(Option::is_some));
        assert!(mistakes(&whole).starts_with(&early), "{variant}");
    }
}

#[test]
fn the_marks_are_where_the_graph_falls() {
    for variant in VARIANTS {
        let tree = careless_game(variant, 2);
        let judgements = reviewed(&tree);
        for (before, after) in judgements.iter().zip(&judgements[1..]) {
            let position = tree.position(before.node);
            let share = |evaluation: Evaluation| evaluation.share(position.mover(), variant.family());
            let fall = share(before.evaluation) - share(after.evaluation);
            let is_forced = [before, after].iter().any(|it| matches!(it.evaluation, Evaluation::Mate { .. }));
            match after.mistake {
                Some(_) => assert!(
                    fall >= least_mistake(position) || is_forced || after.better_promotion.is_some(),
                    "{position}"
                ),
                None => assert!(fall < least_mistake(position) || before.mistake.is_some(), "{position}"),
            }
        }
    }
}

#[test]
fn a_mate_in_one_that_is_missed_or_needlessly_allowed_is_always_marked() {
    let has_mate = |position: &Position| {
        let mates = |(_, next): (_, Position)| next.decision().is_some_and(|it| it.ending == Ending::Checkmate);
        position
            .movers_turns()
            .into_iter()
            .any(|turn| position.after_move(turn.mv).positions_after(turn.push).all(mates))
    };
    let mut cases = 0;
    for (variant, seed) in VARIANTS.into_iter().flat_map(|variant| (0..6).map(move |seed| (variant, seed))) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let start = random_game(variant, seed).take(60).last().unwrap();
        let mut tree = Tree::new(start);
        for _ in 0..30 {
            let Some(turn) = random_turn(tree.position(tree.end()), &mut rng) else { break };
            tree.add(tree.end(), turn);
        }
        for node in tree.main_line() {
            let (parent, turn) = tree.origin(node).unwrap();
            let before = tree.position(parent);
            let after = tree.position(node);
            let is_safe = |turn| !before.after(turn).is_forfeit() && !has_mate(&before.after(turn));
            let is_missed = after.decision().is_none() && has_mate(before);
            let is_allowed = has_mate(after) && before.turns().into_iter().any(is_safe);
            if is_missed || is_allowed {
                // Only this turn and its reply are reviewed, which spares the rest of the game.
                let mut excerpt = Tree::new(*before);
                let reply = tree.children(node).first().and_then(|&next| tree.turn(next));
                excerpt.add_line(NodeId::ROOT, &Vec::from_iter([turn].into_iter().chain(reply)));
                assert!(reviewed(&excerpt)[1].mistake.is_some(), "{before}, and then {after}");
                cases += 1;
            }
        }
    }
    assert!(cases >= 5, "{cases}");
}

#[test]
fn a_hint_that_claims_a_man_comes_out_ahead() {
    for variant in VARIANTS {
        let mut claims = 0;
        let tree = careless_game(variant, 3);
        for node in tree.main_line() {
            let start = tree.position(node);
            let request = SearchRequest::new(GameState::at(&tree, node), Limits::of_nodes(3000));
            let purpose = Engine::default().best(&request, &NEVER_STOP).and_then(|line| TurnPurpose::of(start, &line));
            if let Some(purpose @ TurnPurpose::Gains(line, event)) = &purpose {
                assert_happens(line, *event, &purpose.into());
                assert!(lead(line.end(), start.mover()) > lead(start, start.mover()), "{line:?}");
                claims += 1;
            }
        }
        assert!(claims >= 3, "{variant}: {claims}");
    }
}
