use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::Args;

use super::{
    arguments::{Charset, UsageError, game_index, position},
    report,
};
use crate::{
    game::{Game, NodeId, Tags, Tree},
    language::{Sentence, say},
    picture::{Diagram, Scene, diagram_text},
    rules::{Color, Variant},
    store::{DocumentError, Men, write_new},
};

#[derive(Args)]
pub struct DiagramArgs {
    /// A move list or PGN file, or - for standard input [default: the start, or --fen]
    file: Option<PathBuf>,
    /// Which game of the file, counted from 1 [default: 1]
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<NonZeroUsize>,
    /// The position after this many single turns [default: the last]
    #[arg(long, value_name = "N", requires = "file")]
    turn: Option<usize>,
    /// The rules [default: by the file, else chess, or Russian Chess for a FEN with towers]
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,
    /// The position
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Write the picture to this new file, instead of printing text
    #[arg(long, value_name = "FILE.png")]
    output: Option<PathBuf>,
    /// The men of that picture
    #[arg(long, value_name = "SET", default_value = "chessmen")]
    men: Men,
    #[command(flatten)]
    encoding: Charset,
}

impl DiagramArgs {
    pub fn run(self) -> Result<()> {
        if let Some(path) = &self.output {
            let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
            ensure!(is_png, UsageError(say!("diagram-not-png", path = path.as_path())));
        }
        let game = match &self.file {
            Some(file) => self.game_of_file(file)?,
            None => self.game_of_position()?,
        };
        let tree = game.tree();
        let turns = tree.main_line().count();
        let turn = self.turn.unwrap_or(turns);
        let node = [NodeId::ROOT].into_iter().chain(tree.main_line()).nth(turn);
        let node = node.ok_or_else(|| say!("diagram-no-such-turn", turn = turn, turns = turns))?;

        let near = if self.flip { Color::Black } else { Color::White };
        let scene = Scene::at(tree, node, near);
        let outcome = if node == tree.end() { game.outcome() } else { None };
        let mover = tree.position(node).mover();
        if let Some(path) = &self.output {
            let mover = if outcome.is_none() { Some(mover) } else { None };
            let diagram = Diagram { scene, mover, men: self.men };
            let picture = diagram.png().ok_or(say!("diagram-unpainted"))?;
            return write_new(path, picture).map_err(|cause| DocumentError { path: path.clone(), cause }.into());
        }
        let caption = match outcome {
            Some(outcome) => {
                say!("diagram-outcome", outcome = Sentence::outcome(outcome))
            }
            None => say!("diagram-to-move", side = mover),
        };
        Ok(writeln!(io::stdout(), "{}\n{caption}", diagram_text(&scene))?)
    }

    fn game_of_position(&self) -> Result<Game> {
        let fen = self.fen.as_deref();
        let start = match self.variant {
            Some(variant) => position(variant, fen)?,
            None => position(Variant::Chess, fen).or_else(|_| position(Variant::Russian, fen))?,
        };
        Ok(Game::new(Tags::default(), Tree::new(start)))
    }

    fn game_of_file(&self, file: &Path) -> Result<Game> {
        let document = self.encoding.open(file, self.variant)?;
        let index = self.game.map_or(0, game_index);
        let reading = document.game(index)?;
        report::tell_notes(&document, index, &reading.notes);
        if let Some(error) = document.fault_of(&reading) {
            return Err(error.into());
        }
        if self.game.is_none() && document.has_several_games() {
            report::tell(&say!("first-of-several-games", path = file));
        }
        Ok(reading.game)
    }
}
