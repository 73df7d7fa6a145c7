//! `NardGame`: its state, dice, turns and offers.

use godot::prelude::*;
use nard::{Game, Phase, Result, Side};

use crate::{
    arguments::{self, Optional, count, required},
    class::class,
    enums::Code,
    result::{Answer, answer},
    rules::rules_of,
    signals::{Change, Queue, Speaker},
    turn::NardTurn,
    values::{
        self, NardCube, NardEntry, NardOutcome, NardPlay, NardPosition, NardRoute, NardRules, NardScore,
        NardStep,
    },
};

class! {
    /// One game, with its dice, cube and history. A refused call leaves it exactly as it was.
    ///
    /// ```gdscript
    /// var game: NardGame = NardGame.create("long-nardy").value
    /// while game.outcome == null:
    ///     game.roll()
    ///     game.play(game.legal_plays().value[0])
    /// ```
    ///
    /// Signals are emitted in order once a call has done its work, so a listener may use the game, and change it.
    NardGame(game: Game, queue: Queue) prints format!("{} {} {}", game.rules(), game.board(), game.phase());
    properties {
        /// The rules in force.
        rules: Gd<NardRules> = NardRules::wrap(game.rules()),
        /// The position that the game was set up from, or `null`.
        setup: Option<Gd<NardPosition>> = game.setup().map(NardPosition::wrap),
        /// The score of the match as this game began.
        score: Gd<NardScore> = NardScore::wrap(game.score()),
        /// The position as the turn began.
        position: Gd<NardPosition> = NardPosition::wrap(game.position()),
        /// The men as they stand now, after any steps of this turn.
        board: Gd<NardPosition> = NardPosition::wrap(game.board()),
        /// A copy of the turn being played, with its steps and the dice left; `null` until the dice are thrown.
        turn: Option<Gd<NardTurn>> = game.turn().copied().map(NardTurn::wrap),
        /// The dice being played, or `Vector2i.ZERO`.
        dice: Vector2i = game.dice().map_or(Vector2i::ZERO, values::vector),
        /// The cube. A double changes it only once taken.
        cube: Gd<NardCube> = NardCube::wrap(game.cube()),
        /// What the game is waiting for.
        phase: Code<Phase> = game.phase().into(),
        /// The side that must act: White for the opening throw, and `Nard.NOBODY` once the game is over.
        to_act: Code<Side> = game.to_act().into(),
        /// The result, with the cube counted in, or `null` until the game is over.
        outcome: Option<Gd<NardOutcome>> = game.outcome().map(NardOutcome::wrap),
        /// The points offered, before the cube, while a resignation waits for its answer; otherwise 0.
        resignation: u32 = game.resignation().unwrap_or(0),
        /// Every action so far. A turn by clicks is entered when it ends.
        history: Array<Gd<NardEntry>> = game.history().iter().copied().map(NardEntry::wrap).collect(),
        /// The number of actions so far, without the cost of copying them.
        history_length: i64 = game.history().len() as i64,
        /// The SHA-256 that binds the host to its dice, in hexadecimal; empty if the dice are supplied.
        commitment: GString = values::text_or_empty(game.commitment()),
    }
    signals {
        /// An opening throw was made: White's die, then Black's. After a tie another follows.
        #[signal]
        fn opened(dice: Vector2i);
        /// `side` has `dice` to play.
        #[signal]
        fn rolled(side: Code<Side>, dice: Vector2i);
        /// `side` made a step, by itself or as part of a play, which left the men as `board` shows.
        #[signal]
        fn stepped(side: Code<Side>, step: Gd<NardStep>, board: Gd<NardPosition>);
        /// A step of `side` was taken back, which left the men as `board` shows.
        #[signal]
        fn undone(side: Code<Side>, step: Gd<NardStep>, board: Gd<NardPosition>);
        /// The step that `side` just made sent an enemy man to the bar.
        #[signal]
        fn hit(side: Code<Side>, step: Gd<NardStep>);
        /// The step that `side` just made pinned an enemy man.
        #[signal]
        fn pinned(side: Code<Side>, step: Gd<NardStep>);
        /// The step that `side` just made freed a pinned enemy man.
        #[signal]
        fn freed(side: Code<Side>, step: Gd<NardStep>);
        /// `side` ended its turn with `play`.
        #[signal]
        fn turn_ended(side: Code<Side>, play: Gd<NardPlay>);
        /// The history has a new entry: a throw, a play, or an offer or its answer. A host sends it to its clients.
        #[signal]
        fn acted(entry: Gd<NardEntry>);
        /// The game ended.
        #[signal]
        fn game_over(outcome: Gd<NardOutcome>);
        /// The last signal of every call that changed the game, and the only one of `take_back`.
        #[signal]
        fn changed();
    }
}

impl Speaker for NardGame {
    fn queue(&mut self) -> &mut Queue {
        &mut self.queue
    }
}

/// Runs `call` on the game, and then emits its signals.
pub fn change<T: Change>(mut this: Gd<NardGame>, call: impl FnOnce(&mut Game) -> Result<T>) -> Answer {
    let result = answer(|| {
        let NardGame { inner: game, queue, .. } = &mut *this.bind_mut();
        let change = queue.watch(game, call)?;
        queue.add("changed", &[]);
        Ok(change.value())
    });
    NardGame::speak(this);
    result
}

#[godot_api(secondary)]
impl NardGame {
    /// Gives a `NardGame` for money, before its opening throw. `rules` is a `NardRules` or its text.
    ///
    /// `dice_source` is `null` for dice from the operating system, an `int` seed, a secret of 64 hexadecimal digits,
    /// or `"supplied"` if you will name every throw.
    #[func]
    fn create(rules: Variant, #[opt(default = &Optional::default())] dice_source: Optional) -> Answer {
        answer(|| Ok(Self::wrap(Game::new(rules_of(&rules)?, arguments::dice_source(&dice_source)?))))
    }

    /// Gives a `NardGame` that starts from a set-up, with no opening throw: the position's side to move rolls.
    #[func]
    fn from_position(
        rules: Variant,
        position: Option<Gd<NardPosition>>,
        #[opt(default = &Optional::default())] dice_source: Optional,
    ) -> Answer {
        answer(|| {
            let (rules, dice) = (rules_of(&rules)?, arguments::dice_source(&dice_source)?);
            Game::from_position(rules, &required(position)?.bind().inner, dice).map(Self::wrap)
        })
    }

    /// Opens a save, and refuses one that was cut off or altered. Gives a `NardGame`.
    #[func]
    fn load(save: String) -> Answer {
        answer(|| Game::load(&save).map(Self::wrap))
    }

    /// The whole game as JSON, mid-turn too. It holds the secret of the dice: send a client the save of a `view`.
    #[func]
    fn save(&self) -> String {
        self.inner.save()
    }

    /// A copy with no listeners. The same dice follow: to look ahead without seeing them, use `branch`.
    #[func]
    fn duplicate(&self) -> Gd<NardGame> {
        Self::wrap(self.inner.clone())
    }

    /// Gives a copy of the `NardGame` whose coming throws are from `dice_source`, as in `create`.
    #[func]
    fn branch(&self, #[opt(default = &Optional::default())] dice_source: Optional) -> Answer {
        answer(|| Ok(Self::wrap(self.inner.branch(arguments::dice_source(&dice_source)?))))
    }

    /// Gives an `Array[NardEntry]` of the actions after the first `actions`.
    #[func]
    fn history_since(&self, actions: i64) -> Answer {
        answer(|| {
            let entries = self.inner.history_since(count("the number of actions", actions)?)?;
            Ok(entries.iter().copied().map(NardEntry::wrap).collect::<Array<_>>())
        })
    }

    /// Gives a copy of the `NardGame` as it was after its first `actions` actions.
    #[func]
    fn replay(&self, actions: i64) -> Answer {
        answer(|| self.inner.replay(count("the number of actions", actions)?).map(Self::wrap))
    }

    /// Takes back the last play and everything after it. Its side has the same dice to play.
    #[func(gd_self)]
    fn take_back(this: Gd<Self>) -> Answer {
        change(this, Game::take_back)
    }

    /// Rolls, making the opening throw first if it is due. Gives the dice to play, as a `Vector2i`.
    #[func(gd_self)]
    fn roll(this: Gd<Self>) -> Answer {
        change(this, |game| Ok(values::vector(game.roll()?).to_variant()))
    }

    /// Rolls your own dice.
    #[func(gd_self)]
    fn roll_with(this: Gd<Self>, dice: Vector2i) -> Answer {
        change(this, |game| game.roll_with(arguments::dice(dice)?))
    }

    /// Makes the opening throw, again after each tie. Gives the deciding `Vector2i`: White's die, then Black's.
    #[func(gd_self)]
    fn throw_opening(this: Gd<Self>) -> Answer {
        change(this, |game| Ok(values::vector(game.throw_opening()?).to_variant()))
    }

    /// Makes the opening throw with your own dice, White's first. After a tie it is still due.
    #[func(gd_self)]
    fn throw_opening_with(this: Gd<Self>, dice: Vector2i) -> Answer {
        change(this, |game| game.throw_opening_with(arguments::dice(dice)?))
    }

    /// Gives an `Array[NardPlay]` of every legal play of the dice, from the start of the turn.
    #[func]
    fn legal_plays(&self) -> Answer {
        answer(|| self.inner.legal_plays().map(values::plays))
    }

    /// Makes a whole play in place of any steps made so far, and ends the turn. Gives the `NardPlay`.
    ///
    /// `play` is a `NardPlay`, or text such as `24/18 13/8` or `pass`.
    #[func(gd_self)]
    fn play(this: Gd<Self>, play: Variant) -> Answer {
        match (play.try_to::<Gd<NardPlay>>().map(|play| play.bind().inner), arguments::text(&play)) {
            (Ok(play), _) => change(this, |game| game.play(&play).map(|()| play)),
            (_, Some(text)) => change(this, |game| game.play_text(&text)),
            _ => answer::<()>(|| Err(arguments::wrong_type("a NardPlay or its text", &play))),
        }
    }

    /// The steps that can be made now; none outside the move phase.
    #[func]
    fn legal_steps(&self) -> Array<Gd<NardStep>> {
        self.inner.legal_steps().map(NardStep::wrap).collect()
    }

    /// Gives an `Array[NardRoute]` of everywhere that the man on `origin` can go now, fewest steps first.
    #[func]
    fn routes(&self, origin: i64) -> Answer {
        answer(|| self.inner.routes(origin).map(values::routes))
    }

    /// Moves the man on `origin` by `die`. Gives the `NardStep`. A step never ends the turn.
    #[func(gd_self)]
    fn step(this: Gd<Self>, origin: i64, die: i64) -> Answer {
        change(this, |game| Ok(NardStep::wrap(game.step(origin, die)?).to_variant()))
    }

    /// Takes the man on `origin` to `target` with one die or several. Gives the `NardRoute`.
    #[func(gd_self)]
    fn move_man(this: Gd<Self>, origin: i64, target: i64) -> Answer {
        change(this, |game| Ok(NardRoute::wrap(game.move_man(origin, target)?).to_variant()))
    }

    /// Takes back the last step of this turn, and gives that `NardStep`. For whole turns there is `take_back`.
    #[func(gd_self)]
    fn undo(this: Gd<Self>) -> Answer {
        change(this, |game| Ok(NardStep::wrap(game.undo()?).to_variant()))
    }

    /// Whether the steps made are a whole play, or the only play is a pass.
    #[func]
    fn can_end_turn(&self) -> bool {
        self.inner.can_end_turn()
    }

    /// Ends the turn with the steps made, and gives their `NardPlay`.
    #[func(gd_self)]
    fn end_turn(this: Gd<Self>) -> Answer {
        change(this, Game::end_turn)
    }

    /// Whether the side to act may double now.
    #[func]
    fn can_double(&self) -> bool {
        self.inner.can_double()
    }

    /// Whether any win already gives the side on roll the match, so that tournaments forbid it to double.
    #[func]
    fn is_cube_dead(&self) -> bool {
        self.inner.is_cube_dead()
    }

    /// Whether the side to act may beaver now.
    #[func]
    fn can_beaver(&self) -> bool {
        self.inner.can_beaver()
    }

    /// Offers to double the stakes, before rolling.
    #[func(gd_self)]
    fn offer_double(this: Gd<Self>) -> Answer {
        change(this, Game::offer_double)
    }

    /// Takes the double, and with it the cube.
    #[func(gd_self)]
    fn take(this: Gd<Self>) -> Answer {
        change(this, Game::take)
    }

    /// Drops the double, losing the cube's value before it.
    #[func(gd_self)]
    fn drop(this: Gd<Self>) -> Answer {
        change(this, Game::drop)
    }

    /// Takes the double and redoubles at once, keeping the cube.
    #[func(gd_self)]
    fn beaver(this: Gd<Self>) -> Answer {
        change(this, Game::beaver)
    }

    /// Offers to resign for `points` times the cube. `side` may be either, and by default is the side to act.
    #[func(gd_self)]
    fn resign(this: Gd<Self>, points: i64, #[opt(default = -1)] side: i64) -> Answer {
        change(this, |game| {
            let side = Code::<Side>::from_godot(side).optional()?.or(game.to_act());
            game.resign(side.unwrap_or(Side::White), points)
        })
    }

    /// Accepts the resignation.
    #[func(gd_self)]
    fn accept(this: Gd<Self>) -> Answer {
        change(this, Game::accept)
    }

    /// Declines the resignation. The game goes on where it was.
    #[func(gd_self)]
    fn decline(this: Gd<Self>) -> Answer {
        change(this, Game::decline)
    }

    /// Gives up the game for `side`, whoever is to act, for the most that the position can still lose.
    #[func(gd_self)]
    fn forfeit(this: Gd<Self>, side: Code<Side>) -> Answer {
        change(this, |game| game.forfeit(side.get()?))
    }

    /// Leaves for `side`, which loses the match. For money it costs the most that the position could still lose.
    #[func(gd_self)]
    fn abandon(this: Gd<Self>, side: Code<Side>) -> Answer {
        change(this, |game| game.abandon(side.get()?))
    }

    /// Ends the game because `side` has run out of time. It costs the same as leaving.
    #[func(gd_self)]
    fn time_out(this: Gd<Self>, side: Code<Side>) -> Answer {
        change(this, |game| game.time_out(side.get()?))
    }
}
