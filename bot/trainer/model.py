"""The deep net and the picker, in floats. `bot/src/net/deep.rs` describes the net."""

import torch
from torch import Tensor, nn

FEATURES, CODES, OUTPUTS = 56, 64, 8
INPUTS = FEATURES + 4 * CODES
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# The floats that the nets compute in. Their weights are kept and changed in 32 bits.
QUICK = torch.half if DEVICE.type == "cuda" else torch.float


def parameter(*shape: int, spread: float) -> nn.Parameter:
    return nn.Parameter(spread * torch.randn(*shape))


def rectified(x: Tensor, weights: Tensor, biases: Tensor) -> Tensor:
    if torch.is_grad_enabled():
        return torch.addmm(biases, x, weights.T).relu()
    return torch._addmm_activation(biases, x, weights.T)


class Deep(nn.Module):
    """Matrices of one shape are stacked, so that the optimiser changes them all at once."""

    def __init__(self, hidden: int, stream: int, blocks: int) -> None:
        super().__init__()
        # The first block's gates and values.
        self.first = parameter(2, hidden, INPUTS, spread=0.07)
        # The first block's sums, and then each later block's gates, values and sums.
        self.inner = parameter(3 * blocks - 2, hidden, stream, spread=stream**-0.5)
        self.biases = parameter(2 * blocks, hidden, spread=0)
        self.last = parameter(OUTPUTS, stream, spread=0.3 * stream**-0.5)
        self.last_biases = parameter(OUTPUTS, spread=0)
        with torch.no_grad():
            self.inner[0] *= (stream / hidden) ** 0.5
            self.inner[2::3] *= 0.3
            self.inner[3::3] = 0
            # With values near 1, the net begins as a plain one, which is the easier to train.
            self.biases[1::2] = 1

    def blocks(self, kind: torch.dtype) -> list[tuple[Tensor, ...]]:
        """Each block's gates, values and sums, and the biases of its gates and of its values."""
        matrices = self.first.to(kind).unbind() + self.inner.to(kind).unbind()
        biases = self.biases.to(kind).unbind()
        return [matrices[3 * i : 3 * i + 3] + biases[2 * i : 2 * i + 2] for i in range(len(biases) // 2)]

    def forward(self, x: Tensor) -> Tensor:
        for number, (gates, values, sums, gate_biases, value_biases) in enumerate(self.blocks(x.dtype)):
            hidden = rectified(x, gates, gate_biases) * torch.addmm(value_biases, x, values.T)
            if number == 0:
                x = hidden @ sums
            else:
                x = x.addmm(hidden, sums) if torch.is_grad_enabled() else x.addmm_(hidden, sums)
        return ((x @ self.last.to(x.dtype).T).float() + self.last_biases).nan_to_num(0, 30, -30)


class Picker(nn.Module):
    """Scores the result of a play, by its codes alone, for the side that played."""

    UNITS = 64

    def __init__(self) -> None:
        super().__init__()
        self.first = parameter(1, self.UNITS, INPUTS - FEATURES, spread=0.15)
        self.biases = parameter(self.UNITS, spread=0)
        self.last = parameter(self.UNITS, spread=2)

    def forward(self, x: Tensor) -> Tensor:
        return rectified(x, self.first[0].to(x.dtype), self.biases.to(x.dtype)).float() @ self.last

    def floats(self) -> Tensor:
        return torch.cat([self.first.flatten(), self.biases, self.last]).detach()
