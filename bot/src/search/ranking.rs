//! The one judge of plays: every play is judged by the net, and the few best are judged again a roll deeper.

use nard::{Play, Position};

use crate::base::chances::Chances;
use crate::exact::bear_off::{is_bear_off, mean_turns};
use crate::net::inputs::army::Army;
use crate::net::inputs::{has_contact, race};
use crate::search::look_ahead::{FINALISTS, Search};
use crate::search::settle::ROLLS;
use crate::search::stakes::{Outlook, Stakes};

/// A play, and what it is worth to the side that makes it.
///
/// ```
/// use nard::{Dice, Preset, Rules};
/// use nard_bot::{Bot, Level};
///
/// let start = Rules::new(Preset::Backgammon).start();
/// let ranked = Bot::new(Level::Expert, 0).rank(&start, Dice::new(3, 1)?)?;
/// assert_eq!(ranked[0].play.to_string(), "8/5 6/5");
/// assert!(ranked[1].loss > 0.1);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranked {
    /// The play.
    pub play: Play,
    /// The points to expect, without the cube. In a match they are scaled so that winning the cube's
    /// value is 1 and losing it is −1.
    pub equity: f32,
    /// The points to expect with the cube's later use counted in, on the same scale. Plays are ranked by this. Where
    /// there is no cube, it is `equity`.
    pub cubeful: f32,
    /// How much less `cubeful` is than the best play's, with both searched to this play's depth.
    pub loss: f32,
    /// The chance of winning the game.
    pub win: f32,
    /// The chance of each ending.
    pub chances: Chances,
    /// How many rolls ahead the search looked for this play. It is 7 for a play that `grandmaster` rolled out.
    pub plies: u32,
}

pub(crate) const MOST_PLIES: u32 = 4;
/// For each further ply: how many plays go on at most, and how far behind the best they may be.
const FILTERS: [(usize, f32); MOST_PLIES as usize] = [(12, 0.18), (6, 0.05), (3, 0.03), (2, 0.015)];
/// The filter of a search that ends after one ply. Such a search errs more than a wider filter could mend.
const ONLY_FILTER: (usize, f32) = (8, 0.1);
/// A best play with no rival is still looked into this deep, where its figures are shown.
const SHOWN_PLIES: u32 = 2;
/// A chance that is as good as none, and a difference in equity that is then only the net's noise.
const NEGLIGIBLE: f32 = 0.002;
/// In a bear-off, which is worked out, only rounding is noise.
const ROUNDING: f32 = 1e-6;

#[derive(Clone, Copy)]
struct Candidate {
    ranked: Ranked,
    /// How the result looks to the other side, without looking ahead.
    glance: Outlook,
    /// The cubeful equity at each depth so far.
    by_depth: [f32; ROLLS as usize + 1],
}

/// The plays of one roll, best first.
pub(crate) struct Ranking<'a> {
    position: Position,
    stakes: &'a Stakes,
    candidates: Vec<Candidate>,
    /// The bear-off tables do not overrule a user's own evaluator.
    has_tables: bool,
}

fn ranked(play: Play, reply: &Outlook, plies: u32, stakes: &Stakes) -> Ranked {
    let (other, chances) = (play.result().to_move(), reply.chances.flipped());
    let (equity, cubeful) = (stakes.values(other.opponent()).of(&chances), -stakes.worths(other, reply)[0]);
    let cubeful = if stakes.ladder().is_some() { cubeful } else { equity };
    Ranked { play, equity, cubeful, loss: 0.0, win: chances.win(), chances, plies }
}

impl Candidate {
    /// The same play judged `depth` rolls ahead, or `None` if a limit is met first.
    fn at_depth(mut self, search: &mut Search, depth: u32, stakes: &Stakes) -> Option<Self> {
        for plies in self.ranked.plies + 1..=depth {
            let reply = search.deepened(&self.ranked.play.result(), self.glance, plies, stakes)?;
            self.ranked = ranked(self.ranked.play, &reply, plies, stakes);
            self.by_depth[plies as usize] = self.ranked.cubeful;
        }
        Some(self)
    }

    /// How far it is behind `best`. Where the cube will end the game whatever is played, only `equity` tells.
    fn gap(&self, best: &Self) -> f32 {
        (best.ranked.cubeful - self.ranked.cubeful).midpoint(best.ranked.equity - self.ranked.equity)
    }
}

impl<'a> Ranking<'a> {
    /// Judges each of `plays`, of which there is at least one, without looking ahead.
    pub fn at_a_glance(search: &mut Search, position: &Position, plays: &[Play], stakes: &'a Stakes) -> Self {
        if let Some(outside) = &mut search.evaluator.outside {
            outside.fetch(plays.iter().map(Play::result));
        }
        let has_tables = search.evaluator.outside.is_none();
        let judge = |&play: &Play| {
            let result = play.result();
            let chances = search.evaluator.evaluate(&result);
            let glance = search.glance(&result, result.to_move(), chances, stakes);
            let ranked = ranked(play, &glance, 0, stakes);
            Candidate { ranked, glance, by_depth: [ranked.cubeful; _] }
        };
        let mut ranking =
            Self { position: *position, stakes, candidates: plays.iter().map(judge).collect(), has_tables };
        ranking.sort();
        ranking
    }

    /// Finds the best of `plays`, looking at most `plies` rolls ahead.
    pub fn new(
        search: &mut Search,
        position: &Position,
        plays: &[Play],
        plies: u32,
        stakes: &'a Stakes,
    ) -> Self {
        let mut ranking = Self::at_a_glance(search, position, plays, stakes);
        search.last_finalists = if plies == 1 { FINALISTS } else { 1 };
        let filters = if plies == 1 { &[ONLY_FILTER][..] } else { &FILTERS };
        for (depth, &(most, margin)) in (1..=plies).zip(filters) {
            let is_close =
                |candidate: &&Candidate| candidate.gap(&ranking.candidates[0]) <= margin * stakes.unit();
            let close = ranking.candidates.iter().take(most).take_while(is_close).count();
            if close == 1 || !search.can_afford(2, depth) || !ranking.deepen(search, close, depth) {
                break;
            }
        }
        ranking.prefer_tidy_finish();
        ranking
    }

    /// Judges all of `plays` at `plies`, or at the greatest depth that all of them reach within the limits.
    pub fn at_one_depth(
        search: &mut Search,
        position: &Position,
        plays: &[Play],
        plies: u32,
        stakes: &'a Stakes,
    ) -> Self {
        let mut ranking = Self::at_a_glance(search, position, plays, stakes);
        for depth in 1..=plies {
            let deeper = ranking.candidates.iter().map(|candidate| candidate.at_depth(search, depth, stakes));
            let Some(deeper) = deeper.collect() else { break };
            ranking.candidates = deeper;
        }
        ranking.sort();
        ranking.prefer_tidy_finish();
        ranking
    }

    pub fn best(&self) -> &Ranked {
        &self.candidates[0].ranked
    }

    /// Looks deeper into a best play that had no rival, to show better figures. The choice stays as it is.
    pub fn look_into_best(&mut self, search: &mut Search, plies: u32) {
        let floor = self.candidates.get(1).map_or(f32::MIN, |second| second.ranked.cubeful);
        let deeper = self.candidates[0].at_depth(search, plies.min(SHOWN_PLIES), self.stakes);
        if let Some(deeper) = deeper.filter(|deeper| deeper.ranked.cubeful >= floor) {
            self.candidates[0] = deeper;
        }
    }

    /// Brings the play at `index` and the best one to one depth, so that its loss is as sure as the limits allow. The
    /// order stays as it is.
    pub fn look_into(&mut self, search: &mut Search, index: usize, plies: u32) {
        let pair = [0, index].map(|index| self.candidates[index]);
        // A play that was rolled out has been searched only as deep as figures are shown.
        let searched = if pair[0].ranked.plies > MOST_PLIES { SHOWN_PLIES } else { pair[0].ranked.plies };
        let deepest = searched.max(plies.min(SHOWN_PLIES));
        for depth in pair[1].ranked.plies.min(pair[0].ranked.plies) + 1..=deepest {
            let [best, other] =
                [0, index].map(|index| self.candidates[index].at_depth(search, depth, self.stakes));
            let Some(both) = best.zip(other) else { return };
            (self.candidates[0], self.candidates[index]) = both;
        }
    }

    /// Gives the first plays the worths and the chances that short rollouts found, and puts the `best` of them first.
    pub fn take_rollouts(&mut self, found: impl Iterator<Item = (f32, Chances)>, best: usize) {
        let (best, values) = (self.candidates[best].ranked.play, self.stakes.values(self.position.to_move()));
        for (Candidate { ranked, by_depth, .. }, (cubeful, chances)) in self.candidates.iter_mut().zip(found)
        {
            let searched = ranked.cubeful;
            by_depth[ranked.plies as usize..].fill(searched);
            by_depth[ROLLS as usize] = cubeful;
            let equity = if self.stakes.ladder().is_some() { values.of(&chances) } else { cubeful };
            *ranked = Ranked { equity, cubeful, win: chances.win(), chances, plies: ROLLS, ..*ranked };
        }
        self.sort();
        self.put_first(self.candidates.iter().position(|it| it.ranked.play == best).unwrap_or_default());
        self.prefer_tidy_finish();
    }

    /// Says that the play at `index` loses no more than `loss`. The order stays as it is.
    pub fn excuse(&mut self, index: usize, loss: f32) {
        let best = self.candidates[0];
        let Candidate { ranked, by_depth, .. } = &mut self.candidates[index];
        let depth = ranked.plies.min(best.ranked.plies) as usize;
        let raise = (best.by_depth[depth] - by_depth[depth] - loss).max(0.0);
        (by_depth[depth], ranked.cubeful) = (by_depth[depth] + raise, ranked.cubeful + raise);
    }

    /// Every play, best first, with its loss.
    pub fn plays(&self) -> impl ExactSizeIterator<Item = Ranked> {
        let best = &self.candidates[0];
        self.candidates.iter().map(|Candidate { ranked, by_depth, .. }| {
            let depth = ranked.plies.min(best.ranked.plies) as usize;
            Ranked { loss: (best.by_depth[depth] - by_depth[depth]).max(0.0), ..*ranked }
        })
    }

    /// Judges the first `count` plays at `depth`, and then any other that comes out on top. Says whether that was finished.
    fn deepen(&mut self, search: &mut Search, count: usize, depth: u32) -> bool {
        let (mut pending, stakes) = (0..count, self.stakes);
        while pending.all(|i| {
            self.candidates[i]
                .at_depth(search, depth, stakes)
                .map(|deeper| self.candidates[i] = deeper)
                .is_some()
        }) {
            self.sort();
            if self.best().plies == depth {
                return true;
            }
            pending = 0..1;
        }
        // Stopped early: trust the deepest look.
        self.sort();
        let deepest = self.candidates.iter().position(|candidate| candidate.ranked.plies == depth);
        self.put_first(deepest.unwrap_or_default());
        false
    }

    fn sort(&mut self) {
        self.candidates.sort_by(|Candidate { ranked: a, .. }, Candidate { ranked: b, .. }| {
            b.cubeful.total_cmp(&a.cubeful).then(b.plies.cmp(&a.plies)).then(b.equity.total_cmp(&a.equity))
        });
    }

    /// Moves a play to the front. Those that it passes are said to be worth no more than it.
    fn put_first(&mut self, index: usize) {
        self.candidates[..=index].rotate_right(1);
        let Ranked { equity, cubeful, .. } = *self.best();
        for Candidate { ranked, .. } in &mut self.candidates[1..=index] {
            (ranked.equity, ranked.cubeful) = (ranked.equity.min(equity), ranked.cubeful.min(cubeful));
        }
    }

    /// When the mover bears off and the other side is still running home, the tables cannot give the chances. They still
    /// know better than the net which play finishes soonest.
    fn quickest_home_play(&self) -> Option<usize> {
        let rules = self.position.rules();
        if !self.has_tables || has_contact(&self.position) || is_bear_off(&self.position) {
            return None;
        }
        mean_turns(&rules, self.position.mover())?;
        let turns = self
            .candidates
            .iter()
            .filter_map(|candidate| mean_turns(&rules, candidate.ranked.play.result().waiter()));
        turns.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Puts a winning play first. Where the game is decided and the net cannot tell the best plays apart, calls them
    /// equal and orders them by how directly they bring the men home and bear them off.
    fn prefer_tidy_finish(&mut self) {
        let (best, mover) = (self.candidates[0], self.position.to_move());
        let wins = |candidate: &Candidate| candidate.ranked.play.result().winner() == Some(mover);
        if let Some(index) = self.candidates.iter().position(wins) {
            return self.put_first(index);
        }
        if let Some(index) = self.quickest_home_play() {
            return self.put_first(index);
        }
        let is_lost = best.ranked.chances.lose() > 1.0 - NEGLIGIBLE;
        if !(is_lost || best.ranked.win > 1.0 - NEGLIGIBLE && !has_contact(&self.position)) {
            return;
        }
        let noise = if is_bear_off(&self.position) { ROUNDING } else { NEGLIGIBLE } * self.stakes.unit();
        let equal = self.candidates.iter().take_while(|candidate| candidate.gap(&best) < noise).count();
        for Candidate { ranked, by_depth, .. } in &mut self.candidates[..equal] {
            (ranked.equity, ranked.cubeful, *by_depth) =
                (best.ranked.equity, best.ranked.cubeful, best.by_depth);
        }
        self.candidates[..equal].sort_by_cached_key(|candidate| {
            let army = Army::new(candidate.ranked.play.result().waiter());
            (race::pips_to_first_off(&army), army.men_from(1), race::effective_pips(&army))
        });
    }
}

#[test]
fn the_budget_is_kept() {
    use nard::{Dice, Preset};

    let net = crate::net::Net::strongest(Preset::Backgammon.into()).unwrap();
    let budgets = [0, 300, 1000, 5000].repeat(8);
    for (position, budget) in crate::base::fixtures::positions(Preset::Backgammon, 1).iter().zip(budgets) {
        let limits = crate::base::limits::Limits::default();
        let (mut search, plays) =
            (Search::new(&net, budget, &limits, None).unwrap(), position.legal_plays(Dice::ALL[4]));
        let stakes = Stakes::cubeless(position.scoring());
        Ranking::new(&mut search, position, &plays, 4, &stakes).look_into_best(&mut search, 4);
        assert!(search.evaluator.evaluations <= budget.max(plays.len() as u64));
    }
}
