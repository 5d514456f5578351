//! From a move to a whole turn: the promotion, the push and the owner's choice, and the questions on the way.

use super::{Effects, Entry, Table};
use crate::{
    rules::{Color, Illegal, Move, Push, Risk, Role, Turn},
    ui::{
        action::Action,
        state::{Dialog, Menu},
    },
};

impl Table {
    pub(super) fn make_move(&mut self, mv: Move, effects: &mut Effects) {
        match self.position().judge(mv) {
            Ok(()) => {}
            Err(Illegal::PromotionDue) => {
                let text = format!("Your pawn reaches {}. What does it become?", mv.to);
                let action = |role| Action::Move(Move { promotion: Some(role), ..mv });
                return effects.open(self.promotion_menu(self.position().mover(), text, action));
            }
            Err(illegal) => return self.warn(crate::language::Language::English.say(&illegal.into())),
        }
        let midturn = self.position().after_move(mv);
        let pushes = self.pushes_in_order(&midturn);
        let nearness = |push: &&Push| (midturn.risk(**push), (push.from.file() as u8).abs_diff(mv.to.file() as u8));
        match pushes.iter().min_by_key(nearness) {
            Some(&push) => self.entry = Entry::Pushing { mv, push },
            None => self.propose(mv.into(), effects),
        }
    }

    /// Makes `push` after `mv`, or asks first if it can lose the game.
    pub(super) fn offer_push(&mut self, mv: Move, push: Push, effects: &mut Effects) {
        let midturn = self.position().after_move(mv);
        let owner = self.game.player(midturn.owner());
        self.entry = Entry::Pushing { mv, push };
        let (title, text) = match midturn.risk(push) {
            Risk::Safe => return self.make_push(push, effects),
            Risk::Forfeit => (
                "This push loses",
                format!("With that pawn on {}, your own king is attacked, and {owner} wins at once.", push.to),
            ),
            Risk::PromotesWithCheck => (
                "This push can lose",
                format!("The pawn promotes on {}. {owner} can pick a piece that checks you, and win at once.", push.to),
            ),
        };
        effects.open(Menu::confirm(title, text, "Yes, push it", Action::Push(push)));
    }

    pub(super) fn make_push(&mut self, push: Push, effects: &mut Effects) {
        let Entry::Pushing { mv, .. } = self.entry else { return };
        if push.promotes() {
            self.ask_owner(mv, push, effects)
        } else {
            self.propose(Turn { mv, push: Some(push) }, effects)
        }
    }

    /// Has the pawn's owner pick its promotion. The computer needs no dialog: it sees that it is its turn to act.
    pub(super) fn ask_owner(&mut self, mv: Move, push: Push, effects: &mut Effects) {
        self.entry = Entry::Choosing { mv, push };
        let pusher = self.position().mover();
        // An open comment is not thrown away. Enter asks again.
        if self.is_computer(!pusher) || matches!(effects.dialog, Some(Dialog::Question { .. })) {
            return;
        }
        let turn = |promotion| Turn { mv, push: Some(Push { promotion, ..push }) };
        let text = format!("{} has pushed your pawn to {}. What does it become?", self.game.player(pusher), push.to);
        let mut menu = self.promotion_menu(!pusher, text, |role| Action::Propose(turn(Some(role))));
        for (index, (item, role)) in menu.items.iter_mut().zip(Role::PROMOTIONS).enumerate() {
            if self.position().after(turn(Some(role))).is_forfeit() {
                item.label += ": check, you win";
            }
            if push.promotion == Some(role) {
                menu.selected = index;
            }
        }
        effects.open(menu);
    }

    fn promotion_menu(&self, owner: Color, text: String, action: impl Fn(Role) -> Action) -> Menu {
        let menu = Menu::new(format!("{}, choose", self.game.player(owner)), text);
        Role::PROMOTIONS
            .into_iter()
            .fold(menu, |menu, role| menu.item(role.to_string(), role.letter().to_ascii_lowercase(), action(role)))
    }

    /// A dialog was called off, so the choice is no longer the owner's to make, unless the computer has pushed.
    pub(in crate::ui::state) fn withdraw_question(&mut self) {
        if let Entry::Choosing { mv, push } = self.entry
            && self.computer().is_none()
        {
            self.entry = Entry::Pushing { mv, push };
        }
    }
}
