//! The observation with the cube and the score: the plain one, and twelve more entries.

use nard::{Cube, Error, Game, Phase, Preset, Reason, Result, Rotation, Rules, Score, Side, Situation, Turn};

use crate::{
    CUBE_NUM_ACTIONS, OBSERVATION_HIGH, OBSERVATION_SIZE, Observation,
    action::Legal,
    adopting::{adopt, check_score},
    decode,
    encoding::{write_position, write_turn},
    state::{Stage, Stakes, State},
};

/// The length of a [`CubeObservation`].
pub const CUBE_OBSERVATION_SIZE: usize = OBSERVATION_SIZE + ENTRIES;

/// An [`Observation`], followed by the cube and the score as the same side sees them. That side, the viewer, need not be
/// the one on roll.
///
/// | Entry | Holds |
/// |---|---|
/// | 252 | how often the cube has been doubled: 0 for a cube at 1, 1 for a cube at 2, and so on |
/// | 253, 254 | 1 if the viewer owns the cube; 1 if his opponent does |
/// | 255 | 1 if the side on roll is choosing whether to double |
/// | 256 | 1 if the side on roll has doubled, and waits for the answer |
/// | 257 | 1 if the side on roll is the opponent |
/// | 258 | 1 before a game's opening throw, when nobody is on roll yet |
/// | 259, 260 | the points that the viewer needs, and that his opponent needs; both are 0 for money |
/// | 261 | 1 in the Crawford game |
/// | 262 | the [code](Preset::code) of the game's preset, which tells a rotation's games apart |
/// | 263 | 1 once the episode is over |
pub type CubeObservation = [u8; CUBE_OBSERVATION_SIZE];

const ENTRIES: usize = 12;

/// The most that each entry of a [`CubeObservation`] can be. The least is 0.
pub const CUBE_OBSERVATION_HIGH: CubeObservation = {
    let mut high = [0; CUBE_OBSERVATION_SIZE];
    let (plain, more) = high.split_at_mut(OBSERVATION_SIZE);
    plain.copy_from_slice(&OBSERVATION_HIGH);
    // The presets' entry leaves room for games to come, so that scaled inputs keep their meaning.
    more.copy_from_slice(&[15, 1, 1, 1, 1, 1, 1, 255, 255, 1, 63, 1]);
    high
};

#[inline]
fn entries(stakes: &Stakes, stage: Stage, is_waiting: bool, preset: Preset, viewer: Side) -> [u8; ENTRIES] {
    let Stakes { cube, score, .. } = stakes;
    let needs = |side| score.length.saturating_sub(score.points(side)) as u8;
    let is_over = matches!(stage, Stage::Over(_));
    [
        cube.value.trailing_zeros() as u8,
        (cube.owner == Some(viewer)).into(),
        (cube.owner == Some(viewer.opponent())).into(),
        (stage == Stage::MayDouble).into(),
        (stage == Stage::Doubled).into(),
        (is_waiting && !is_over && stage != Stage::Opening).into(),
        (stage == Stage::Opening).into(),
        needs(viewer),
        needs(viewer.opponent()),
        score.crawford.into(),
        preset.code() as u8,
        is_over.into(),
    ]
}

#[inline]
fn split<const WIDTH: usize>(row: &mut [u8; WIDTH]) -> (&mut Observation, &mut [u8]) {
    row.split_first_chunk_mut().expect("a row begins with the plain observation")
}

/// Writes a turn as its mover sees it. `WIDTH` is that of either encoding.
#[inline]
pub(crate) fn write_moving<const WIDTH: usize>(turn: &Turn, stakes: &Stakes, row: &mut [u8; WIDTH]) {
    let (plain, more) = split(row);
    write_turn(turn, plain);
    if WIDTH == CUBE_OBSERVATION_SIZE {
        let position = turn.position();
        more.copy_from_slice(&entries(stakes, Stage::Roll, false, position.preset(), position.to_move()));
    }
}

/// Writes a state, with no dice, as `viewer` sees it. `WIDTH` is that of either encoding.
#[inline]
pub(crate) fn write_state<const WIDTH: usize>(state: &State, viewer: Side, row: &mut [u8; WIDTH]) {
    let (State { position, stage, stakes }, (plain, more)) = (state, split(row));
    write_position(&position.with_to_move(viewer), plain);
    if WIDTH == CUBE_OBSERVATION_SIZE {
        more.copy_from_slice(&entries(
            stakes,
            *stage,
            position.to_move() != viewer,
            position.preset(),
            viewer,
        ));
    }
}

/// The inverse of [`write_state`]. Dice are ignored, and in mid-turn the position is the board as it stands.
pub(crate) fn read_state(row: &CubeObservation, games: &[Rules], viewer: Side) -> Result<State> {
    let refusal =
        |fault: String| Error::new(Reason::BadPosition, format!("the observation is impossible: {fault}"));
    if let Some(index) =
        (OBSERVATION_SIZE..row.len()).find(|&index| row[index] > CUBE_OBSERVATION_HIGH[index])
    {
        let (entry, most) = (row[index], CUBE_OBSERVATION_HIGH[index]);
        return Err(refusal(format!("entry {index} is {entry}, and can be {most} at most")));
    }
    let (plain, more) = row.split_first_chunk().expect("a row begins with the plain observation");
    let [
        doublings,
        owns,
        other_owns,
        may_double,
        doubled,
        is_waiting,
        opening,
        needs,
        other_needs,
        crawford,
        preset,
        over,
    ] = <[u8; ENTRIES]>::try_from(more).expect("the rest has this length").map(u32::from);
    let game = game_with_preset(preset, games)?;
    let (rules, other) = (&games[usize::from(game)], viewer.opponent());
    let position = decode(plain, rules, viewer)?.with_to_move(if is_waiting == 1 { other } else { viewer });
    let owner = [(owns, viewer), (other_owns, other)]
        .into_iter()
        .find_map(|(owns, side)| (owns == 1).then_some(side));
    // A match is the same game whatever was scored before, so the shortest with these needs stands for all.
    let length = needs.max(other_needs);
    let [white, black] = if viewer == Side::White { [needs, other_needs] } else { [other_needs, needs] };
    let score = Score { length, white: length - white, black: length - black, crawford: crawford == 1 };
    let stage = match [over, opening, doubled, may_double] {
        [1, ..] => Stage::Over(0),
        [_, 1, ..] => Stage::Opening,
        [_, _, 1, _] => Stage::Doubled,
        [.., 1] => Stage::MayDouble,
        _ => Stage::Roll,
    };
    let state = Stakes { cube: Cube { value: 1 << doublings, owner }, score, game }.at(position, stage);
    if entries(&state.stakes, stage, is_waiting == 1, position.preset(), viewer) != more {
        return Err(refusal("the entries for the cube and the score contradict each other".into()));
    }
    // In mid-turn the last man may be off already, or the mother pinned.
    if over == 0 && row[OBSERVATION_SIZE - 1] == 0 {
        let mut situation = state.situation(None, games);
        situation.doubled |= stage == Stage::MayDouble;
        adopt(&situation, game, games).map_err(|error| refusal(error.to_string()))?;
    }
    Ok(state)
}

fn game_with_preset(code: u32, games: &[Rules]) -> Result<u8> {
    let mut alike = (0..games.len()).filter(|&game| games[game].preset().code() == code);
    let name = Preset::from_code(code).map_or_else(|| format!("preset {code}"), |preset| preset.to_string());
    let fault = match (alike.next(), alike.next()) {
        (Some(game), None) => return Ok(game as u8),
        (Some(_), Some(_)) => "the rotation has it twice, so the observation does not say which game it is",
        (None, _) => "the rules are of another game",
    };
    Err(Error::new(Reason::BadPosition, format!("the observation is of {name}, and {fault}")))
}

/// The situation that an observation shows to `viewer`, without its dice. `rotation` has the rules of its game.
///
/// The observation holds the points that each side needs, so the match is the shortest in which they could be needed.
pub fn decode_with_cube(
    observation: &CubeObservation,
    rotation: &Rotation,
    viewer: Side,
) -> Result<Situation> {
    Ok(read_state(observation, rotation.games(), viewer)?.situation(None, rotation.games()))
}

/// A real game or a situation, as a policy that knows the cube sees it.
///
/// ```
/// use nard_rl::{DOUBLE, Scene};
///
/// let mut game = nard::Game::new("backgammon".parse()?, nard::DiceSource::Seed(7));
/// game.roll()?;
/// game.play(&game.legal_plays()?[0])?;
/// let scene = Scene::of_game(&game)?;
/// assert!(scene.mask()[DOUBLE as usize]);
/// assert_eq!(scene.encode(scene.to_act())[255], 1);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    state: State,
    turn: Option<Turn>,
    rules: Rules,
}

impl Scene {
    /// The game as it stands. Once it is over, the score is the one after it.
    pub fn of_game(game: &Game) -> Result<Self> {
        let mut score = if game.score().is_money() { Score::default() } else { game.score() };
        check_score(&score)?;
        if let Some(outcome) = game.outcome().filter(|_| !score.is_money()) {
            score = score.after(outcome.winner, outcome.points);
        }
        let stage = match game.phase() {
            Phase::Opening => Stage::Opening,
            Phase::Over => Stage::Over(0),
            _ if game.situation().doubled => Stage::Doubled,
            _ if game.can_double() => Stage::MayDouble,
            _ => Stage::Roll,
        };
        let state = Stakes { cube: game.cube(), score, game: 0 }.at(game.board(), stage);
        Ok(Self { state, turn: game.turn().copied(), rules: game.rules() })
    }

    /// A situation that is not over. If it has no dice, its side to move may double where the cube allows.
    pub fn of_situation(situation: &Situation) -> Result<Self> {
        let state = adopt(situation, 0, &[situation.rules])?;
        let turn = situation.dice.map(|dice| Turn::new(&state.position, dice)).transpose()?;
        Ok(Self { state, turn, rules: situation.rules })
    }

    /// The side on roll, or the other if it must answer a double.
    pub fn to_act(&self) -> Side {
        self.state.to_act()
    }

    /// The observation as `viewer` sees it. He sees dice only on his own turn.
    pub fn encode(&self, viewer: Side) -> CubeObservation {
        let mut row = [0; CUBE_OBSERVATION_SIZE];
        match &self.turn {
            Some(turn) if viewer == self.to_act() => write_moving(turn, &self.state.stakes, &mut row),
            _ => write_state(&self.state, viewer, &mut row),
        }
        row
    }

    /// Which actions are legal. There are none while a roll is due that no double can come before.
    pub fn mask(&self) -> [bool; CUBE_NUM_ACTIONS] {
        let (mut mask, actions) = ([false; CUBE_NUM_ACTIONS], self.state.cube_actions(&[self.rules]));
        match &self.turn {
            Some(turn) => mask[..crate::NUM_ACTIONS].copy_from_slice(&crate::action_mask(turn)),
            None if actions.is_empty() => {}
            None => Legal::among(actions).write(&mut mask),
        }
        mask
    }
}
