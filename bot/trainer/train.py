"""Trains a deep net, in three stages. docs/training.md says how to run it.

1. A large net, the teacher, learns to copy the small built-in net.
2. The teacher learns from its own games.
3. The net that is to play, which is a sixth of that size, learns to copy the teacher.

OUT.checkpoint is written every minute. If it is there at the start, the training goes on from it.
"""

import argparse
import os
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import export
import torch
from games import ON_GPU, Batch, Group, Library
from learner import Learner, Memory, whitening
from lessons import Lessons
from model import DEVICE, FEATURES, Deep, Picker
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

GROUPS = 3
COPYING_RATE, PLAYING_RATE, PICKER_RATE = 0.005, 0.002, 0.004
# How much of what the rest of a game showed goes into a target, at the start of self-play and at its end.
# At first news must travel far. Later it is the noise that matters.
TRACES = 0.92, 0.6
# Where the cores cannot keep up with the GPU, a lesson is still drawn no more often than this, on average.
MOST_DRAWS = 24
REPORT_SECONDS, CHECKPOINT_SECONDS = 15, 60


class Pupil:
    """A model that learns from a memory."""

    def __init__(
        self,
        model: nn.Module,
        judge: Callable[[Tensor], tuple[Tensor, Tensor]],
        memory: Memory,
        batch: int,
        white: Tensor,
    ) -> None:
        self.memory, self.batch, self.figures = memory, batch, torch.zeros(2, device=DEVICE)

        def loss() -> Tensor:
            total, figures = judge(memory.draw(batch))
            self.figures.lerp_(1000 * figures.expand(2), 0.02)
            return total

        self.learner = Learner(model, loss, white)

    def step(self, rate: float) -> None:
        if self.memory.seen >= self.batch:
            self.learner.step(rate)


class Training:
    def __init__(self, args: argparse.Namespace) -> None:
        self.args, self.library, self.checkpoint = args, Library(args.library), Path(f"{args.out}.checkpoint")
        teacher, student, picker = Deep(*args.teacher), Deep(*args.student), Picker()
        self.earlier_games = self.resume({"teacher": teacher, "student": student, "picker": picker})
        seed = (args.seed << 48) + GROUPS * self.earlier_games
        self.groups = [
            Group(self.library, args.rules, args.small, args.games, seed + i) for i in range(GROUPS)
        ]
        self.lessons = lessons = Lessons(self.groups[0].facts)
        self.workers = ThreadPoolExecutor(GROUPS)
        self.turns: deque[tuple[Group, Future[Batch]]] = deque(
            (group, self.workers.submit(group.turn, 0, not self.earlier_games)) for group in self.groups
        )
        self.sample = self.turns[0][1].result().questions
        inputs, (*_, width, picker_width) = lessons.inputs(self.sample), self.groups[0].facts.bytes
        white, room = whitening(inputs), args.games * 512
        self.teacher = Pupil(
            teacher.to(DEVICE),
            lambda rows: lessons.loss(teacher, rows),
            Memory(room, width),
            args.games,
            white,
        )
        self.student = Pupil(
            student.to(DEVICE),
            lambda rows: lessons.loss(student, rows),
            Memory(16 * room, width),
            4 * args.games,
            white,
        )
        self.picker = Pupil(
            picker.to(DEVICE),
            lambda rows: lessons.picker_loss(picker, rows),
            Memory(room // 4, picker_width),
            args.games,
            whitening(inputs[:, FEATURES:]),
        )
        self.queued: deque[torch.cuda.Event] = deque()

    def resume(self, models: dict[str, nn.Module]) -> int:
        """Loads the checkpoint if there is one, and gives the number of games that it has learned from."""
        if not self.checkpoint.exists():
            return 0
        saved = load_file(self.checkpoint)
        for name, model in models.items():
            model.load_state_dict({key: saved[f"{name}.{key}"] for key in model.state_dict()})
        return int(saved["games"])

    def games(self) -> int:
        return self.earlier_games + sum(group.finished for group in self.groups)

    def save(self) -> None:
        saved = {"games": torch.tensor(self.games())}
        for name, pupil in {"teacher": self.teacher, "student": self.student, "picker": self.picker}.items():
            saved |= {
                f"{name}.{key}": weights.cpu() for key, weights in pupil.learner.mean.state_dict().items()
            }
        save_file(saved, self.checkpoint)

    def answer_a_turn(self, stage: str, progress: float) -> Batch:
        """Answers the group that is ready, remembers its lessons, and sets it going again."""
        group, future = self.turns.popleft()
        batch, teacher, picker = future.result(), self.teacher.learner.mean, self.picker.learner.mean
        assert isinstance(teacher, Deep) and isinstance(picker, Picker)
        answers = (
            self.lessons.answers(teacher, batch.questions)
            if batch.small_answers is None
            else batch.small_answers
        )
        group.answer(answers, picker.floats())
        trace = TRACES[0] + progress * (TRACES[1] - TRACES[0])
        self.turns.append((group, self.workers.submit(group.turn, trace, stage == "copy")))
        copies = self.lessons.of_rivals(batch.questions, answers, batch.rivals)
        if batch.small_answers is None:
            self.student.memory.add(copies)
        self.teacher.memory.add(copies if stage == "copy" else batch.lessons)
        self.picker.memory.add(batch.picker_lessons)
        self.picker.step(PICKER_RATE * (1 if stage == "copy" else 0.5))
        return batch

    def keep_pace(self) -> None:
        """Waits until the GPU has nearly caught up, so that a group's questions never queue for long."""
        if ON_GPU:
            self.queued.append(event := torch.cuda.Event(blocking=True))
            event.record()
            if len(self.queued) > 3:
                self.queued.popleft().synchronize()

    def run(self, stage: str, seconds: float, least_steps: int) -> None:
        """The pupil takes `least_steps` for each turn, and more whenever no group is ready."""
        pupil = self.student if stage == "distil" else self.teacher
        self.teacher.memory.clear()
        begun, first_step, first_seen = time.monotonic(), pupil.learner.steps, pupil.memory.seen
        reported = saved = 0.0
        owed = turns = questions = 0
        while (elapsed := time.monotonic() - begun) < seconds:
            progress, steps = elapsed / seconds, pupil.learner.steps - first_step
            is_sated = (
                steps * pupil.batch >= MOST_DRAWS * pupil.memory.seen or pupil.memory.seen < 32 * pupil.batch
            )
            if not is_sated and (owed > 0 or not self.turns[0][1].done()):
                # A copy of the small net is only a start, so its rate falls only to that of self-play.
                last = PLAYING_RATE if stage == "copy" else 0
                first = PLAYING_RATE if stage == "play" else COPYING_RATE
                pupil.step(last + (first - last) * min(1, 1.1 * (1 - progress)))
                owed -= 1
                self.keep_pace()
                continue
            batch = self.answer_a_turn(stage, progress)
            owed, turns, questions = least_steps, turns + 1, questions + len(batch.questions)
            if elapsed - reported > REPORT_SECONDS:
                reported, (miss, apart) = elapsed, pupil.figures.tolist()
                print(
                    f"{stage} {elapsed:3.0f} s: {turns} turns, {questions / 1e6:.0f}M questions, "
                    f"{(pupil.memory.seen - first_seen) / 1e6:.1f}M lessons, {steps} steps; thousandths: "
                    f"miss {miss:.2f}, between rivals {apart:.2f}, picker {self.picker.figures[0]:.1f}",
                    flush=True,
                )
            if elapsed - saved > CHECKPOINT_SECONDS and stage != "copy":
                saved = elapsed
                self.save()
        self.save()

    def write_net(self) -> None:
        """Writes the student's file, and says how far its integers are from the floats."""
        student, teacher, lessons = self.student.learner.mean, self.teacher.learner.mean, self.lessons
        assert isinstance(student, Deep) and isinstance(teacher, Deep)
        questions = self.turns[0][1].result().questions
        matrices = export.matrices(student, lessons.inputs(torch.cat([self.sample, questions])))
        self.library.write_net(self.args.out, self.args.rules, self.games(), matrices)
        questions = questions[:: 1 + len(questions) // 20_000].contiguous()
        whole = lessons.chances(self.library.answers(self.args.out, questions), lessons.possible(questions))
        for name, net in {"its floats": student, "the teacher": teacher}.items():
            misses = 1000 * lessons.equity(whole - lessons.answers(net, questions)).abs()
            usual, most = misses.median(), misses.max()
            print(f"{self.args.out} is {usual:.2f} thousandths from {name}, and at most {most:.0f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rules")
    parser.add_argument("out", type=Path, help="the net file to write")
    parser.add_argument("--library", type=Path, default=Path("target/release/examples/libdeep_games.so"))
    parser.add_argument("--seconds", type=float, nargs=3, default=[15, 300, 45], help="for each stage")
    parser.add_argument("--small", type=Path, help="a small net to copy, and not the built-in one")
    parser.add_argument(
        "--games", type=int, default=4096, help="in each of three groups; it sizes the batches too"
    )
    shape = "hidden units, the stream's width, and blocks"
    parser.add_argument("--teacher", type=int, nargs=3, default=[512, 384, 5], help=shape)
    parser.add_argument("--student", type=int, nargs=3, default=[256, 96, 5], help=shape)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.out.exists() and not Path(f"{args.out}.checkpoint").exists():
        parser.error(f"{args.out} exists, and has no checkpoint to go on from: name another file")
    # One core is left for the thread that feeds the GPU.
    os.environ.setdefault("RAYON_NUM_THREADS", str(max(1, (os.cpu_count() or 1) - 1)))
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)
    torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False

    training = Training(args)
    copying, playing, distilling = args.seconds
    training.run("copy", 0 if training.earlier_games else copying, least_steps=4)
    training.run("play", playing, least_steps=5)
    training.run("distil", distilling, least_steps=60)
    training.write_net()
    print(f"It has learned from {training.games():,} games.")
    training.workers.shutdown()


if __name__ == "__main__":
    main()
