//! Which game a file is of: by its tags, its title, its reader's word, or else its moves. And how it numbers the points.

use std::cmp::Reverse;

use super::{Record, RecordedGame, names, numbering::Numbering, outline::Outline};
use crate::{
    base::{Reason, Result},
    game::{Action, Game},
    presets::{Preset, Rotation, Rules},
};

/// The first games of a file are enough to tell its rules.
const TRIAL_GAMES: usize = 3;

/// How well some rules fit the moves.
#[derive(Clone, Copy)]
struct Fit {
    plays: usize,
    is_whole: bool,
}

impl Outline<'_> {
    /// The rules to read the games by. `given` are for a file that names none.
    pub fn rotation(&mut self, given: Option<&Rotation>) -> Result<Rotation> {
        let titles = self.header.titles.iter();
        let mentions: Vec<_> = titles
            .flat_map(|&(line, title)| names::mentions(title).into_iter().map(move |it| (line, it)))
            .collect();
        if let Some(tagged) = self.header.tagged_rotation(given.is_some(), &mut self.problems)? {
            let contacts: Vec<_> = tagged.games().iter().map(|rules| rules.contact()).collect();
            let mut titles = mentions.iter().filter(|(_, it)| it.is_whole);
            if let Some((line, title)) =
                titles.find(|(_, it)| !contacts.contains(&it.rotation.rules(0).contact()))
            {
                let message =
                    format_args!("the title says {}, but a tag says {tagged}, which is used", title.rotation);
                self.problems.add(*line, Reason::BadRecord, message);
            }
            return Ok(tagged);
        }

        let backgammon = rotation_of(Preset::Backgammon);
        let is_named_outright = mentions.iter().any(|(_, it)| it.is_whole);
        let mut titled: Vec<_> = mentions
            .into_iter()
            .filter(|(_, it)| it.is_whole || !is_named_outright)
            .map(|(_, it)| it.rotation)
            .collect();
        // Clubs and tournaments have "backgammon" in their names, whatever they play.
        titled.retain(|rotation| is_named_outright || *rotation != backgammon);
        // The reader may know more than a title says: the options, or that the game was the sport one.
        let refines = |given: &Rotation, title: &Rotation| given.to_string().starts_with(&title.to_string());
        if let Some(given) =
            given.filter(|given| titled.is_empty() || titled.iter().any(|it| refines(given, it)))
        {
            return Ok(given.clone());
        }
        let rotation =
            if titled.is_empty() { self.guess() } else { self.best_titled(titled, is_named_outright) };
        Ok(self.header.with_cube_tags(rotation, &mut self.problems))
    }

    fn best_titled(&mut self, mut titled: Vec<Rotation>, is_named_outright: bool) -> Rotation {
        // Only the sport game has the cube, and its players still call it Long Nardy.
        if titled.contains(&rotation_of(Preset::LongNardy)) {
            titled.push(rotation_of(Preset::LongNardySport));
        }
        // A program's export is of backgammon, even under the heading of a Tavla club, if its moves are.
        if !self.is_typed() && !is_named_outright && !self.fit(&titled[0]).is_whole {
            titled.push(rotation_of(Preset::Backgammon));
        }
        self.best_of(titled, 0).0
    }

    /// Programs export backgammon, and people type Long Nardy. The moves may show that it is another game.
    fn guess(&mut self) -> Rotation {
        let is_typed = self.is_typed();
        let likeliest = match is_typed {
            true => [Preset::LongNardy, Preset::LongNardySport, Preset::Backgammon, Preset::Nackgammon],
            false => [Preset::Backgammon, Preset::Nackgammon, Preset::LongNardy, Preset::LongNardySport],
        };
        // From a set-up, the same moves fit most games.
        if !is_typed && self.header.notes.values().any(|notes| notes.setup.is_some()) {
            return rotation_of(Preset::Backgammon);
        }
        let candidates = likeliest.into_iter().chain(Preset::menu()).map(rotation_of).collect();
        let (best, fit) = self.best_of(candidates, if is_typed { 0 } else { 2 });
        let doubt = if is_typed || best != rotation_of(Preset::Backgammon) {
            "which fits the moves best"
        } else if fit.plays > 0 && self.fit(&rotation_of(Preset::LongNardy)).plays >= fit.plays {
            "though the moves fit long-nardy as well"
        } else {
            return best;
        };
        let message = format_args!(
            "the file does not name its game, so the rules are a guess: {best}, {doubt}; name it in a title, \
             in a tag such as [Variation \"Long Nardy\"], or with the rules argument"
        );
        self.problems.add(self.sheets[0].line, Reason::BadRecord, message);
        best
    }

    /// The first of `candidates`, unless a later one reads every move, or twice as many, and `margin` plays more.
    fn best_of(&self, candidates: Vec<Rotation>, margin: usize) -> (Rotation, Fit) {
        let mut best = (candidates[0].clone(), self.fit(&candidates[0]));
        for rotation in candidates.into_iter().skip(1) {
            if best.1.is_whole {
                break;
            }
            let fit = self.fit(&rotation);
            let needed = if fit.is_whole { best.1.plays + margin } else { 2 * best.1.plays + margin + 1 };
            if fit.plays >= needed {
                best = (rotation, fit);
            }
        }
        best
    }

    /// Takes up another numbering of the points, if only that one reads every move.
    pub fn choose_numbering(&mut self, rotation: &Rotation) {
        let usual = self.fit(rotation);
        let others = Numbering::others().filter(|_| !usual.is_whole).map(|numbering| {
            self.numbering = numbering;
            (numbering, self.fit(rotation))
        });
        let best = others.min_by_key(|(_, fit)| Reverse((fit.is_whole, fit.plays)));
        self.numbering = Numbering::default();
        match best {
            Some((numbering, fit)) if fit.is_whole && fit.plays > usual.plays => self.numbering = numbering,
            Some((numbering, fit)) if fit.plays > 2 * usual.plays + 1 => {
                let message = format_args!(
                    "the points seem to be numbered {numbering}, but some moves do not fit that either; \
                     number each side's points from its own 24 down to 1"
                );
                self.problems.add(self.sheets[0].line, Reason::BadRecord, message);
            }
            _ => {}
        }
    }

    fn fit(&self, rotation: &Rotation) -> Fit {
        let Record { games, .. } = self.replay(rotation.clone(), TRIAL_GAMES);
        let entries = games.iter().flat_map(RecordedGame::parts).flat_map(Game::history);
        Fit {
            plays: entries.filter(|entry| matches!(entry.action, Action::Play(_))).count(),
            is_whole: games.iter().all(|recorded| recorded.is_whole()),
        }
    }
}

fn rotation_of(preset: Preset) -> Rotation {
    Rules::from(preset).into()
}
