"""The names that --white and --black take."""

import nard

HUMAN = "human"
DEFAULT_OPPONENT = "casual"
PLAYERS = (HUMAN, *(level.value for level in nard.Level))
