//! How a recorded game ended: what its last cells state, against what its moves allow.

use std::fmt::Arguments;

use super::{
    Problems,
    cell::{Cell, Kind},
    outline::Sheet,
};
use crate::{
    base::Reason,
    game::{Action, Game, Score},
    moves::{Ending, Outcome},
    pieces::Side,
};

/// Ends `game` as the file says, where a game can end so, and returns the result to count.
///
/// `moves` is the number of cells before the result, and `next_points` the score that the next game states.
pub(super) fn settle(
    game: &mut Game,
    sheet: &Sheet,
    moves: usize,
    is_broken: bool,
    next_points: Option<[u32; 2]>,
    problems: &mut Problems,
) -> Option<Outcome> {
    let claim = Claim::of(&sheet.cells[moves..], game.cube().value);
    let line = sheet.cells.last().map_or(sheet.line, |cell| cell.line);
    let mut report = |message: Arguments| {
        problems.add(line, Reason::BadRecord, format_args!("game {}: {message}", sheet.number))
    };
    if claim.is_split {
        report(format_args!("its results name both players as the winner; the first \"Wins\" is believed"));
    }
    let outcome = outcome_of(game, sheet, moves, &claim, is_broken, next_points, &mut report);
    let score = outcome.map(|outcome| game.score().after(outcome.winner, outcome.points));
    if let Some(Score { length, white, black, .. }) =
        score.filter(|it| claim.wins_match && !it.is_money() && it.winner().is_none())
    {
        report(format_args!(
            "it is said to win the match, but leaves a match to {length} at {white}-{black}, which is counted"
        ));
    }
    outcome
}

fn outcome_of(
    game: &mut Game,
    sheet: &Sheet,
    moves: usize,
    claim: &Claim,
    is_broken: bool,
    next_points: Option<[u32; 2]>,
    report: &mut impl FnMut(Arguments),
) -> Option<Outcome> {
    let score = game.score();
    if let Some(outcome) = game.outcome() {
        let points_agree = |points| {
            points == outcome.points
                || outcome.winner.is_some_and(|winner| both_win(&score, winner, points, outcome.points))
        };
        if claim.winner.is_some_and(|winner| Some(winner) != outcome.winner)
            || claim.is_draw && outcome.winner.is_some()
        {
            report(format_args!("the result names another winner than the moves do; the moves are followed"));
        } else if let Some(stated) = claim.points.filter(|&points| !points_agree(points)) {
            report(format_args!(
                "it is said to score {stated}, but the moves give {}, which is counted",
                outcome.points
            ));
        }
        return Some(outcome);
    }

    let gain = next_points.and_then(|points| gain(&score, points));
    if claim.is_draw {
        report(format_args!("it is said to be drawn, but the men can still move; it is left unfinished"));
        return None;
    }
    if moves == sheet.cells.len() && gain.is_none() {
        return None;
    }
    let Some(winner) =
        claim.winner.or(gain.map(|(winner, _)| winner)).or_else(|| claim.only_match_winner(&score))
    else {
        report(format_args!("the columns are lost, so the winner cannot be told; it is left unfinished"));
        return None;
    };
    let (cube, most) = (game.cube().value, game.rules().most_points());
    let is_forfeit = claim.is_forfeit || moves == 0 && game.history().is_empty();
    let (loser, forfeit_size) = (winner.opponent(), game.most_to_lose(winner.opponent()));
    let stated =
        claim.points.or(gain.map(|(_, points)| points)).or(claim.is_forfeit.then_some(forfeit_size * cube));
    if is_broken {
        // The cube is not known past the fault, so the points cannot be checked.
        let is_dropped = sheet.cells[..moves].last().is_some_and(|cell| cell.kind == Kind::Drop);
        let ending = if is_dropped { Ending::Dropped } else { Ending::Resigned };
        return stated.map(|points| Outcome { winner: Some(winner), points, ending });
    }

    let size = stated.map_or(1, |points| points.div_ceil(cube).clamp(1, most));
    let worth = game.cube().worth(size, &game.rules(), &score);
    match stated {
        Some(points) if points == worth || both_win(&score, winner, points, worth) => {}
        // A match can be given up whole, whatever this game could score.
        Some(points) if both_win(&score, winner, points, score.length) => {
            return Some(Outcome { winner: Some(winner), points, ending: Ending::Forfeited });
        }
        Some(points) => {
            report(format_args!("it cannot score {points} with the cube at {cube}; {worth} is counted"))
        }
        None => report(format_args!("the result gives no points; {worth} is counted")),
    }
    // The file's points count, even if the position could no longer lose so many.
    if is_forfeit && size == most {
        _ = game.perform(loser, &Action::Forfeit);
    } else if claim.is_forfeit && size == forfeit_size {
        _ = game.forfeit(loser);
    } else if game.to_act() == Some(loser) {
        _ = game.perform(loser, &Action::Resign(size)).and_then(|_| game.accept());
    }
    game.outcome().or(Some(Outcome { winner: Some(winner), points: worth, ending: Ending::Resigned }))
}

/// What the cells after the last move say.
struct Claim {
    winner: Option<Side>,
    points: Option<u32>,
    is_forfeit: bool,
    is_draw: bool,
    wins_match: bool,
    /// Whether the cells disagree on who won.
    is_split: bool,
}

impl Claim {
    fn of(cells: &[Cell], cube: u32) -> Self {
        let of_kind = |kind| cells.iter().filter(move |cell| cell.kind == kind);
        let mut losers = cells.iter().filter(|cell| !matches!(cell.kind, Kind::Wins | Kind::Draw));
        let winner_of = |cell: &Cell| {
            cell.column.map(|side| if cell.kind == Kind::Wins { side } else { side.opponent() })
        };
        let mut winners = cells.iter().filter(|cell| cell.kind != Kind::Draw).filter_map(winner_of);
        let named_points = || of_kind(Kind::Wins).find_map(Cell::size).map(|size| size * cube);
        Self {
            is_split: winners.next().is_some_and(|first| winners.any(|other| other != first)),
            winner: of_kind(Kind::Wins)
                .find_map(|cell| cell.column)
                .or_else(|| losers.find_map(|cell| Some(cell.column?.opponent()))),
            points: of_kind(Kind::Wins)
                .chain(of_kind(Kind::Loses))
                .find_map(Cell::number)
                .or_else(named_points),
            is_forfeit: of_kind(Kind::Forfeit).next().is_some(),
            is_draw: of_kind(Kind::Draw).next().is_some(),
            wins_match: of_kind(Kind::Wins).any(|cell| cell.text.to_ascii_lowercase().ends_with("match")),
        }
    }

    /// The one side that "and the match" can be said of.
    fn only_match_winner(&self, score: &Score) -> Option<Side> {
        let points = self.points.filter(|_| self.wins_match)?;
        let mut winners = Side::ALL.iter().filter_map(|&side| score.after(Some(side), points).winner());
        winners.next().filter(|_| winners.next().is_none())
    }
}

/// Whether `stated` and `worth` each win the match. For its last game, programs write the points that the winner
/// needed, the points that he made, or the length of the match.
fn both_win(score: &Score, winner: Side, stated: u32, worth: u32) -> bool {
    stated <= worth.max(score.length) && score.after(Some(winner), stated.min(worth)).winner().is_some()
}

/// Who has gained how much between two scores, if exactly one side has.
fn gain(score: &Score, [white, black]: [u32; 2]) -> Option<(Side, u32)> {
    match (white.checked_sub(score.white)?, black.checked_sub(score.black)?) {
        (points @ 1.., 0) => Some((Side::White, points)),
        (0, points @ 1..) => Some((Side::Black, points)),
        _ => None,
    }
}
