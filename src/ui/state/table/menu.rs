//! The game's menu, and what its items do.

use super::{Effects, Hint, Mode, Play, Request, SaveStatus, Table, live_clocks};
use crate::{
    engine::Computer,
    game::{Game, NodeId, Tag, Tags, Tree},
    rules::{Color, Ending, Outcome, Score},
    store::Transcript,
    ui::{
        action::Action,
        guide::Page,
        state::{Dialog, Field, Menu, Notice, Pages, dialog::Topic},
    },
};

impl Table {
    fn menu(&self) -> Menu {
        let is_play = matches!(self.mode, Mode::Play(_));
        let is_open = is_play && self.game.outcome().is_none();
        let in_variation = is_play && self.game.tree().variation_start(self.at).is_some();
        let has_comment = !self.game.tree().notes(self.at).comment.is_empty();
        let can_hint = !matches!(self.mode, Mode::Lesson(_))
            && self.outcome().is_none()
            && !self.is_computer(self.position().mover());
        let can_review = (self.is_replay() || is_play && !is_open) && self.review.is_none();
        let has_turns = self.game.tree().end() != NodeId::ROOT;
        let pause = if self.is_paused() { "Start the clocks" } else { "Pause the clocks" };
        let facing = if self.faces_mover { "Keep the board still" } else { "Turn the board each turn" };
        let items = [
            (self.is_replay(), "Play on from here", 'p', Action::PlayOn),
            (can_review && has_turns, "Review the game", 'e', Action::Review),
            (can_hint, "Hint", 'h', Action::Hint),
            (self.is_replay() && has_turns, "Save as a new game", 's', Action::SaveCopy),
            (is_open, "Resign", 'r', Action::AskToResign),
            (is_open, "Offer a draw", 'd', Action::OfferDraw),
            (is_open, "Claim a draw", 'c', Action::ClaimDraw),
            (is_open && self.game.time_control().is_some(), pause, 'p', Action::Pause),
            (
                is_play,
                "Rematch, colours swapped",
                'a',
                if is_open && has_turns { Action::AskToRematch } else { Action::Rematch },
            ),
            (is_play, "Comment on this turn", 't', Action::EditComment),
            (has_comment, "Read the whole comment", 'w', Action::ReadComment),
            (in_variation, "Make this the main line", 'v', Action::MakeMainLine),
            (in_variation, "Delete this variation", 'x', Action::AskToDeleteVariation),
            (true, "Show the FEN", 'f', Action::ShowFen),
            (is_play, facing, 'b', Action::FaceMover),
            (self.is_replay(), "Other games", 'g', Action::OtherGames),
            (true, "Opening menu", 'o', Action::MainMenu),
        ];
        let offered = items.into_iter().filter(|item| item.0);
        offered.fold(Menu::new("Menu", ""), |menu, (_, label, key, action)| menu.item(label, key, action))
    }

    pub(super) fn act_on_menu(&mut self, action: Action, effects: &mut Effects) {
        let comment = &self.game.tree().notes(self.at).comment;
        match action {
            Action::Menu => effects.open(self.menu()),
            Action::AskToResign => effects.open(self.resignation_menu()),
            Action::Resign(side) => self.finish(Outcome::win(!side, Ending::Resignation), effects),
            Action::OfferDraw if self.computer().is_none() => effects.open(self.draw_menu()),
            Action::OfferDraw if !self.computer_takes_draw() => {
                self.warn("The computer declines the draw, and plays on")
            }
            Action::OfferDraw | Action::AgreeDraw => self.finish(Outcome::draw(Ending::Agreement), effects),
            Action::ClaimDraw => match self.game.claims().next() {
                Some(ending) => self.finish(Outcome::draw(ending), effects),
                None => self.warn("A claim needs the same position three times, or fifty moves each without progress"),
            },
            Action::Pause => self.set_paused(!self.is_paused()),
            Action::AskToRematch => {
                let text = "This one is not over. It stays among the saved games.";
                effects.open(Menu::confirm("Start a new game?", text, "Yes, a rematch", Action::Rematch));
            }
            Action::Rematch => self.rematch(effects),
            Action::FaceMover => (self.faces_mover, self.is_flipped) = (!self.faces_mover, false),
            Action::EditComment => {
                effects.open(Dialog::Question { topic: Topic::Comment(self.at), answer: Field::new(comment) })
            }
            Action::SetComment(node, comment) => {
                self.game.notes_mut(node).comment = comment;
                self.save(effects);
            }
            Action::ReadComment => effects.open(Pages::new(vec![Page::new("Comment", comment)])),
            Action::MakeMainLine => self.make_main_line(effects),
            Action::AskToDeleteVariation => {
                let text = "Its turns and comments will be gone for good.";
                effects.open(Menu::confirm("Delete this variation?", text, "Yes, delete it", Action::DeleteVariation));
            }
            Action::DeleteVariation => {
                let fork = self.game.delete_variation(self.at);
                self.go_to(fork.unwrap_or(self.at));
                self.save(effects);
            }
            Action::ShowFen => effects.open(Pages::new(vec![Page::new("FEN", &self.position().to_string())])),
            Action::PlayOn => self.play_on(effects),
            Action::Hint => self.hint = Some(Hint::Wanted),
            Action::Review => self.start_review(),
            Action::SaveCopy => {
                effects.request(Request::NewSave);
                effects.request(Request::Save(Transcript::of(&self.game)));
            }
            _ => {}
        }
    }

    /// The side to move at the end of the main line, wherever the board is.
    fn side_due(&self) -> Color {
        self.game.tree().position(self.game.tree().end()).mover()
    }

    fn resignation_menu(&self) -> Menu {
        let people = [self.side_due(), !self.side_due()].into_iter().filter(|&side| !self.is_computer(side));
        let item = |menu: Menu, (side, key)| {
            menu.item(format!("{} resigns", self.game.player(side)), key, Action::Resign(side))
        };
        people.zip(['y', 'o']).fold(Menu::new("Resign?", "").item("No, play on", 'n', None), item)
    }

    fn draw_menu(&self) -> Menu {
        let (offerer, other) = (self.game.player(self.side_due()), self.game.player(!self.side_due()));
        Menu::new("A draw?", format!("{offerer} offers a draw. {other}, do you accept?"))
            .item("Yes, a draw", 'y', Action::AgreeDraw)
            .item("No, play on", 'n', None)
    }

    fn make_main_line(&mut self, effects: &mut Effects) {
        self.game.make_main_line(self.at);
        self.review = None;
        if let Mode::Play(play) = &mut self.mode {
            play.clocks = live_clocks(&self.game);
        }
        self.save(effects);
    }

    /// Turns a replay into a game, which gets its own file with its first change.
    fn play_on(&mut self, effects: &mut Effects) {
        if self.is_at_end() && self.game.outcome().is_some_and(|outcome| outcome.ending != Ending::Time) {
            self.game.reopen();
        }
        self.mode = Mode::Play(Play { clocks: live_clocks(&self.game), ..Play::default() });
        self.save_status = SaveStatus::Unsaved;
        self.notice = Some(Notice::plain("The game goes on from here, in a new save. The old file is left alone."));
        effects.request(Request::NewSave);
    }

    /// The half points of each side over the evening, this game's included, once there has been a rematch.
    pub fn score(&self) -> Option<[u32; 2]> {
        let Mode::Play(Play { score: Some(earlier), .. }) = self.mode else { return None };
        Some(self.with_result(earlier))
    }

    fn with_result(&self, earlier: [u32; 2]) -> [u32; 2] {
        let score = self.game.outcome().map(|outcome| outcome.score);
        Color::ALL.map(|side| {
            earlier[side as usize]
                + 2 * u32::from(score == Some(Score::Win(side)))
                + u32::from(score == Some(Score::Draw))
        })
    }

    fn rematch(&mut self, effects: &mut Effects) {
        self.leave(effects);
        effects.request(Request::NewSave);
        effects.request(Request::Date);
        let (old, mut tags) = (&self.game.tags, Tags::default());
        let kept = [Tag::Event, Tag::Site, Tag::TimeControl].map(|name| (name, name));
        let swapped = Color::ALL.map(|side| (Tag::Player(side), Tag::Player(!side)));
        for (from, to) in kept.into_iter().chain(swapped) {
            old.known(from).into_iter().for_each(|value| tags.set(to, value));
        }
        if let Some(computer) = self.computer() {
            Computer { side: !computer.side, ..computer }.write_tags(&mut tags);
        }
        let [white, black] = self.score().unwrap_or_else(|| self.with_result([0, 0]));
        let game = Game::new(tags, Tree::new(*self.game.start()));
        let play = Play { clocks: live_clocks(&game), score: Some([black, white]), ..Play::default() };
        *self = Self {
            faces_mover: self.faces_mover,
            notice: Some(Notice::plain("A new game, with the colours swapped.")),
            ..Self::new(game, Mode::Play(play), NodeId::ROOT)
        };
    }
}
