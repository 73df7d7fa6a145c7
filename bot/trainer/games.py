"""The library that `games.rs` builds: it plays the games on all the cores, and writes the net's file."""

import ctypes
from ctypes import byref, c_bool, c_float, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import NamedTuple

import torch
from model import DEVICE, OUTPUTS
from torch import Tensor

ON_GPU = DEVICE.type == "cuda"


class Facts(ctypes.Structure):
    _fields_ = (
        ("meanings", c_float * 128),
        ("points", c_float * OUTPUTS),
        ("most_per_game", c_size_t * 4),
        ("bytes", c_size_t * 4),
        ("picker_weights", c_size_t),
        ("has_pins", c_size_t),
    )


class Batch(NamedTuple):
    """Rows of bytes on the device. `bot/src/train/deep/mod.rs` says what they hold."""

    questions: Tensor
    rivals: Tensor
    lessons: Tensor
    picker_lessons: Tensor
    small_answers: Tensor | None


def address(tensor: Tensor | None) -> c_void_p:
    return c_void_p(None if tensor is None else tensor.data_ptr())


class Library:
    def __init__(self, path: Path) -> None:
        self.calls = ctypes.CDLL(str(path.resolve()))
        self.calls.games_new.restype, self.calls.games_turn.restype = c_void_p, c_uint64
        self.calls.net_write.restype = self.calls.net_answer.restype = c_bool

    def write_net(self, path: Path, rules: str, games: int, matrices: list[Tensor]) -> None:
        matrices = [matrix.float().cpu().contiguous() for matrix in matrices]
        places = (c_void_p * len(matrices))(*map(address, matrices))
        lengths = (c_size_t * len(matrices))(*(matrix.numel() for matrix in matrices))
        if not self.calls.net_write(
            bytes(path), rules.encode(), c_uint64(games), places, lengths, c_size_t(len(places))
        ):
            raise SystemExit(1)

    def answers(self, path: Path, questions: Tensor) -> Tensor:
        questions, answers = questions.cpu().contiguous(), torch.empty(len(questions), OUTPUTS)
        if not self.calls.net_answer(
            bytes(path), address(questions), address(answers), c_size_t(len(questions))
        ):
            raise SystemExit(1)
        return answers.to(DEVICE)


class Group:
    """Games that take their turns together. While the GPU answers one group, the cores play another."""

    def __init__(self, library: Library, rules: str, small: Path | None, count: int, seed: int) -> None:
        self.calls, self.facts, self.finished = library.calls, Facts(), 0
        arguments = rules.encode(), bytes(small) if small else b"", c_size_t(count), c_uint64(seed)
        self.games = c_void_p(self.calls.games_new(*arguments, byref(self.facts)))
        if not self.games:
            raise SystemExit(1)
        shapes = zip(self.facts.most_per_game, self.facts.bytes, strict=True)
        self.buffers = [
            torch.empty(count * most, size, dtype=torch.uint8, pin_memory=ON_GPU) for most, size in shapes
        ]
        self.answers, self.small_answers = torch.empty(2, len(self.buffers[0]), OUTPUTS, pin_memory=ON_GPU)
        self.picker = torch.zeros(self.facts.picker_weights, pin_memory=ON_GPU)
        self.answered = torch.cuda.Event(blocking=True) if ON_GPU else None
        self.stream = torch.cuda.Stream() if ON_GPU else None

    def answer(self, answers: Tensor, picker: Tensor) -> None:
        self.answers[: len(answers)].copy_(answers, non_blocking=True)
        self.picker.copy_(picker, non_blocking=True)
        if self.answered:
            self.answered.record()

    def turn(self, trace: float, with_small_answers: bool) -> Batch:
        """Waits for the answers, plays by them, and sends the next questions to the device."""
        if self.answered:
            self.answered.synchronize()
        places, lengths = (c_void_p * 4)(*map(address, self.buffers)), (c_size_t * 4)(*map(len, self.buffers))
        small = self.small_answers if with_small_answers else None
        given = address(self.answers), address(self.picker), c_float(trace)
        self.finished = self.calls.games_turn(self.games, *given, places, lengths, address(small))
        parts = [buffer[:length] for buffer, length in zip(self.buffers, lengths, strict=True)]
        parts.append(self.small_answers[: lengths[0] if with_small_answers else 0])
        if self.stream and self.answered:
            with torch.cuda.stream(self.stream):
                parts = [part.to(DEVICE, non_blocking=True) for part in parts]
                self.answered.record()
            self.answered.synchronize()
            for part in parts:
                part.record_stream(torch.cuda.default_stream())
        else:
            parts = [part.clone() for part in parts]
        return Batch(parts[0], parts[1], parts[2], parts[3], parts[4] if with_small_answers else None)
