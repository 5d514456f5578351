use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::{
    game::{Game, Glyph, NodeId, Notes, Tag, Tags, Tree},
    language::Sentence,
    rules::{Color, Ending, Outcome, Position, Turn, Variant, testing::*},
};

pub fn read(text: &str) -> ParsedGame {
    let mut games: Vec<_> = Reader::new(text, None).collect();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

pub fn notes(text: &str) -> String {
    read(text).notes.iter().map(|note| Sentence::from(note).to_string() + "\n").collect()
}

fn text_of(bytes: &[u8]) -> String {
    decode(bytes, None).0
}

pub fn main_line(game: &Game) -> String {
    let tree = game.tree();
    let turns = tree.main_line().filter_map(|node| tree.origin(node));
    turns.map(|(parent, turn)| turn_text(tree.position(parent), turn)).collect::<Vec<_>>().join(" ")
}

/// Each game as `variant: turns result`, or as its fault.
pub fn outline(text: &str) -> Vec<String> {
    let outline = |ParsedGame { game, error, .. }| match error {
        Some(error) => Sentence::from(&error).to_string(),
        None => format!("{}: {} {}", game.variant(), main_line(&game), result_text(game.outcome())),
    };
    Reader::new(text, None).map(outline).collect()
}

/// The PGN of a sound game without its tags, on one line.
pub fn movetext(text: &str) -> String {
    let reading = read(text);
    assert_eq!(reading.error, None, "{text}");
    to_pgn(&reading.game).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn every_ruling_holds() {
    for row in include_str!("../../tests/data/rulings.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let [_, flag, fen, turns, result, ending, last_fen, _] = fields[..] else { panic!("{row}") };
        let text = format!("[FEN \"{fen}\"]\n{turns}");
        let ParsedGame { game, error, .. } = Reader::new(&text, Some(variant(flag))).next().unwrap();
        let unplayed = turns.split(' ').count() - game.tree().main_line().count();
        if ending == "illegal" {
            assert_eq!((error.is_some(), unplayed), (true, 1), "{row}");
        } else {
            let outcome = game.outcome();
            assert_eq!((error, unplayed), (None, 0), "{row}");
            assert_eq!(result_text(outcome), result, "{row}");
            assert_eq!(outcome.map_or("ongoing", |outcome| outcome.ending.word()), ending, "{row}");
            assert_eq!(game.tree().position(game.tree().end()).to_string(), last_fen, "{row}");
        }
    }
}

#[test]
fn every_layout_and_spelling_gives_the_clean_game() {
    let avalanche = [
        "Nf3 Nf6/a3 e4/h6 Nxe4/a4",
        "1.Nf3 Nf6/a3 2.e4/h6 Nxe4/a4",
        "1) Nf3 Nf6/a3\n2) e4/h6 Nxe4/a4",
        "No\tWhite\tBlack\n1\tNf3\tNf6/a3\n2\te4/h6\tNxe4/a4",
        "1\nNf3\nNf6/a3\n2\ne4/h6\nNxe4/a4",
        "1. Nf3\n1... Nf6/a3\n2. e4/h6\n2. … Nxe4/a4",
        "1. Nf3 1. .. Nf6/a3 2. e4/h6 2. Nxe4/a4",
        "Nf3; Nf6/a3; e4/h6, Nxe4/a4",
        "Nf3,Nf6,a3,e4,h6,Nxe4,a4",
        "[Event \"?\"]\nB12\n1 January\n1. (at last) Nf3 Nf6/a3 (e5; or so) \n[Photo \"Tea\" by Ann]\n2. e4/h6\n!? Nxe4/a4",
        "1.\u{a0}♘f3 ♞f6 / a3 2. e4/ h6 ♞:e4+ /a4",
        "NF3 NF6/A3 E4/H6 NE4/A4",
        "g1f3 g8–f6/a2—a3 e2e4/h7h6 Nf6xe4/a3-a4",
        "Кf3 Кf6/а3 е4/h6 Кхе4/а4",
        "Sunday\n* a bullet\n[Photo]\n1. Nf3 Nf6/a3 (so far so good; honest)\n(tea) and cake\n2. e4/h6 Nxe4/a4 ; e5 next",
        "% skipped\n[Event \"The \"Big\" One\"] [Site \"C:\\\"]\n\n1. Nf3 Nf6/a3\n7 cups later\n2. e4/h6 Nxe4/a4",
    ];
    let russian = [
        "c1-d2 d8-e7 d2(1)-e3 e7-d6",
        "C1-D2 D8-E7 D2(1)-E3 E7(2)-D6",
        "с1–d2 d8:е7x Be3(1) Qd6*",
        "c1d2 d8e7 d2e3 (1) e7d6",
    ];
    let chess = [
        "1. e4 b6 2. e5 d5 3. exd6 Bb7 4. dxc7 Nc6 5. cxd8=Q+ Kxd8",
        "e4 b6 e5 d5 e:d6 e.p. bb7 dc7 nbc6 cd8Q kd8",
        "e2e4 b7b6 e4e5 d7d5 e5d6ep c8b7 d6c7 b8c6 c7d8q e8d8",
        "1. е4 - b6 2. е5 - d5 3. е:d6 Сb7 4. d:с7 Кс6 5. с:d8Ф+ Кр:d8",
    ];
    for (texts, clean) in [
        (&avalanche[..], "avalanche: Nf3 Nf6/a3 e4/h6 Nxe4/a4 *"),
        (&russian, "russian: c1-d2 d8-e7 d2(1)-e3 e7-d6 *"),
        (&chess, "chess: e4 b6 e5 d5 exd6 Bb7 dxc7 Nc6 cxd8=Q+ Kxd8 *"),
    ] {
        texts.iter().for_each(|text| assert_eq!(outline(text), [clean], "{text}"));
    }
}

#[test]
fn the_exact_reading_of_a_b_comes_first() {
    let start = "[FEN \"4k3/8/8/8/8/2p5/1P1B4/4K3 w - -\"] ";
    assert_eq!(outline(&format!("{start}bxc3")), ["chess: bxc3 *"]);
    assert_eq!(outline(&format!("{start}Bxc3")), ["chess: Bxc3 *"]);
    assert_eq!(outline(&format!("{start}be3")), ["chess: Be3 *"]);
}

#[test]
fn the_variant_is_the_first_that_fits() {
    for (text, expected) in [
        ("1. e4/a6 e5/a3", "avalanche-original: e4/a6 e5/a3 *"),
        ("1. e4,a6 1. e5,a3", "avalanche-original: e4/a6 e5/a3 *"),
        ("1. e4(a6) e5(h3)", "avalanche-original: e4/a6 e5/h3 *"),
        ("1. e4 (a6) e5 (h3) 2. Nf3 (h6)", "avalanche-original: e4/a6 e5/h3 Nf3/h6 *"),
        ("1. e4(d4) e5(h3)", "avalanche: e4 e5/h3 *"),
        ("1. e4(d4) e5", "chess: e4 e5 *"),
        ("1.e4,d5 2.exd5,c6", "chess: e4 d5 exd5 c6 *"),
        ("g1-f3 e7-e6 f2-f3", "tavreli: g1-f3 e7-e6 f2-f3 *"),
        ("f2-f3 e7-e5 g2-g4 d8-h4", "russian: f2-f3 e7-e5 g2-g4 d8-h4+ *"),
        ("f2-f3 e7-e5 g2-g4 d8-h4#", "chess: f3 e5 g4 Qh4# 0-1"),
        ("e2e4 e7e5", "chess: e4 e5 *"),
        ("e2e4 e7e5 d1d2", "russian: e2-e4 e7-e5 d1-d2 *"),
        ("[Variant \"ТАВРЕЛИ\"] e2-e4", "tavreli: e2-e4 *"),
        ("[Variant \"Chess, Avalanche (original)\"] e4/a6", "avalanche-original: e4/a6 *"),
        ("[Variant \"Balanced Avalanche Chess\"] e4", "avalanche: e4 *"),
        ("[Variant \"Russian Chess (Tavreli)\"] e2-e4", "tavreli: e2-e4 *"),
        ("[FEN \"4k3/8/8/8/8/8/(PR)7/4K3 w - -\"] Ra7", "russian: a2-a7 *"),
    ] {
        assert_eq!(outline(text), [expected], "{text}");
    }
}

#[test]
fn games_are_told_apart_and_one_fault_hides_no_other_game() {
    let first = "chess: e4 e5 *";
    let second = "chess: d4 *";
    for text in ["1. e4 e5\n\nNext day\n1. d4", "e4 e5 * d4", "e4 e5\n[Round \"2\"]\nd4"] {
        assert_eq!(outline(text), [first, second], "{text}");
    }
    assert_eq!(outline("[Round \"1\"]\n[Round \"2\"]\nd4"), ["chess:  *", second]);
    for broken in
        ["1. e4 e4 *\n", "1. e4 {oops\n\n", "1. e4 (oops\n\n", "1. e4 (1. d4\n\n", "1. e4 {e5 1-0\n", "1. e4 (oops\n"]
    {
        let games = outline(&format!("{broken}[Round \"2\"]\n1. d4 {{fine}} (see)"));
        assert!(games[0].starts_with("1:7: "), "{games:?}");
        assert_eq!(games[1..], [second], "{broken}");
    }
}

#[test]
fn a_fault_says_where_what_and_why() {
    for (text, expected) in [
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2", "1:24: Nd2: That could be Nbd2 or Nfd2"),
        ("1. ♘f3 ♞f6/a3\n2. ♘f6/a6", "2:4: ♘f6/a6: No knight of White's can go to f6"),
        ("e4 e5/a3 Nf3", "1:10: Nf3: Now push one of Black's pawns (A4): Nf3/a6, Nf3/b6, Nf3/c6, Nf3/d6, Nf3/f6,"),
        ("1. e4(a6) e5(h3) 2. Nf3(h5)", "1:21: Nf3(h5): A push takes one of Black's pawns one square ahead"),
        ("1. e4 e5\n3. Nf3", "2:1: 3.: White's turn of move 2 is due here"),
        ("1. e4 e5 2... Nc6", "1:10: 2...: White's turn of move 2 is due here"),
        ("e4\ne5\nNf", "3:1: Nf: That is not a turn"),
        ("e4\ne5/a3\nNc/a6", "3:1: Nc/a6: That is not a turn"),
        ("e4\ne5\nQxd+,\nNc6", "3:1: Qxd+: That is not a turn"),
        ("1. e4 e5\n3.\n\nNf3", "2:1: 3.: White's turn of move 2 is due here"),
        ("1. c4 d5 2. С:d5", "1:13: С:d5: No bishop of White's can go to d5"),
        ("1. Nf9 e5", "1:4: Nf9: That is not a turn"),
        ("1. e4 e\u{1b}5", "1:7: e\u{fffd}5: That is not a turn"),
        ("f3 e5 g4 Qh4 a3", "1:14: a3: The game is over"),
        ("c1-d2 e7-e6 d2(3)-e3", "1:13: d2(3)-e3: A move carries from one stone to all, and d2 has 2 (R3)"),
        (
            "[FEN \"4k3/8/8/8/4(rN)3/8/8/4K3 w - -\"]\ne4(1)-c3",
            "2:1: e4(1)-c3: That would uncover Black's rook on your",
        ),
        (
            "[FEN \"4k3/P7/8/8/8/8/8/4K3 w - -\"]\na8",
            "2:1: a8: The pawn promotes: say whether to a queen, rook, bishop",
        ),
        ("[FEN \"4k3/8/8/8/8/8/p7/4K3 w - -\"]\nKe2/a1", "2:1: Ke2/a1: The pushed pawn promotes, and Black picks"),
        ("[Variant \"Atomic\"]", "1:1: [Variant \"Atomic\"]: Cairn does not play this game"),
        ("[Variant \"Chess960\"]", "1:1: [Variant \"Chess960\"]: Cairn does not play this game"),
        ("[Format \"cairn 2\"]", "1:1: [Format \"cairn 2\"]: a newer Cairn saved this game"),
        ("[White \"Ann\n1. e4", "1:1: [White \"Ann: this tag is never closed"),
    ] {
        let games = outline(text);
        assert!(games.len() == 1 && games[0].starts_with(expected), "{text}: {games:?}");
    }
}

#[test]
fn results_come_from_the_board_then_the_end_then_the_tag() {
    let resigned = Outcome::win(Color::Black, Ending::Resignation);
    for (text, expected) in [
        ("[Result \"1-0\"] e4 ½–½", Some(Outcome::draw(Ending::Declared))),
        ("[Result \"0-1\"] [Ending \"resignation\"] e4 *", Some(resigned)),
        ("f3 e5 g4 Qh4 1-0", Some(Outcome::win(Color::Black, Ending::Checkmate))),
        ("e4 e5\nWhite resigned. It was late.", Some(resigned)),
        ("1. e4 e5 2. Белые сдались", Some(resigned)),
        ("1. e4 e5\nWhite resigned himself to it\n2. d4", None),
    ] {
        let reading = read(text);
        assert_eq!((reading.game.outcome(), reading.error), (expected, None), "{text}");
    }
}

#[test]
fn annotations_and_prose_are_kept() {
    for kept in [
        "{Hello} 1. e4! $14 {[%clk 0:04:59.3] good} ({Or} 1. d4 (1. c4) 1... d5) (1. a3) 1... e5 *",
        "1. e4 {a&#125;b&#10;c} 1... e5 *",
    ] {
        assert_eq!(movetext(kept), kept);
    }
    assert_eq!(movetext("1. e4 e5 (1... Ke5 (1... d5) 2. d4) 2. Nf3"), "1. e4 e5 {1... Ke5 (1... d5) 2. d4} 2. Nf3 *");
    assert_eq!(movetext("1. e4\nWhat a } day\ne5 ± ; fine"), "1. e4 {What a &#125; day} 1... e5 $16 {fine} *");
}

#[test]
fn encodings_are_told_apart() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| "\u{feff}♘f3\r\n".encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    assert_eq!(text_of(&utf16(u16::to_le_bytes)), "♘f3\n");
    assert_eq!(text_of(&utf16(u16::to_be_bytes)), "♘f3\n");
    assert_eq!(text_of(b"\xef\xbb\xbfe4\re5"), "e4\ne5");
    assert_eq!(text_of(b"\xe54 \xc1\xe5\xeb\xfb\xe5"), "е4 Белые");
    assert_eq!(text_of(b"No\xebl \xe0 M\xfcller"), "Noël à Müller");
    assert_eq!(
        text_of(b"{Questa \xe8 la mossa, \xe8 forte perch\xe9 apre}"),
        "{Questa è la mossa, è forte perché apre}"
    );
}

#[test]
fn a_turn_or_a_result_that_a_guess_leaves_unreadable_names_the_encoding() {
    use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
    for (bytes, right, wrong) in [
        (&b"1. e4 d5 2. e4\xd7d5"[..], WINDOWS_1252, WINDOWS_1251),
        (b"1. e4 d5 \xbd-\xbd", WINDOWS_1252, WINDOWS_1251),
        (b"\xe54 \xe55", WINDOWS_1251, WINDOWS_1252),
        (b"e4 e5 \xca\xf0e2", WINDOWS_1251, WINDOWS_1252),
    ] {
        let error = |encoding| {
            let text = decode(bytes, Some(encoding)).0;
            let reading = Reader::new(&text, None).with_doubt(Some(EncodingDoubt::Guessed(encoding))).next();
            reading.unwrap().error.map(|error| Sentence::from(&error).to_string())
        };
        assert_eq!(error(right), None);
        assert!(error(wrong).is_some_and(|error| error.contains(wrong.name()) && error.contains("--encoding")));
    }
}

#[test]
fn a_king_that_goes_to_his_rook_castles_where_that_is_no_climb() {
    let start = "[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq -\"]";
    assert_eq!(outline(&format!("{start} e1h1 e8-a8")), ["chess: O-O O-O-O *"]);
    assert!(read(&format!("[Variant \"Russian\"]{start} e1h1")).error.is_some());
    assert!(read(&format!("{start} Kh1")).error.is_some());
}

#[test]
fn the_limits_are_met_exactly_and_refused_by_name() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8\n".repeat(error::MAX_TURNS / 4);
    assert_eq!(read(&shuffle).error, None);
    let games = outline(&(shuffle + "e4 e5\nd4\n1.c4"));
    assert_eq!(games, ["25001:1: e4: the game is past the limit of 100,000 turns", "chess: c4 *"]);

    let nested = |depth: u32| format!("e4 {}{}", "(d4 ".repeat(depth as usize), ")".repeat(depth as usize));
    assert_eq!(movetext(&nested(error::MAX_DEPTH)).matches("d4").count(), 1000);
    assert!(
        read(&nested(error::MAX_DEPTH + 1))
            .error
            .is_some_and(|error| error.what == ReadErrorKind::Syntax(SyntaxError::TooDeep))
    );
}

/// Every node in the order of writing, with its turn, its notes and how many turns follow it.
fn anatomy(tree: &Tree) -> Vec<(Option<Turn>, Notes, usize)> {
    let mut nodes = Vec::new();
    let mut stack = vec![NodeId::ROOT];
    while let Some(node) = stack.pop() {
        nodes.push((tree.origin(node).map(|(_, turn)| turn), tree.notes(node).clone(), tree.children(node).len()));
        stack.extend(tree.children(node));
    }
    nodes
}

/// Text that is as hard on PGN as it can be.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces =
        ["\"", "\\", "]", "[", "}", "{", "\n", "\r", " ", "%", ";", "&#10;", "[%clk 0:00:01]", "\u{1b}", "1-0"];
    let piece = prop_oneof![proptest::sample::select(pieces.to_vec()).prop_map(str::to_owned), "\\PC{0,12}"];
    proptest::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

prop_compose! {
    fn any_game()(
        start in any_position(), seed: u64, names in [awkward_text(), awkward_text()],
        comments in proptest::collection::vec(awkward_text(), 1..40), is_resigned: bool,
    ) -> Game {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut tags = Tags::default();
        tags.set(Tag::Player(Color::White), &names[0]);
        tags.set(Tag::Event, &names[1]);
        let mut game = Game::new(tags, Tree::new(start));
        let mut nodes = vec![NodeId::ROOT];
        for comment in comments {
            let parent = if rng.u8(..3) == 0 { nodes[rng.usize(..nodes.len())] } else { nodes[nodes.len() - 1] };
            if let Some(turn) = random_turn(game.tree().position(parent), &mut rng) {
                nodes.push(if rng.bool() { game.play(parent, turn) } else { game.suggest(parent, turn) });
            }
            let notes = game.notes_mut(nodes[rng.usize(..nodes.len())]);
            notes.comment = comment;
            notes.glyphs = (0..rng.u8(..3)).map(|_| Glyph(rng.u8(..20))).collect();
            notes.clock = rng.bool().then(|| Duration::from_millis(rng.u64(..10_000_000)));
        }
        if is_resigned {
            game.declare(Outcome::win(Color::White, Ending::Resignation));
        }
        game
    }
}

/// Whatever `bytes` are, they are read without a panic, and what is read can be written and read again unchanged.
fn assert_reads_or_refuses(bytes: &[u8]) {
    let text = text_of(bytes);
    for ParsedGame { game, error, .. } in Reader::new(&text, None) {
        assert!(!error.is_some_and(|error| Sentence::from(&error).to_string().contains(char::is_control)), "{text:?}");
        let pgn = to_pgn(&game);
        assert!(!pgn.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
        let again = read(&pgn);
        assert_eq!((again.error, to_pgn(&again.game)), (None, pgn), "{text:?}");
    }
    let start = Position::start(Variant::Avalanche);
    assert!(read_typed(&start, &text).is_none_or(|typed| typed.rest.len() < text.len()), "{text:?}");
}

/// Bytes that are near enough to a move list to get far into the reader.
fn near_pgn() -> impl Strategy<Value = Vec<u8>> {
    let words = "1.|2.|1...|1)|e4|e5|d4|Nf3|Nf6/a3|e2-e4|d2(1)-d3|O-O|(|)|(2)|{|}|[|]|\"|[Event \"|\"]|[FEN \"|;|,|/|$1|!|*|\
        1-0|½|…|.|e.p.|Кр|White resigned|[%clk 1:00]|&#|%|\n|\n\n|\r| | | | |\u{a0}|oops|Nf|_|**|:(|--|Resigns|mate|ed|//|Л|è|Then |\\";
    let word = proptest::sample::select(words.split('|').map(|word| word.as_bytes().to_vec()).collect::<Vec<_>>());
    let piece = prop_oneof![20 => word, 1 => proptest::collection::vec(any::<u8>(), 1..3)];
    proptest::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

#[test]
fn what_fuzzing_found_stays_mended() {
    assert_reads_or_refuses(b"({\n\n  ;{White resigned");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_written_turn_is_read_back(position in any_position()) {
        for turn in position.turns() {
            let text = turn_text(&position, turn);
            prop_assert_eq!(read_typed(&position, &text).map(|typed| typed.turn), Some(Ok(turn)), "{}", text);
        }
    }

    #[test]
    fn any_game_is_read_back_as_it_was_written(game in any_game()) {
        let reading = read(&to_pgn(&game));
        prop_assert_eq!(reading.error, None);
        prop_assert_eq!(reading.game.start(), game.start());
        prop_assert_eq!(anatomy(reading.game.tree()), anatomy(game.tree()));
        prop_assert_eq!(reading.game.outcome(), game.outcome());
        for tag in game.tags.iter() {
            prop_assert!(reading.game.tags.iter().any(|read| read == tag), "{:?}", tag);
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes_give_games_or_faults(bytes in prop_oneof![near_pgn(), any::<Vec<u8>>()]) {
        assert_reads_or_refuses(&bytes);
    }
}
