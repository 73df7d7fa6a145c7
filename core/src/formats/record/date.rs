//! The day on which a match was played.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub(super) struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    pub const TAG: &str = "EventDate";

    /// The date that a record's tags give.
    pub fn among(tags: &[(String, String)]) -> Option<Self> {
        let is_date =
            |name: &str| [Self::TAG, "Date", "UTCDate"].iter().any(|it| it.eq_ignore_ascii_case(name));
        tags.iter().filter(|(name, _)| is_date(name)).find_map(|(_, value)| Self::within(value))
    }

    pub fn as_tag(self) -> String {
        self.to_string().replace('-', ".")
    }

    fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        // Programs write their own first day, in 1899, where they know no date.
        let is_real = (1900..=9999).contains(&year) && (1..=12).contains(&month);
        (is_real && (1..=days_in(year, month)).contains(&day)).then_some(Self { year, month, day })
    }

    /// The day so many days after 30 December 1899, as eXtreme Gammon counts.
    pub fn from_days(days: f64) -> Option<Self> {
        let (mut day, mut months) = ((2.0..100_000.0).contains(&days).then(|| days as u32 - 1)?, 1900 * 12);
        while day > days_in(months / 12, months % 12 + 1) {
            day -= days_in(months / 12, months % 12 + 1);
            months += 1;
        }
        Self::new(months / 12, months % 12 + 1, day)
    }

    /// The first date in a text: `2024-05-12`, `2024.05.12` or `12.05.2024`. `05/12/2024` could be two days, so it is none.
    pub fn within(text: &str) -> Option<Self> {
        text.split(|letter: char| !letter.is_ascii_digit() && !"-./".contains(letter)).find_map(|word| {
            let mut numbers = word.trim_matches(['-', '.', '/']).split(['-', '.', '/']).map(str::parse);
            let mut next = || numbers.next()?.ok();
            match (next()?, next()?, next()?) {
                (year @ 1000.., month, day) => Self::new(year, month, day),
                (day, month, year) if word.contains('.') || day > 12 || day == month => {
                    Self::new(year, month, day)
                }
                (month, day @ 13.., year) => Self::new(year, month, day),
                _ => None,
            }
        })
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
