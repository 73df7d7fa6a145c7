"""A trained net's matrices, scaled so that its values suit 16-bit integers."""

import torch
from model import Deep
from torch import Tensor

# The integers hold values up to 16. That leaves room for positions that are odder than any in the sample.
LARGEST = 8.0


def with_biases(weights: Tensor, biases: Tensor) -> Tensor:
    return torch.cat([weights, biases[:, None]], 1)


@torch.no_grad()
def matrices(net: Deep, inputs: Tensor) -> list[Tensor]:
    """Each block's gates, values and sums, and then the last layer. Each undoes the scaling before it."""
    blocks, x = net.blocks(torch.float), inputs.float()
    scales, largest_in_stream = [], 0.0
    for number, (gates, values, sums, gate_biases, value_biases) in enumerate(blocks):
        gate, value = (x @ gates.T + gate_biases).relu(), x @ values.T + value_biases
        x = gate * value @ sums + (x if number else 0)
        of_gate, of_value = LARGEST / gate.max().item(), LARGEST / (value * (gate > 0)).abs().max().item()
        of_both = min(1.0, LARGEST / (of_gate * of_value * (gate * value).abs().max().item())) ** 0.5
        scales.append((of_gate * of_both, of_value * of_both))
        largest_in_stream = max(largest_in_stream, x.abs().max().item())
    of_stream, scaled = LARGEST / largest_in_stream, []
    for number, (gates, values, sums, gate_biases, value_biases) in enumerate(blocks):
        (of_gate, of_value), of_input = scales[number], of_stream if number else 1
        scaled.append(with_biases(gates / of_input, gate_biases) * of_gate)
        scaled.append(with_biases(values / of_input, value_biases) * of_value)
        scaled.append(with_biases(sums.T, torch.zeros_like(sums[0])) * (of_stream / (of_gate * of_value)))
    return [*scaled, with_biases(net.last / of_stream, net.last_biases)]
