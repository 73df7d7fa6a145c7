//! How the weak levels go wrong: as people do, by greed, haste and missed blocks, and never at the obvious.

use nard::{Play, Position};

use crate::base::random::Random;
use crate::net::inputs::army::{Army, longest_run, points};
use crate::net::inputs::has_contact;
use crate::search::ranking::{Ranked, Ranking};

/// With a greater chance of losing than this, anyone sees that all that is left is to run for home.
const HOPELESS: f32 = 0.95;
/// No play is chosen that loses more than this many times the carelessness.
const WORST: f32 = 2.5;

/// What makes a play tempting. Each is about 1 for a play that is very much so.
struct Temptations {
    /// Hitting or pinning a man, and bearing one off.
    greed: f32,
    /// Running on with the men who are already in front.
    haste: f32,
    /// Giving up a block, or not making one, since its worth goes unseen.
    blindness: f32,
}

impl Temptations {
    fn of(before: &Position, play: &Play) -> Self {
        let result = play.result();
        let (old, new) = (Army::new(before.mover()), Army::new(result.waiter()));
        let victims =
            |men: nard::Men, captors: nard::Men| u32::from(men.bar()) + captors.pinned().count_ones();
        let taken = victims(result.mover(), new.men).saturating_sub(victims(before.waiter(), old.men));
        // Squares grow fastest for the men in front. One who is home has nowhere to hurry to.
        let progress = |army: &Army| {
            let at = |point: u32| (25 - point.max(6)).pow(2) as f32;
            points(army.one).map(|point| army.count(point) as f32 * at(point)).sum::<f32>()
                + f32::from(army.men.off()) * at(0)
        };
        let block =
            |army: &Army| longest_run(if before.contact().has_head() { army.one } else { army.two }).0 as f32;
        Self {
            greed: 0.7 * taken as f32 + 0.3 * f32::from(new.men.off() - old.men.off()),
            haste: (progress(&new) - progress(&old)) / 120.0,
            blindness: 0.4 * (block(&old) - block(&new)).clamp(-1.0, 0.0),
        }
    }
}

/// The play that seems best to a player who is tempted by `carelessness` points.
pub(crate) fn careless_choice(
    position: &Position,
    ranking: &Ranking,
    carelessness: f32,
    random: &mut Random,
) -> Play {
    let best = ranking.best();
    let is_obvious =
        !has_contact(position) || best.play.result().winner().is_some() || best.chances.lose() > HOPELESS;
    if is_obvious {
        return best.play;
    }
    // The mood changes from turn to turn, so that one fault does not rule every play.
    let [greed, haste, blindness] = [(); 3].map(|()| 2.0 * random.fraction());
    let seeming = |ranked: Ranked| {
        let temptations = Temptations::of(position, &ranked.play);
        let whim = 0.5 * (random.fraction() - random.fraction());
        let pull =
            greed * temptations.greed + haste * temptations.haste + blindness * temptations.blindness + whim;
        (ranked.equity + carelessness * pull, ranked.play)
    };
    let thinkable = ranking.plays().filter(|ranked| best.equity - ranked.equity <= WORST * carelessness);
    thinkable.map(seeming).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(best.play, |(_, play)| play)
}
