//! The board that an illegal play left. Over the board such a play stands unless it is noticed, and the game goes on.

use crate::{
    base::letters,
    board::Position,
    moves::Notation,
    pieces::{BAR, Men, OFF},
    rules::Capture,
};

/// The fields of Snowie's text that come before the board.
const FIELDS_BEFORE_BOARD: usize = 12;

/// The men moved as written, whatever the dice and the rules say, if they can then stand so.
pub(super) fn board_after(before: &Position, notation: &Notation) -> Option<Position> {
    let (contact, mut own, mut enemy) = (before.contact(), before.mover(), before.waiter());
    let mut hops = notation.hops();
    while !hops.is_empty() {
        let hop = hops.remove(hops.iter().position(|hop| own.count(hop.from) > 0)?);
        let across = contact.opposite(hop.to);
        if hop.to != OFF && own.count(hop.to) == 0 && enemy.count(across) == 1 {
            match contact.capture() {
                Capture::Hit => enemy.0 += Men::unit(BAR) - Men::unit(across),
                Capture::Pin => enemy.0 |= Men::pin(across),
                Capture::Never => return None,
            }
        }
        own.0 = own.0 - Men::unit(hop.from) + Men::unit(hop.to);
        if own.count(hop.from) == 0 && hop.from != BAR {
            own.0 &= !Men::pin(hop.from);
            enemy.0 &= !Men::pin(contact.opposite(hop.from));
        }
    }
    after_turn(before, own, enemy)
}

/// The board in a cell such as `Illegal play (17;0;…)`, which Snowie writes as the next player sees it.
pub(super) fn stated_board(before: &Position, play: &str) -> Option<Position> {
    let fields = letters::after(play, "illegal play")?.split(';').skip(FIELDS_BEFORE_BOARD).take(26);
    let board: Vec<i8> = fields.map(|field| field.trim().parse().ok()).collect::<Option<_>>()?;
    let mut board = <[i8; 26]>::try_from(board).ok()?;
    // The two bars come first and last, with either sign.
    (board[0], board[25]) = (-board[0].checked_abs()?, board[25].checked_abs()?);
    let [enemy, own] = men_of(board)?;
    let has_only_been_hit = (1..BAR).all(|point| enemy.count(point) <= before.waiter().count(point));
    after_turn(before, own, enemy).filter(|_| has_only_been_hit && before.contact().has_bar())
}

/// The words of a cell that [`stated_board`] reads as `after`. GNU Backgammon reads them too.
pub(super) fn words_for(after: &Position) -> String {
    let count = |point| match point {
        OFF => i16::from(after.waiter().bar()),
        BAR => i16::from(after.mover().bar()),
        _ => i16::from(after.mover().count(point)) - i16::from(after.waiter().count(BAR - point)),
    };
    let board: String = (OFF..=BAR).map(|point| format!("{};", count(point))).collect();
    format!("Illegal play (0;0;0;0;{};O;X;0;0;0;1;0;{board}0;0;)", after.to_move().index())
}

/// The viewer's men and the other side's, from a board on which the viewer's are positive and his bar comes last.
pub(super) fn men_of(board: [i8; 26]) -> Option<[Men; 2]> {
    let own = std::array::from_fn(|point| board[point].max(0).unsigned_abs());
    let other = std::array::from_fn(|point| board[25 - point].min(0).unsigned_abs());
    Some([Men::from_counts(&own).ok()?, Men::from_counts(&other).ok()?])
}

fn after_turn(before: &Position, own: Men, enemy: Men) -> Option<Position> {
    let mut men = [enemy; 2];
    men[before.to_move().index()] = own;
    Position::new(&before.rules(), men[0], men[1], before.to_move().opponent()).ok()
}
