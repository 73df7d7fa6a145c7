//! Pictures of a position. They use no ids, styles or scripts, so any number can share a page.

mod arrows;
mod board;
mod pieces;

use std::fmt::{self, Write};

use self::board::{Board, HEIGHT, WIDTH};
use crate::{
    base::{Result, refuse, text::printable},
    board::Position,
    formats::Situation,
    game::Game,
    moves::{Play, Turn},
    pieces::Side,
};

/// How to draw a [`Situation`]. Change the fields of the default.
///
/// ```
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let mut options = nard::SvgOptions::default();
/// options.viewer = nard::Side::Black;
/// assert!(nard::Situation::new(start).svg(&options)?.contains("<svg"));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SvgOptions {
    /// The side that sits at the bottom, and whose numbers the points bear.
    pub viewer: Side,
    /// A play of the position, to be shown by arrows.
    pub play: Option<Play>,
    /// White's name.
    pub white: String,
    /// Black's name.
    pub black: String,
}

impl Default for SvgOptions {
    fn default() -> Self {
        Self { viewer: Side::White, play: None, white: "White".to_owned(), black: "Black".to_owned() }
    }
}

impl Situation {
    /// An SVG picture of the board, with the dice, the cube and the score. Refuses a play of another position.
    ///
    /// ```
    /// use nard::{Dice, Situation, SvgOptions};
    ///
    /// let mut situation = Situation::parse("4HPwATDgc/ABMA", None)?;
    /// let (dice, mut options) = (Dice::new(3, 1)?, SvgOptions::default());
    /// situation.dice = Some(dice);
    /// options.play = Some(situation.position.read_play(dice, "8/5 6/5")?);
    /// assert!(situation.svg(&options)?.starts_with("<svg"));
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn svg(&self, options: &SvgOptions) -> Result<String> {
        if let Some(play) = &options.play
            && !crate::pieces::Dice::ALL.iter().any(|&dice| is_play_of(&self.position, dice, play))
        {
            refuse!(WrongPosition, "the play {play} was made for another position, or for other rules");
        }
        Ok(self.draw(options))
    }

    fn draw(&self, options: &SvgOptions) -> String {
        let mut out = String::with_capacity(8192);
        self.write_svg(&mut out, options).expect("a string takes any text");
        out
    }

    fn write_svg(&self, out: &mut String, options: &SvgOptions) -> fmt::Result {
        let board = Board { position: self.position, viewer: options.viewer };
        write!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}" role="img" data-generator="nard" font-family="system-ui,Helvetica,Arial,sans-serif" text-anchor="middle">"#
        )?;
        write!(out, "<title>{}: {}", self.position.preset().title(), self.position)?;
        self.dice.iter().try_for_each(|dice| write!(out, ", rolling {dice}"))?;
        options.play.iter().try_for_each(|play| write!(out, ", playing {play}"))?;
        out.push_str("</title>");
        board.draw(out)?;
        pieces::men(out, &board)?;
        pieces::dice(out, &board, self.dice)?;
        pieces::cube(out, &board, self)?;
        for (side, name) in [(Side::White, &options.white), (Side::Black, &options.black)] {
            pieces::caption(out, &board, self, side, name)?;
        }
        options.play.iter().try_for_each(|play| arrows::draw(out, &board, play))?;
        out.write_str("</svg>")
    }
}

impl Position {
    /// An SVG picture from White's side. [`Situation::svg`] adds dice, arrows and names.
    pub fn svg(&self) -> String {
        Situation::new(*self).draw(&SvgOptions::default())
    }
}

impl Game {
    /// An SVG picture from White's side of the [board](Self::board) as it looks now, with the dice and the cube.
    pub fn svg(&self) -> String {
        Situation { position: self.board(), ..self.situation() }.draw(&SvgOptions::default())
    }
}

fn is_play_of(position: &Position, dice: crate::pieces::Dice, play: &Play) -> bool {
    Turn::new(position, dice).is_ok_and(|mut turn| {
        play.steps().iter().all(|step| turn.try_step(step.origin(), step.die()).is_some())
            && turn.finish().is_ok_and(|made| made == *play)
    })
}

/// A user's text as XML holds it, cut to `most` characters.
fn escaped(text: &str, most: usize) -> String {
    let mut short: String = text.chars().take(most).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    printable(&short).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
