//! The options that say who leads a game, and with which dice. Games and matches obey them, in `game/`.

use crate::base::named_enum;

named_enum! {
    /// The `opening` option: what the side that wins the opening throw plays.
    ///
    /// ```
    /// let rules: nard::Rules = "tavla opening=play".parse()?;
    /// assert_eq!(rules.opening(), nard::Opening::Play);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    Opening as "opening" {
        /// It throws two dice afresh.
        Rethrow = 0 "rethrow",
        /// It plays the two dice just thrown.
        Play = 1 "play",
    }
}

named_enum! {
    /// The `lead` option: who leads the later games of a match.
    ///
    /// ```
    /// let rules: nard::Rules = "backgammon lead=winner".parse()?;
    /// assert_eq!(rules.lead(), nard::Lead::Winner);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    Lead as "lead" {
        /// Every game has its own opening throw.
        Throw = 0 "throw",
        /// The winner of the game before rolls first, with no opening throw.
        Winner = 1 "winner",
    }
}
