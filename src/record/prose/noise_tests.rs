//! The reader's promise: the game is the one that its writer meant, or a message points at the place of doubt.

use std::ops::Range;

use fastrand::Rng;
use proptest::prelude::*;

use crate::{
    game::{Game, Tags, Tree},
    record::{Note, ParsedGame, Reader, numbered_turn_text, tests::main_line, turn_text},
    rules::{Color, Ending, Outcome, Position, Turn, Variant, testing::*},
};

const WORDS: &str = "a|I|be|he|the|what|good|move|mate|castles|Потом|и|ход|7|2024|12.03|B12|No.|and,|so;|why?|end.|:)|:(|\
    (sic)|\"so\"|-|—|#|[x]|White|he resigned|a draw|is mate|Draw?|White resigned?|é";

/// The ways in which people lay out a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    Paragraph,
    MoveALine,
    TurnALine,
    Table,
    BareLine,
    BareColumn,
    BareWithCommas,
}

impl Layout {
    const ALL: [Self; 7] = [
        Self::Paragraph,
        Self::MoveALine,
        Self::TurnALine,
        Self::Table,
        Self::BareLine,
        Self::BareColumn,
        Self::BareWithCommas,
    ];

    fn write(self, position: &Position, turn: Turn) -> String {
        let text = turn_text(position, turn);
        match (self, position.mover()) {
            (Self::TurnALine, _) | (Self::Paragraph | Self::MoveALine, Color::White) => {
                numbered_turn_text(position, turn)
            }
            (Self::Table, Color::White) => format!("{}\t{text}", position.move_number()),
            _ => text,
        }
    }

    fn gap_after(self, mover: Color) -> &'static str {
        match (self, mover) {
            (Self::Paragraph | Self::BareLine, _) | (Self::MoveALine, Color::White) => " ",
            (Self::Table, Color::White) => "\t",
            (Self::BareWithCommas, _) => ", ",
            _ => "\n",
        }
    }
}

/// A random game as somebody wrote it down.
struct Sheet {
    game: Game,
    text: String,
    /// Where each turn ends in the text, and the position after it.
    turn_ends: Vec<(usize, Position)>,
}

impl Sheet {
    fn new(variant: Variant, rng: &mut Rng) -> Self {
        let layout = Layout::ALL[rng.usize(..Layout::ALL.len())];
        let mut game = Game::new(Tags::default(), Tree::new(Position::start(variant)));
        let mut text = pick(rng, "|Club night\n|[White \"Ann\"]\n\n").to_owned();
        let mut turn_ends = Vec::new();
        for _ in 0..rng.usize(3..24) {
            let position = *game.tree().position(game.tree().end());
            let Some(turn) = random_turn(&position, rng) else { break };
            text += &layout.write(&position, turn);
            turn_ends.push((text.len(), position.after(turn)));
            text += layout.gap_after(position.mover());
            game.play(game.tree().end(), turn);
        }
        if game.outcome().is_none() && rng.bool() {
            let (words, ending) =
                if rng.bool() { ("\nBlack resigned.", Ending::Resignation) } else { ("1-0", Ending::Declared) };
            game.declare(Outcome::win(Color::White, ending));
            text += words;
        }
        Self { game, text, turn_ends }
    }
}

fn pick<'a>(rng: &mut Rng, choices: &'a str) -> &'a str {
    rng.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
}

fn chatter(rng: &mut Rng) -> String {
    let first = pick(rng, "well|Then|Потом|tea time|I see");
    let more: Vec<_> = (0..rng.usize(..4)).map(|_| pick(rng, WORDS)).collect();
    format!("{first} {} again", more.join(" "))
}

/// Up to three turns that could be played from `position`, with or without their numbers.
fn talk_of_turns(mut position: Position, rng: &mut Rng) -> Vec<String> {
    let is_numbered = rng.bool();
    let mut turns = Vec::new();
    for _ in 0..rng.usize(1..4) {
        let Some(turn) = random_turn(&position, rng) else { break };
        turns.push(if is_numbered { numbered_turn_text(&position, turn) } else { turn_text(&position, turn) });
        position = position.after(turn);
    }
    turns
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Noise {
    GluedWord,
    Chatter,
    RemarkFromASquare,
    RemarkWithTurns,
    WrappedAside,
    LostBracket,
    LostBracketAndSmile,
    SecondGame,
    SecondExercise,
    StrayResult,
}

impl Noise {
    const ALL: [Self; 10] = [
        Self::GluedWord,
        Self::Chatter,
        Self::RemarkFromASquare,
        Self::RemarkWithTurns,
        Self::WrappedAside,
        Self::LostBracket,
        Self::LostBracketAndSmile,
        Self::SecondGame,
        Self::SecondExercise,
        Self::StrayResult,
    ];

    /// Puts this noise into `sheet`. Returns its place, and the game that it adds, if it adds one.
    fn add_to(self, sheet: &mut Sheet, rng: &mut Rng) -> (Range<usize>, Option<Game>) {
        // A result after the last turn is no noise.
        let places = sheet.turn_ends.len() - usize::from(self == Self::StrayResult);
        let index = rng.usize(..places);
        let (at, next) = sheet.turn_ends[index];
        let talked_of = if index > 0 && rng.bool() { sheet.turn_ends[index - 1].1 } else { next };
        let turns = talk_of_turns(talked_of, rng);
        let (open, close) = if rng.bool() { ("(", ")") } else { ("[", "]") };
        let words = match self {
            Self::GluedWord => {
                let word = pick(rng, "mate|check|good|wins|ход|ok|oops|Resigns|castles");
                let start = sheet.text[..at].rfind([' ', '\t', '\n']).map_or(0, |gap| gap + 1);
                sheet.text.insert_str(if rng.bool() { at } else { start }, word);
                return (start..at + word.len(), None);
            }
            Self::SecondGame | Self::SecondExercise => return self.append_game(sheet, rng),
            Self::Chatter => chatter(rng),
            Self::RemarkFromASquare => format!("{} was the better plan.", turns.first().map_or("d4", String::as_str)),
            Self::RemarkWithTurns => format!("{} {}{}", chatter(rng), turns.join(" "), pick(rng, "|.| was better")),
            Self::WrappedAside => format!("{}{open}{}\n{close}", pick(rng, "|and now "), turns.join("\n")),
            Self::LostBracket if rng.bool() => format!("{}{}", pick(rng, "(|[|{|so (|so {"), turns.join(" ")),
            Self::LostBracket => format!("{}{}", turns.join(" "), pick(rng, ")|]|}")),
            Self::LostBracketAndSmile => {
                sheet.text += pick(rng, " :)| nice :-)| good:)|\n;)");
                format!("({}", turns.join(" "))
            }
            Self::StrayResult => pick(rng, "1-0|0-1|½-½|*|0.5|Resigns.|White resigned.").to_owned(),
        };
        let noise = if rng.bool() { format!("\n{words}\n") } else { format!(" {words}") };
        sheet.text.insert_str(at, &noise);
        (at..at + noise.len(), None)
    }

    fn append_game(self, sheet: &mut Sheet, rng: &mut Rng) -> (Range<usize>, Option<Game>) {
        let start = sheet.text.len();
        sheet.text += pick(rng, "\n|\n\n|\n\nThe return game\n");
        let variant = sheet.game.variant();
        let mut position = Position::start(variant);
        if self == Self::SecondExercise {
            position = random_game(variant, rng.u64(..)).take(rng.usize(2..9)).last().unwrap();
            if rng.bool() {
                let fen = position.to_string();
                position = Position::from_fen(variant, &format!("{} 1", fen.rsplit_once(' ').unwrap().0)).unwrap();
            }
            sheet.text += &format!("{position}\n");
        }
        let mut game = Game::new(Tags::default(), Tree::new(position));
        for _ in 0..rng.usize(1..6) {
            let Some(turn) = random_turn(&position, rng) else { break };
            sheet.text += &format!("{} ", numbered_turn_text(&position, turn));
            game.play(game.tree().end(), turn);
            position = position.after(turn);
        }
        (start..sheet.text.len(), Some(game))
    }
}

/// Where the notes and the error of `reading` point in `text`, with the words that they quote.
fn places_of_messages(text: &str, reading: &ParsedGame) -> Vec<Range<usize>> {
    let notes = reading.notes.iter().filter_map(|note| match note {
        Note::At(note) => Some((note.line, note.column, note.quote.len())),
        _ => None,
    });
    let error = reading.error.iter().map(|error| (error.line, error.column, error.quote.len()));
    let place = |(line, column, len): (usize, usize, usize)| {
        let line_start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let start = line_start + text[line_start..].chars().take(column - 1).map(char::len_utf8).sum::<usize>();
        start..start + len
    };
    notes.chain(error).map(place).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reading {
    Clean,
    RefusedAtTheNoise,
    NotedAtTheNoise,
    Misread,
}

fn read_with_noise(variant: Variant, noise: Noise, seed: u64) -> (Reading, String) {
    let mut rng = Rng::with_seed(seed);
    let mut sheet = Sheet::new(variant, &mut rng);
    let (place, second_game) = noise.add_to(&mut sheet, &mut rng);
    let Sheet { game, text, .. } = sheet;
    let readings: Vec<_> = Reader::new(&text, Some(variant)).collect();

    let essence = |game: &Game| (*game.start(), main_line(game), game.outcome());
    let meant: Vec<_> = [game].iter().chain(&second_game).map(essence).collect();
    let read: Vec<_> = readings.iter().map(|reading| essence(&reading.game)).collect();
    let is_refused = readings.iter().any(|reading| reading.error.is_some());
    let mut messages = readings.iter().flat_map(|reading| places_of_messages(&text, reading));
    let reading = if read == meant && !is_refused {
        Reading::Clean
    } else if !messages.any(|message| message.start < place.end && place.start < message.end) {
        Reading::Misread
    } else if is_refused {
        Reading::RefusedAtTheNoise
    } else {
        Reading::NotedAtTheNoise
    };
    (reading, text)
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn noise_anywhere_gives_the_clean_game_or_a_message_at_the_noise(
        variant in any_variant(), noise in prop::sample::select(&Noise::ALL), seed: u64,
    ) {
        let (reading, text) = read_with_noise(variant, noise, seed);
        prop_assert_ne!(reading, Reading::Misread, "{:?}", text);
    }

    #[test]
    fn a_line_of_chatter_anywhere_changes_neither_the_turns_nor_the_result(variant in any_variant(), seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let Sheet { game, mut text, turn_ends } = Sheet::new(variant, &mut rng);
        text.insert_str(turn_ends[rng.usize(..turn_ends.len())].0, &format!("\n{}\n", chatter(&mut rng)));
        let read = Reader::new(&text, Some(variant)).map(|it| (it.error, main_line(&it.game), it.game.outcome()));
        prop_assert_eq!(read.collect::<Vec<_>>(), [(None, main_line(&game), game.outcome())], "{:?}", text);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_remark_in_brackets_says_nothing_of_how_a_game_is_numbered(variant in any_variant(), seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut position = random_game(variant, seed).take(rng.usize(2..9)).last().unwrap();
        let tag = format!("[FEN \"{position}\"]\n");
        let mut turns = Vec::new();
        while turns.len() < 4 && let Some(turn) = random_turn(&position, &mut rng) {
            turns.push(if rng.bool() { numbered_turn_text(&position, turn) } else { turn_text(&position, turn) });
            position = position.after(turn);
        }
        let read = |turns: &[String]| {
            let text = format!("{tag}{}", turns.join(" "));
            let is_renumbered = |it: &ParsedGame| it.notes.iter().any(|note| matches!(note, Note::Renumbered { .. }));
            let games = Reader::new(&text, Some(variant));
            games.map(|it| (it.error.is_some(), is_renumbered(&it), main_line(&it.game))).collect::<Vec<_>>()
        };
        let clean = read(&turns);
        let remark = format!("({}{} {})", rng.u8(1..99), pick(&mut rng, "|.|..."), chatter(&mut rng).replace(['(', ')'], ""));
        turns.insert(rng.usize(..=turns.len()), remark);
        prop_assert_eq!(read(&turns), clean, "{}{:?}", tag, turns);
    }
}
