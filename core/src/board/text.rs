//! The text form of a position: `white/black/side to move`.

use std::fmt;

use crate::{
    base::{
        Result, refuse,
        text::{self, quoted},
    },
    board::Position,
    pieces::{BAR, MEN, Men, Side, descending, place},
    presets::Rules,
};

impl Position {
    /// Reads a position such as `24:14,13:1/24:15/b`, in any letter case, spacing and order of items.
    pub fn parse(source: &str, rules: &Rules) -> Result<Self> {
        let tidied = text::tidy("the position text", source, &['/', ',', ':'])?;
        let [white, black, to_move] = tidied.split('/').collect::<Vec<_>>()[..] else {
            refuse!(
                BadPosition,
                "a position is white/black/side to move, such as 24:15/24:15/w, not {}",
                quoted(source)
            );
        };
        let to_move = match to_move {
            "w" | "white" => Side::White,
            "b" | "black" => Side::Black,
            _ => refuse!(BadPosition, "the side to move is w or b, not {}", quoted(to_move)),
        };
        Self::new(rules, Men::parse(white, "white")?, Men::parse(black, "black")?, to_move)
    }
}

impl Men {
    /// Reads one side of a tidied position text. Messages call it `owner`.
    pub(crate) fn parse(items: &str, owner: &str) -> Result<Self> {
        let mut men = Self::ALL_OFF;
        if items == "-" {
            return Ok(men);
        }
        for item in items.split([',', ' ']) {
            let Some((point, count)) = item.split_once(':') else {
                refuse!(
                    BadPosition,
                    "{owner} has the item {}; expected point:count, or - for no men",
                    quoted(item)
                );
            };
            let point = match (point, point.parse()) {
                ("bar", _) => BAR,
                (_, Ok(number @ 1..=BAR)) => number,
                _ => refuse!(BadPosition, "{owner} has men on {}; points are 1 to 24, or bar", quoted(point)),
            };
            if men.count(point) > 0 {
                refuse!(BadPosition, "{owner} has {} listed twice", place(point));
            }
            let count = match (count, count.parse::<u64>()) {
                ("p", _) if point == BAR => refuse!(BadPosition, "{owner} has a pinned man on the bar"),
                ("p", _) => {
                    men.0 |= Self::pin(point);
                    1
                }
                (_, Ok(number @ 1..)) => number,
                _ => {
                    refuse!(BadPosition, "{owner} has the count {}; counts are 1 to 15, or p", quoted(count))
                }
            };
            if count > u64::from(men.off()) {
                refuse!(BadPosition, "{owner} has more than {MEN} men");
            }
            men.0 += (Self::unit(point) - 1) * u128::from(count);
        }
        Ok(men)
    }
}

impl fmt::Display for Men {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.occupied() == 0 {
            return f.write_str("-");
        }
        for (index, point) in descending(self.occupied()).enumerate() {
            let comma = if index == 0 { "" } else { "," };
            match point {
                BAR => write!(f, "bar:{}", self.bar())?,
                _ if self.is_pinned(point) => write!(f, "{comma}{point}:p")?,
                _ => write!(f, "{comma}{point}:{}", self.count(point))?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let to_move = ["w", "b"][self.to_move().index()];
        write!(f, "{}/{}/{to_move}", self.men(Side::White), self.men(Side::Black))
    }
}
