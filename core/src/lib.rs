//! Exact, fast rules for the games of the Nard family.
