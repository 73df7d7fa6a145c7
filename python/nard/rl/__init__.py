"""The observations and actions of `nard.VecEnv`, for any position, turn or game.

The submodules `gymnasium`, `pettingzoo` and `selfplay` load only when they are imported.
"""

from .._native import (
    BEAVER,
    CUBE_NUM_ACTIONS,
    CUBE_OBSERVATION_HIGH,
    CUBE_OBSERVATION_SIZE,
    DOUBLE,
    DROP,
    ENCODING_VERSION,
    NO_DOUBLE,
    NUM_ACTIONS,
    OBSERVATION_HIGH,
    OBSERVATION_SIZE,
    PASS,
    ROLLS,
    TAKE,
    action_mask,
    action_to_step,
    afterstates,
    apply_action,
    decode,
    encode,
    expand,
    step_to_action,
)
from ._player import player

__all__ = [
    "BEAVER",
    "CUBE_NUM_ACTIONS",
    "CUBE_OBSERVATION_HIGH",
    "CUBE_OBSERVATION_SIZE",
    "DOUBLE",
    "DROP",
    "ENCODING_VERSION",
    "NO_DOUBLE",
    "NUM_ACTIONS",
    "OBSERVATION_HIGH",
    "OBSERVATION_SIZE",
    "PASS",
    "ROLLS",
    "TAKE",
    "action_mask",
    "action_to_step",
    "afterstates",
    "apply_action",
    "decode",
    "encode",
    "expand",
    "player",
    "step_to_action",
]
