//! `NardSituation`: position IDs and pictures, as text.

use godot::prelude::*;
use nard::{Position, Side, Situation, SvgOptions};

use crate::{
    arguments::{self, Optional, required},
    class::class,
    enums::Code,
    game::NardGame,
    result::{Answer, answer},
    rules::{optional_rules, rules_of},
    values::{self, NardCube, NardPlay, NardPosition, NardRules, NardScore},
};

class! {
    /// A position with its dice, cube and score: what a GNU Backgammon ID or an XGID holds, and a picture shows.
    NardSituation(situation: Situation) prints format!("{} {}", situation.rules, situation.position);
    properties {
        /// The rules in force.
        rules: Gd<NardRules> = NardRules::wrap(situation.rules),
        /// The men and the side to move.
        position: Gd<NardPosition> = NardPosition::wrap(situation.position),
        /// The dice to play, or `Vector2i.ZERO`.
        dice: Vector2i = situation.dice.map_or(Vector2i::ZERO, values::vector),
        /// The cube.
        cube: Gd<NardCube> = NardCube::wrap(situation.cube),
        /// The score of the match.
        score: Gd<NardScore> = NardScore::wrap(situation.score),
        /// Whether the side to move has offered a double.
        doubled: bool = situation.doubled,
        /// The points of a resignation on offer, or 0.
        resignation: u32 = situation.resignation.unwrap_or(0),
    }
}

#[godot_api(secondary)]
impl NardSituation {
    /// Gives the `NardSituation` of a position, with any dice to play, a `NardCube` and a `NardScore`.
    ///
    /// What is left out is as before the roll, for money, under the position's own rules.
    #[func]
    fn create(
        position: Option<Gd<NardPosition>>,
        #[opt(default = &Optional::default())] rules: Optional,
        #[opt(default = Vector2i::ZERO)] dice: Vector2i,
        #[opt(default = &Optional::default())] cube: Optional,
        #[opt(default = &Optional::default())] score: Optional,
    ) -> Answer {
        answer(|| {
            let mut made = Situation::new(required(position)?.bind().inner);
            if let Some(rules) = optional_rules(&rules)? {
                made = made.with_rules(&rules)?;
            }
            made.dice = (dice != Vector2i::ZERO).then(|| arguments::dice(dice)).transpose()?;
            made.cube = arguments::optional::<NardCube>(&cube)?.map_or(made.cube, |it| it.bind().inner);
            made.score = arguments::optional::<NardScore>(&score)?.map_or(made.score, |it| it.bind().inner);
            made.check().map(|()| Self::wrap(made))
        })
    }

    /// Reads a position's text, a Position ID, one with its Match ID, or an XGID. Gives a `NardSituation`.
    #[func]
    fn parse(text: String, #[opt(default = &Optional::default())] rules: Optional) -> Answer {
        answer(|| Situation::parse(&text, optional_rules(&rules)?.as_ref()).map(Self::wrap))
    }

    /// Gives GNU Backgammon's Position ID and Match ID, joined by a colon.
    #[func]
    fn gnubg_id(&self) -> Answer {
        answer(|| self.inner.gnubg_id())
    }

    /// Gives GNU Backgammon's Match ID.
    #[func]
    fn match_id(&self) -> Answer {
        answer(|| self.inner.match_id())
    }

    /// Gives the XGID.
    #[func]
    fn xgid(&self) -> Answer {
        answer(|| self.inner.xgid())
    }

    /// Gives the text of an SVG picture from `viewer`'s side, with arrows for a `NardPlay`, and the players' names.
    #[func]
    fn svg(
        &self,
        viewer: Code<Side>,
        #[opt(default = &Optional::default())] play: Optional,
        #[opt(default = "White")] white: GString,
        #[opt(default = "Black")] black: GString,
    ) -> Answer {
        answer(|| {
            let mut options = SvgOptions::default();
            options.viewer = viewer.get()?;
            options.play = arguments::optional::<NardPlay>(&play)?.map(|play| play.bind().inner);
            (options.white, options.black) = (white.to_string(), black.to_string());
            self.inner.svg(&options)
        })
    }
}

#[godot_api(secondary)]
impl NardPosition {
    /// Reads a GNU Backgammon Position ID such as `4HPwATDgc/ABMA`. Gives a `NardPosition`.
    #[func]
    fn from_gnubg_id(id: String, rules: Variant) -> Answer {
        answer(|| Position::from_gnubg_id(&id, &rules_of(&rules)?).map(Self::wrap))
    }

    /// Gives the GNU Backgammon Position ID.
    #[func]
    fn gnubg_id(&self) -> Answer {
        answer(|| self.inner.gnubg_id())
    }

    /// The text of an SVG picture. `NardSituation.svg` has more to choose.
    #[func]
    fn svg(&self) -> String {
        self.inner.svg()
    }
}

#[godot_api(secondary)]
impl NardGame {
    /// The position with its dice, cube and score, which has IDs and a picture.
    #[func]
    fn situation(&self) -> Gd<NardSituation> {
        NardSituation::wrap(self.inner.situation())
    }

    /// The text of an SVG picture. `NardSituation.svg` has more to choose.
    #[func]
    fn svg(&self) -> String {
        self.inner.svg()
    }
}
