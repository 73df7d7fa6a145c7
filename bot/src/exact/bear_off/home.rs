//! The men of a side that has all of them home, and the numbering of such homes.

use nard::internal::{bearing_off_origin, must_go_off};
use nard::{Dice, MEN, Men, Rules};

use crate::net::inputs::army::points;

/// The options that can change how men are borne off once there is no contact.
#[derive(Clone, Copy)]
pub struct Manner {
    pub doubles: u8,
    bans_waste: bool,
}

impl Manner {
    pub const COUNT: usize = 4;

    pub fn of(rules: &Rules) -> Self {
        Self { doubles: rules.doubles(), bans_waste: !rules.waste() }
    }

    pub fn index(self) -> usize {
        2 * usize::from(self.doubles == 4) + usize::from(self.bans_waste)
    }

    /// The points whose man may leave only by being borne off.
    pub fn held(self, home: Home, dice: Dice) -> u32 {
        if self.bans_waste { must_go_off(true, home.men(), dice) } else { 0 }
    }
}

/// The men on points 1 to 6, four bits a point as in [`Men`]. Those borne off are left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Home(u32);

/// `WAYS[points][men]` is the number of ways to put fewer than `men` men on so many points.
const WAYS: [[u16; MEN as usize + 2]; 7] = {
    let mut ways = [[0; MEN as usize + 2]; 7];
    let mut men = 1;
    while men < MEN as usize + 2 {
        ways[0][men] = 1;
        let mut points = 1;
        while points < 7 {
            ways[points][men] = ways[points][men - 1] + ways[points - 1][men];
            points += 1;
        }
        men += 1;
    }
    ways
};

impl Home {
    #[inline(always)]
    pub fn of(men: Men) -> Option<Self> {
        (men.bits() >> 28 == 0).then_some(Self(men.bits() as u32 & !15))
    }

    /// Every home with at most `men` men, in the order of [`Home::number`]. The first is empty.
    pub fn all(men: u32) -> Vec<Self> {
        // Each round chooses how many of the men on a point stay there; the others go one point further back.
        (1..6).fold((0..=men).map(|count| Self(count << 4)).collect(), |homes: Vec<Self>, point| {
            let back = |home: Self, count: u32| Self(home.0 + count * (15 << (4 * point)));
            homes
                .into_iter()
                .flat_map(|home| (0..=home.count(point)).map(move |count| back(home, count)))
                .collect()
        })
    }

    /// Its place in a table. Fewer men come first, and every step leads to a lower number.
    #[inline(always)]
    pub fn number(self) -> usize {
        let (mut behind, mut number) = (0, 0);
        for point in (1..=6).rev() {
            behind += self.count(point);
            number += usize::from(WAYS[7 - point as usize][behind as usize % 16]);
        }
        number
    }

    #[inline(always)]
    fn count(self, point: u32) -> u32 {
        self.0 >> (4 * point) & 15
    }

    #[inline(always)]
    pub fn men_left(self) -> u32 {
        // Multiplying by a 1 in every nibble adds them all into the top one.
        self.0.wrapping_mul(0x1111_1111) >> 28
    }

    pub fn men(self) -> Men {
        let counts = std::array::from_fn(|point| if point <= 6 { self.count(point as u32) as u8 } else { 0 });
        Men::from_counts(&counts).expect("a home has at most 15 men")
    }

    /// Each step with `die`: the point that a man leaves, as a mask or 0 if he is borne off, and the home after it.
    pub fn steps(self, die: u32) -> impl Iterator<Item = (u32, Self)> {
        let occupied = (1..=6).map(|point| u32::from(self.count(point) > 0) << point).sum::<u32>();
        let origins = occupied & (u32::MAX << (die + 1) | 1 << bearing_off_origin(occupied, die as u8));
        points(origins).map(move |point| {
            let lifted = self.0 - (1 << (4 * point));
            if point > die {
                (1 << point, Self(lifted + (1 << (4 * (point - die)))))
            } else {
                (0, Self(lifted))
            }
        })
    }
}
