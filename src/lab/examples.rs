//! The file that self-play writes and fitting reads.
//!
//! A line is a FEN, the search's value and the half points that the mover went on to score, with tabs between them. An
//! empty line ends a game.

use std::{
    fmt,
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result};

use crate::{
    engine::Value,
    rules::{Position, Variant},
};

pub struct Example {
    pub position: Position,
    pub value: Value,
    pub half_points: u8,
}

impl fmt::Display for Example {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.position, self.value.hundredths(), self.half_points)
    }
}

impl Example {
    fn parse(variant: Variant, line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        Some(Self {
            position: Position::from_fen(variant, fields.next()?).ok()?,
            value: Value::of_hundredths(fields.next()?.parse().ok()?),
            half_points: fields.next()?.parse().ok().filter(|&half_points| half_points <= 2)?,
        })
    }

    pub fn points(&self) -> f32 {
        f32::from(self.half_points) / 2.0
    }
}

/// Writes the file in one piece, so that a run that is interrupted leaves no half of a file.
pub fn write(path: &Path, games: &[Vec<Example>]) -> Result<()> {
    let lines = |game: &Vec<Example>| game.iter().map(|example| format!("{example}\n")).collect::<String>() + "\n";
    let draft = path.with_extension("part");
    fs::write(&draft, games.iter().map(lines).collect::<String>())?;
    Ok(fs::rename(draft, path)?)
}

/// Visits each game of the file at `path`.
pub fn read(variant: Variant, path: &Path, mut visit: impl FnMut(&[Example])) -> Result<()> {
    let mut game = Vec::new();
    let file = File::open(path).with_context(|| path.display().to_string())?;
    for (number, line) in (1..).zip(BufReader::new(file).lines()) {
        let line = line?;
        if line.is_empty() {
            visit(&std::mem::take(&mut game));
        } else {
            let example = Example::parse(variant, &line);
            game.push(example.with_context(|| format!("{}:{number}: not an example", path.display()))?);
        }
    }
    Ok(())
}

pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}
