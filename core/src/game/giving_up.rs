//! Resigning, forfeiting, leaving and running out of time. None costs more than the position could still lose.

use super::{Game, Phase, state::Stage};
use crate::{
    base::{Result, refuse},
    game::{Action, Entry},
    moves::{Ending, Outcome},
    pieces::{BAR, Men, Side},
    rules::bearing_off::rearmost,
};

/// One loss that a side may offer to resign for: see [`Game::resignations`].
///
/// ```
/// let game = nard::Game::new("long-nardy".parse()?, nard::DiceSource::Seed(7));
/// let names: Vec<_> = game.resignations(nard::Side::White).iter().map(|loss| loss.name).collect();
/// assert_eq!(names, ["single", "mars"]);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Resignation {
    /// What [`Game::resign`] takes: the points before the cube.
    pub size: u32,
    /// What the other side would score, with the cube and the Jacoby rule counted in.
    pub points: u32,
    /// What players call such a loss: see [`Rules::name_of_win`](crate::Rules::name_of_win).
    pub name: &'static str,
    /// Whether it would lose the match.
    pub ends_match: bool,
}

impl Game {
    /// The points offered, before the cube, while a resignation waits for its answer.
    pub fn resignation(&self) -> Option<u32> {
        self.resignation
    }

    /// The losses that `side` can still suffer, the smallest first, for a menu of resignations.
    ///
    /// Of several that come to the same, as all do that lose the match, only the smallest is listed. So the last one
    /// costs what [`forfeit`](Self::forfeit) does. There are none while an offer waits, or once the game is over.
    pub fn resignations(&self, side: Side) -> Vec<Resignation> {
        if self.check_may_resign().is_err() {
            return Vec::new();
        }
        let loss = |size| {
            let points = self.cube.worth(size, &self.rules, &self.score);
            let ends_match = self.score.after(Some(side.opponent()), points).winner().is_some();
            Resignation { size, points, name: self.rules.name_of_win(size), ends_match }
        };
        let mut losses: Vec<_> = (1..=self.most_to_lose(side)).map(loss).collect();
        losses.dedup_by(|larger, smaller| smaller.ends_match || larger.points == smaller.points);
        losses
    }

    /// Offers to resign for `side`, whoever is to act, for `points` times the cube. The other side then answers.
    ///
    /// More than the position can still lose is refused. Any steps of this turn are taken back.
    pub fn resign(&mut self, side: Side, points: impl Into<i64>) -> Result<()> {
        let size = self.check_size(points.into(), self.most_to_lose(side))?;
        self.offer_resignation(side, size, self.as_entered(side, Action::Resign(size)))
    }

    /// Accepts the resignation.
    pub fn accept(&mut self) -> Result<()> {
        let Some(points) = self.resignation else { return self.out_of_phase("accept a resignation") };
        self.log(Action::Accept);
        self.award(self.actor(), points, Ending::Resigned);
        Ok(())
    }

    /// Declines the resignation. The game goes on where it was.
    pub fn decline(&mut self) -> Result<()> {
        self.check_phase(Phase::ResignationOffered, "decline a resignation")?;
        self.check_room()?;
        self.log(Action::Decline);
        (self.resignation, self.is_resigned_out_of_turn) = (None, false);
        Ok(())
    }

    /// Gives up the game for `side`, whoever is to act. It needs no answer, and costs the most that the position, as
    /// the turn began, could still lose, times the cube.
    ///
    /// ```
    /// use nard::{DiceSource, Game, Position, Preset, Side};
    ///
    /// let rules = Preset::Backgammon.into();
    /// let one_man_left = Position::parse("1:1/1:2/b", &rules)?;
    /// let mut game = Game::from_position(rules, &one_man_left, DiceSource::Supplied)?;
    /// game.forfeit(Side::White)?;
    /// assert_eq!(game.outcome().unwrap().to_string(), "black wins 1 point");
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn forfeit(&mut self, side: Side) -> Result<()> {
        self.perform(side, &self.as_entered(side, Action::Forfeit)).map(|_| ())
    }

    /// Leaves the game for `side`, whoever is to act.
    ///
    /// In a match the other side gets the points that it still needs. For money it costs what a forfeit does.
    pub fn abandon(&mut self, side: Side) -> Result<()> {
        self.leave(Entry { side, action: Action::Abandon }, Ending::Abandoned, "abandon the game")
    }

    /// Ends the game because `side` has run out of time. It costs what [`abandon`](Self::abandon) does.
    pub fn time_out(&mut self, side: Side) -> Result<()> {
        self.leave(Entry { side, action: Action::Timeout }, Ending::TimedOut, "run out of time")
    }

    /// What the history holds once `side` has asked for `action`.
    ///
    /// A bare `forfeit` in a history costs the most that the rules can score, so a cheaper one names its points.
    pub(crate) fn as_entered(&self, side: Side, action: Action) -> Action {
        match action {
            Action::Resign(size) if side != self.actor() => Action::Concede(size),
            Action::Forfeit => match self.most_to_lose(side) {
                size if size < self.rules.most_points() => Action::ForfeitFor(size),
                _ => action,
            },
            _ => action,
        }
    }

    /// Refuses an offer of more than the position can still lose. Histories are not held to this: match files have such.
    pub(crate) fn check_offer(&self, side: Side, action: &Action) -> Result<()> {
        if let Action::Resign(size) | Action::Concede(size) = *action {
            self.check_size(size.into(), self.most_to_lose(side))?;
        }
        Ok(())
    }

    pub(super) fn offer_resignation(&mut self, side: Side, size: u32, action: Action) -> Result<()> {
        self.check_size(size.into(), self.rules.most_points())?;
        self.check_room()?;
        self.history.push(Entry { side, action });
        self.is_resigned_out_of_turn = side != self.actor();
        self.resignation = Some(size);
        // Steps are not in the history, so the other side's copy lacks them. Dropping them keeps the two alike.
        self.restart_turn();
        Ok(())
    }

    pub(super) fn enter_forfeit(&mut self, side: Side, action: Action) -> Result<()> {
        if self.phase() == Phase::Over {
            return self.out_of_phase("forfeit");
        }
        let size = match (action, self.most_to_lose(side)) {
            (Action::ForfeitFor(size), due) if size != due => {
                refuse!(BadAction, "a forfeit here is for {due}, not {size}: send a bare \"forfeit\"")
            }
            (Action::ForfeitFor(size), _) => size,
            _ => self.rules.most_points(),
        };
        self.history.push(Entry { side, action });
        self.award(side.opponent(), size, Ending::Forfeited);
        Ok(())
    }

    fn check_may_resign(&self) -> Result<()> {
        match self.phase() {
            Phase::ResignationOffered | Phase::Over => self.out_of_phase("resign"),
            _ => Ok(()),
        }
    }

    fn check_size(&self, size: i64, most: u32) -> Result<u32> {
        self.check_may_resign()?;
        if !(1..=most.into()).contains(&size) {
            refuse!(
                ResignationSize { limit: most },
                "a resignation here is for at least 1 point and at most {most}, not {size}"
            );
        }
        Ok(size as u32)
    }

    fn leave(&mut self, entry: Entry, ending: Ending, deed: &str) -> Result<()> {
        if self.phase() == Phase::Over {
            return self.out_of_phase(deed);
        }
        self.history.push(entry);
        let winner = entry.side.opponent();
        self.award(winner, self.most_to_lose(entry.side), ending);
        if !self.score.is_money() {
            let points = self.score.length - self.score.points(winner);
            self.stage = Stage::Over(Outcome { winner: Some(winner), points, ending });
        }
        Ok(())
    }

    /// What `loser` would lose, before the cube, if his men got no further and all that can still be hit were hit.
    ///
    /// With a man off it is 1 in backgammon. With none off it is 3, or 2 once he is out of reach and out of the enemy's home.
    pub(crate) fn most_to_lose(&self, loser: Side) -> u32 {
        let (men, enemy) = (self.position.men(loser), self.position.men(loser.opponent()));
        // The two sides' numbers for a point add up to 25, so a man is ahead of an enemy if theirs add up to more.
        let can_be_hit = self.rules.contact().has_bar()
            && rearmost(men.occupied()) + rearmost(enemy.occupied()) > BAR.into();
        let on_the_bar = Men::from_items(&[(BAR, men.total() - men.off())]).with_off(men.off());
        self.rules.scoring().points(if can_be_hit { on_the_bar } else { men })
    }
}
