//! The two players.

use crate::base::named_enum;

named_enum! {
    /// One of the two players.
    ///
    /// ```
    /// assert_eq!("white".parse::<nard::Side>()?.opponent(), nard::Side::Black);
    /// # Ok::<(), nard::Error>(())
    /// ```
    Side as "side" {
        /// The side written first in a position.
        White = 0 "white",
        /// The side written second.
        Black = 1 "black",
    }
}

impl Side {
    /// The other side.
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    /// 0 for White and 1 for Black.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}
