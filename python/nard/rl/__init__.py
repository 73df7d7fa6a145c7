"""The observations and actions of `nard.VecEnv`, for any position, turn or game.

The submodules `gymnasium`, `pettingzoo` and `selfplay` load only when they are imported.
"""

from .._native import (
    ENCODING_VERSION,
    NUM_ACTIONS,
    OBSERVATION_HIGH,
    OBSERVATION_SIZE,
    PASS,
    ROLLS,
    action_mask,
    action_to_step,
    afterstates,
    apply_action,
    decode,
    encode,
    expand,
    step_to_action,
)

__all__ = [
    "ENCODING_VERSION",
    "NUM_ACTIONS",
    "OBSERVATION_HIGH",
    "OBSERVATION_SIZE",
    "PASS",
    "ROLLS",
    "action_mask",
    "action_to_step",
    "afterstates",
    "apply_action",
    "decode",
    "encode",
    "expand",
    "step_to_action",
]
