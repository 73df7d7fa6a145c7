"""A model with its lessons, its optimiser, and the running mean of its weights that plays."""

import copy
from collections.abc import Callable

import torch
from model import DEVICE
from torch import Tensor, nn

DECAY = 0.02
WARM_UP_STEPS = 200
AVERAGED_STEPS = 150


class Memory:
    """The newest lessons, each a row of bytes."""

    def __init__(self, room: int, width: int) -> None:
        self.rows = torch.empty(room, width, dtype=torch.uint8, device=DEVICE)
        self.seen = 0
        self.filled = torch.zeros((), dtype=torch.int64, device=DEVICE)

    def add(self, rows: Tensor) -> None:
        for part in rows.split(len(self.rows)):
            first = self.seen % len(self.rows)
            fitting = min(len(part), len(self.rows) - first)
            self.rows[first : first + fitting] = part[:fitting]
            self.rows[: len(part) - fitting] = part[fitting:]
            self.seen += len(part)
        self.filled.fill_(min(self.seen, len(self.rows)))

    def clear(self) -> None:
        self.seen = 0

    def draw(self, count: int) -> Tensor:
        places = torch.randint(1 << 31, (count,), device=DEVICE) % self.filled
        return self.rows.view(torch.int64)[places].view(torch.uint8)


def orthogonalised(matrices: Tensor) -> Tensor:
    """Five Newton-Schulz steps, as in the Muon optimiser."""
    is_tall = matrices.shape[1] > matrices.shape[2]
    x = matrices.mT if is_tall else matrices
    x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-20)
    x = x.bfloat16().contiguous() if x.is_cuda else x
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return (x.mT if is_tall else x).float()


def whitening(inputs: Tensor) -> Tensor:
    """A board's inputs are strongly correlated. The first layer learns as if this had untangled them."""
    inputs = inputs.float()
    sizes, directions = torch.linalg.eigh((inputs.T @ inputs / len(inputs)).cpu())
    white: Tensor = (directions * (sizes + 0.03).rsqrt()) @ directions.T
    return white.to(DEVICE)


class Learner:
    """Muon changes the stacks of matrices, and Adam the rest. `loss` judges the model on a new batch."""

    def __init__(self, model: nn.Module, loss: Callable[[], Tensor], white: Tensor) -> None:
        self.model, self.loss, self.white, self.steps = model, loss, white, 0
        self.mean = copy.deepcopy(model).requires_grad_(False)
        self.weights = list(model.parameters())
        self.slopes = [torch.zeros_like(weights) for weights in self.weights]
        self.squares = [torch.zeros_like(weights) for weights in self.weights]
        self.rate = torch.zeros((), device=DEVICE)
        self.graph: torch.cuda.CUDAGraph | None = None

    def step(self, rate: float) -> None:
        if self.graph is None and DEVICE.type == "cuda":
            self.graph = self._recorded()
        self.steps += 1
        self.rate.fill_(rate * min(1, self.steps / WARM_UP_STEPS))
        if self.graph:
            self.graph.replay()
        else:
            self._step()

    def _recorded(self) -> torch.cuda.CUDAGraph:
        """A step is hundreds of tiny kernels, which a graph starts far sooner than Python can."""
        graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            for _ in range(3):
                self._step()
        torch.cuda.current_stream().wait_stream(stream)
        with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
            self._step()
        return graph

    def _step(self) -> None:
        slopes = torch.autograd.grad(self.loss(), self.weights)
        with torch.no_grad():
            for weights, slope, mean, squares in zip(
                self.weights, slopes, self.slopes, self.squares, strict=True
            ):
                slope = slope.nan_to_num(0, 0, 0)
                if weights.ndim == 3:
                    is_first = weights is self.weights[0]
                    slope = slope @ self.white if is_first else slope
                    # No one batch can throw the weights far.
                    slope = slope / (slope.norm() + 1e-20)
                    change = orthogonalised(slope.lerp_(mean.lerp_(slope, 0.05), 0.95))
                    change = (change @ self.white if is_first else change).add(weights, alpha=DECAY)
                    weights.addcmul_(change, self.rate, value=-1)
                else:
                    change = mean.lerp_(slope, 0.1) / (squares.lerp_(slope * slope, 0.01).sqrt() + 1e-10)
                    weights.addcmul_(change, self.rate, value=-1 / 8)
            torch._foreach_lerp_(list(self.mean.parameters()), self.weights, 1 / AVERAGED_STEPS)
