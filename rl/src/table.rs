//! One game or match of a batch.

use nard::{Dice, DiceSource, Game, Position, Result, Rules, Score, Side, Situation, Turn};

use crate::{
    Opponent,
    action::{Legal, action_to_step},
    batch::Row,
    cube_encoding::{write_moving, write_state},
    state::{Choice, Stage, Stakes, State},
    throws::Throws,
};

/// What is the same for every table.
#[derive(Clone)]
pub(crate) struct House {
    /// The rules in force, which forbid doubling where there is to be none.
    pub games: Vec<Rules>,
    pub start: Score,
    pub max_steps: Option<u64>,
    pub opponent: Option<Opponent>,
}

/// What a table waits for.
#[derive(Clone, Copy)]
enum Due {
    /// A step of a turn that is not complete, or its pass.
    Step(Turn),
    /// A choice about the cube.
    Cube(Position, Stage),
}

/// An episode that always waits for an action. If there is an opponent, that action is the agent's.
#[derive(Clone)]
pub(crate) struct Table {
    due: Due,
    stakes: Stakes,
    pub throws: Throws,
    /// The actions made in this episode.
    pub age: u64,
}

impl Table {
    /// A new episode, in which an agent is White.
    pub fn open(house: &House, mut throws: Throws) -> Result<Self> {
        let turn = throws.open(&house.games[0]);
        let mut table = Self { due: Due::Step(turn), stakes: Stakes::new(house.start, 0), throws, age: 0 };
        // With a start of a man or two, the opponent can win before the agent has acted. That episode is passed over.
        while table.let_opponent_play(Side::White, house)?.is_some() {
            table.enter(State::start(house.start, &house.games), house)?;
        }
        Ok(table)
    }

    /// An episode at a state that is not over, with its dice or else a roll when one is due.
    pub fn at(state: State, dice: Option<Dice>, house: &House, throws: Throws) -> Result<Self> {
        let mut table =
            Self { due: Due::Cube(state.position, state.stage), stakes: state.stakes, throws, age: 0 };
        match dice {
            Some(dice) => table.due = Due::Step(Turn::new(&state.position, dice)?),
            None => table.enter(state, house)?,
        }
        Ok(table)
    }

    #[inline]
    pub fn turn(&self) -> Option<&Turn> {
        if let Due::Step(turn) = &self.due { Some(turn) } else { None }
    }

    pub fn turn_mut(&mut self) -> Option<&mut Turn> {
        if let Due::Step(turn) = &mut self.due { Some(turn) } else { None }
    }

    #[inline]
    pub fn dice(&self) -> Option<Dice> {
        self.turn().map(Turn::dice)
    }

    /// The state as the turn began.
    #[inline]
    pub fn state(&self) -> State {
        match &self.due {
            Due::Step(turn) => self.stakes.at(turn.position(), Stage::Roll),
            Due::Cube(position, stage) => self.stakes.at(*position, *stage),
        }
    }

    pub fn situation(&self, house: &House) -> Situation {
        self.state().situation(self.dice(), &house.games)
    }

    #[inline]
    pub fn legal(&self, house: &House) -> Legal {
        match &self.due {
            Due::Step(turn) => Legal::of(turn),
            Due::Cube(..) => Legal::among(self.state().cube_actions(&house.games)),
        }
    }

    /// Makes an action that the mask holds.
    #[inline]
    pub fn step<const O: usize, const A: usize>(
        &mut self,
        action: i64,
        house: &House,
        row: Row<O, A>,
    ) -> Result<()> {
        let Due::Step(turn) = &mut self.due else { return self.choose(Choice::Cube(action), house, row) };
        if let Some((origin, die)) = action_to_step(action)? {
            turn.step(origin, die)?;
        }
        if !turn.is_complete() {
            return self.go_on(house, row);
        }
        let (actor, result) = (turn.position().to_move(), turn.finish()?.result());
        self.arrive(actor, self.stakes.after_play(result, &house.games), house, row)
    }

    /// Makes a legal choice, in place of any steps made this turn.
    #[inline]
    pub fn choose<const O: usize, const A: usize>(
        &mut self,
        choice: Choice,
        house: &House,
        row: Row<O, A>,
    ) -> Result<()> {
        let state = self.state();
        self.arrive(state.to_act(), state.after(choice, &house.games), house, row)
    }

    /// Gives up the game for the side to act, at the price that a real game asks.
    #[cold]
    pub fn forfeit<const O: usize, const A: usize>(&mut self, house: &House, row: Row<O, A>) -> Result<()> {
        let state = self.state();
        let mut game = Game::from_position(state.position.rules(), &state.position, DiceSource::Supplied)?;
        game.forfeit(state.to_act())?;
        let outcome = game.outcome().expect("a forfeit ends the game");
        self.arrive(state.to_act(), self.stakes.after_game(state.position, outcome, &house.games), house, row)
    }

    /// Goes on from where an action of `actor` led until an action is due again, in this episode or the next.
    #[inline(always)]
    fn arrive<const O: usize, const A: usize>(
        &mut self,
        actor: Side,
        state: State,
        house: &House,
        row: Row<O, A>,
    ) -> Result<()> {
        if let Stage::Over(_) = state.stage {
            return self.end(actor, &state, house, row);
        }
        self.enter(state, house)?;
        if house.opponent.is_some()
            && let Some(last) = self.let_opponent_play(actor, house)?
        {
            return self.end(actor, &last, house, row);
        }
        self.go_on(house, row)
    }

    /// Throws the dice, if the state waits for them.
    #[inline(always)]
    fn enter(&mut self, state: State, house: &House) -> Result<()> {
        self.stakes = state.stakes;
        self.due = match state.stage {
            Stage::Roll => Due::Step(Turn::new(&state.position, self.throws.roll())?),
            Stage::Opening => Due::Step(self.throws.open(state.stakes.rules(&house.games))),
            stage => Due::Cube(state.position, stage),
        };
        Ok(())
    }

    /// Has the opponent, if there is one, act until `agent` must. Returns the last state if the episode ends first.
    #[inline(never)]
    fn let_opponent_play(&mut self, agent: Side, house: &House) -> Result<Option<State>> {
        while let Some(opponent) = house.opponent.as_ref().filter(|_| self.state().to_act() != agent) {
            let choice = opponent.choose(&self.situation(house), self.throws.mark())?;
            let state = self.state().after(choice, &house.games);
            if let Stage::Over(_) = state.stage {
                return Ok(Some(state));
            }
            self.enter(state, house)?;
        }
        Ok(None)
    }

    #[cold]
    fn end<const O: usize, const A: usize>(
        &mut self,
        actor: Side,
        last: &State,
        house: &House,
        mut row: Row<O, A>,
    ) -> Result<()> {
        let viewer = if house.opponent.is_some() { actor } else { actor.opponent() };
        write_state(last, viewer, row.final_observation);
        (*row.reward, *row.terminated, *row.truncated) =
            (last.reward(actor).unwrap_or_default(), true, false);
        self.restart(house, &mut row)
    }

    #[inline]
    fn go_on<const O: usize, const A: usize>(&mut self, house: &House, mut row: Row<O, A>) -> Result<()> {
        self.age = self.age.saturating_add(1);
        self.report(house, &mut row);
        if house.max_steps.is_some_and(|most| self.age >= most) {
            *row.truncated = true;
            return self.restart(house, &mut row);
        }
        Ok(())
    }

    #[cold]
    fn restart<const O: usize, const A: usize>(&mut self, house: &House, row: &mut Row<O, A>) -> Result<()> {
        *self = Self::open(house, self.throws.clone())?;
        self.show(house, row);
        Ok(())
    }

    /// Fills the row of an episode that goes on.
    #[inline]
    pub fn report<const O: usize, const A: usize>(&self, house: &House, row: &mut Row<O, A>) {
        self.show(house, row);
        *row.final_observation = *row.observation;
        (*row.reward, *row.terminated, *row.truncated) = (0.0, false, false);
    }

    #[inline]
    fn show<const O: usize, const A: usize>(&self, house: &House, row: &mut Row<O, A>) {
        let actor = match &self.due {
            Due::Step(turn) => {
                write_moving(turn, &self.stakes, row.observation);
                turn.position().to_move()
            }
            Due::Cube(..) => {
                let state = self.state();
                write_state(&state, state.to_act(), row.observation);
                state.to_act()
            }
        };
        *row.legal = self.legal(house);
        row.legal.write(row.mask);
        *row.player = actor.index() as i8;
    }
}
