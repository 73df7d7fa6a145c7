//! The text form of one side's men, such as `bar:1,24:2,7:p`.

use std::fmt;

use super::{BAR, MEN, Men, descending, place};
use crate::base::{Result, refuse, text::quoted};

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
