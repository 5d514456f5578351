use super::*;
use crate::{
    game::{Game, Tag},
    record::Reader,
    rules::{Color, Variant},
    store::{Language, Men, puzzles},
};

const ENGLISH: PageStyle = PageStyle { language: Language::English, men: Men::Chessmen };
const REVIEWED: &str = r#"[Variant "Standard"] [FEN "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -"] {[%eval 0]}
    1. Rc7?? {[%eval #-1] [%review] [%why mated 1] The move was at fault. After 1... Rd1#, White is mated.
    Ann saw it too late. Better was h3. The reply is Rd1#. [%endreview]}
    (1. h3 {[%eval 0] [%line better 2]} 1... h6) 1... Rd1# {[%eval #-0] [%line played 1]}"#;

fn games(text: &str) -> Vec<Game> {
    Reader::new(text, None).inspect(|it| assert_eq!(it.error, None)).map(|it| it.game).collect()
}

fn page_of(text: &str, style: PageStyle) -> String {
    game_page(games(text).remove(0), Color::White, style)
}

/// The text of `page` from `start` to the end of what is read, with a bar for each paragraph and heading.
fn text(page: &str, start: &str) -> String {
    let content = page[page.find(start).unwrap()..].split("<dialog>").next().unwrap();
    let content = content.replace("</p>", "|").replace("</h2>", "|").replace("</figcaption>", "|");
    content.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect()
}

#[test]
fn a_game_reads_as_a_book() {
    let page = page_of(
        r#"[Variant "Standard"] {First.} 1. e4 e5 {Solid. [%cal Gg1f3]} ({Or} 1... c5 2. Nf3 (2. c3 d5 (2... e6)) d6 {Sharp.})
        2. Qh5? Nc6 $10 3. Bc4 1-0"#,
        ENGLISH,
    );
    assert_eq!(
        text(&page, "<p class=\"start\""),
        "Start|First.|1. e4 e5|After 1... e5|Solid.|Or 1... c5 2. Nf3 (2. c3 d5 (2... e6)) 2... d6 Sharp.|2. Qh5?|After 2. Qh5?|\
         2... Nc6 = 3. Bc4|After 3. Bc4|1-0 White wins|"
    );
}

#[test]
fn a_review_is_worded_in_the_language_of_the_page_with_each_turn_once() {
    let page = page_of(REVIEWED, PageStyle { language: Language::Russian, ..ENGLISH });
    assert!(page.contains("Лучше:") && page.contains("class=\"why\"") && page.contains("class=\"graph\""));
    assert!(page.contains("белые получают мат") && page.contains("Ann saw it too late."));
    assert!(!page.contains("at fault") && !page.contains("[%"));
    let ids: Vec<_> = page.split("<button id=\"t").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!((0..ids.len()).all(|number| ids.contains(&number.to_string().as_str())), "{ids:?}");
}

#[test]
fn names_and_comments_stay_text() {
    let game = r#"[White "<img src=x>"] [Event "</title>\" x=\"<img"] [Variant "Standard"] [FEN "k7/8/8/8/8/8/8/KR6 w - -"]
        {</script><img>} 1. Rb2 {<img &amp;} (1. Rb3 {<img}) *"#;
    for page in [page_of(game, ENGLISH), worksheet(&games(game), ENGLISH)] {
        assert!(!page.contains("<img") && page.contains("&lt;img &amp;amp;"));
    }
}

#[test]
fn a_page_grows_in_step_with_its_turns() {
    let of_moves =
        |moves: usize| page_of(&format!("[Variant \"Standard\"] 1. e4 {}", "(1. d4 d5) ".repeat(moves)), ENGLISH).len();
    assert!(of_moves(400) - of_moves(200) < 200 * 2 * 300);
    for men in [Men::Chessmen, Men::Stones] {
        assert!(page_of(include_str!("../../docs/games/russian.pgn"), PageStyle { men, ..ENGLISH }).len() < 200_000);
    }
}

#[test]
fn a_worksheet_gives_each_task_and_keeps_the_answers_for_the_end() {
    let file = r#"[Event "Mate"] [Variant "Standard"] [FEN "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - -"] {Punish it.} 1. Rc7 Rd1# {Well done.} *
        [Event "Unforced"] [Variant "Standard"] [FEN "4k3/5ppp/8/8/8/8/8/R3K3 w - -"] 1. Ra7 Kf8 2. Rb7 Kg8 3. Rb8# *
        [Event "Open"] [Variant "Standard"] [FEN "4k3/8/8/3pP3/8/8/r7/1K6 w - d6"] *
        [Event "Words"] [Variant "Standard"] {Take your time.} *
    "#;
    let page = worksheet(&games(file), ENGLISH);
    assert_eq!(
        text(&page, "<div class=\"exercises\""),
        "1 Mate|Black to play, and mate in 1. The last turn was 1. Rc7. Punish it. |\
         2 Unforced|White to play. White may not castle long. |3 Open|White to play. En passant is possible on d6. |\
         4 Words|Take your time. |Answers1 Mate|1... Rd1#|Well done.|2 Unforced|1. Ra7 Kf8 2. Rb7 Kg8 3. Rb8#|\
         3 Open|The engine's choice was 1. Kxa2.|\n"
    );
    assert_eq!(worksheet(&games(&file.repeat(4))[..13], ENGLISH).matches("class=\"sheet\"").count(), 3);
}

#[test]
fn the_paragraphs_of_a_comment_stay_apart_on_the_page_and_in_the_file() {
    let game = "[Variant \"Standard\"] 1. e4 {One\nline.\n\nTwo.} *";
    assert!(page_of(game, ENGLISH).contains("<p>One line.</p><p>Two.</p>"));
    assert!(crate::record::to_pgn(&games(game)[0]).contains("{One line.&#10;Two.}"));
}

#[test]
fn an_answer_goes_on_to_the_mate_and_tells_a_forfeit() {
    let open = worksheet(&games(r#"[Variant "Standard"] [FEN "r5k1/5ppp/8/8/8/8/3R4/3R2K1 w - -"] *"#), ENGLISH);
    assert!(text(&open, "<section class=\"answers\"").contains("1. Rd8+ Rxd8 2. Rxd8#"));

    let forfeits = puzzles(Some(Variant::Avalanche));
    let forfeit = forfeits.iter().position(|game| game.tags.get(Tag::Motif) == Some("forced-forfeit")).unwrap();
    assert!(worksheet(&forfeits[forfeit..=forfeit], ENGLISH).contains("wins by forfeit"));
}

#[test]
fn a_worksheet_has_no_colour_and_tells_a_lost_double_step() {
    let file = games(r#"[Variant "Russian"] [FEN "4k3/8/8/3(pNA~)4/8/8/3P*4/4K3 w - -"] {[%cal Rd2d3]} 1. d2-d3 *"#);
    for men in [Men::Chessmen, Men::Stones] {
        let page = worksheet(&file, PageStyle { men, ..ENGLISH });
        assert!(page.contains("The pawn on d2 has no double step."));
        let is_colour = |digits: &&str| digits.chars().all(|digit| digit.is_ascii_hexdigit());
        let colours: Vec<_> = page.split('#').filter_map(|rest| rest.get(..6)).filter(is_colour).collect();
        assert!(colours.len() > 10 && colours.iter().all(|colour| colour[..2].repeat(3) == *colour), "{colours:?}");
    }
}
