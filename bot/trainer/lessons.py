"""What the rows of bytes mean to a net, and how much each of its misses counts."""

import torch
from games import Facts
from model import CODES, DEVICE, FEATURES, OUTPUTS, QUICK, Deep, Picker
from torch import Tensor
from torch.nn import functional

QUESTION_BYTES = 2 * FEATURES + CODES
CANDIDATES = 8
FEATURE_ONE = 2048
# The codes of the men that each side has borne off.
MOVER_OFF, WAITER_OFF = 2 * FEATURES, 2 * FEATURES + 26
# A miss that two plays share changes no choice, so the difference of their misses counts this much extra.
RIVALRY = 14.0
# The loss of equity that makes a play e times less deserving to the picker.
PICKER_TEMPERATURE = 0.02


class Lessons:
    def __init__(self, facts: Facts) -> None:
        # A code's four inputs are looked up as one number.
        whole = torch.int64 if torch.half == QUICK else torch.complex128
        self.meanings = torch.tensor(list(facts.meanings), dtype=QUICK, device=DEVICE).view(whole)
        self.points = torch.tensor(list(facts.points), device=DEVICE)
        self.has_draws = bool(facts.has_pins)
        # Quadrant points matter only under house rules.
        self.importance = torch.tensor([1, 1, 1, 0.3] * 2, device=DEVICE)
        self.needs_none_off = torch.tensor([False, True, True, False], device=DEVICE)

    def of_codes(self, codes: Tensor) -> Tensor:
        return self.meanings.take(codes.long()).view(QUICK)

    def inputs(self, questions: Tensor) -> Tensor:
        features = questions.view(torch.int16)[:, :FEATURES].to(QUICK) / FEATURE_ONE
        return torch.cat([features, self.of_codes(questions[:, 2 * FEATURES :])], 1)

    def possible(self, questions: Tensor) -> Tensor:
        """Which outputs can be above zero: a side that has borne off a man loses no gammon."""
        has_men_off = torch.stack([questions[:, WAITER_OFF], questions[:, MOVER_OFF]], 1) > 0
        return ~(has_men_off[:, :, None] & self.needs_none_off).flatten(1)

    def chances(self, outputs: Tensor, possible: Tensor) -> Tensor:
        """The outputs, corrected by what is certain, as `Chances::from_outputs` does it."""
        sides = (outputs * possible).view(-1, 2, 4)
        wins, bigger = sides.split([1, 3], 2)
        total = wins.sum(1, keepdim=True).clamp(min=1 if self.has_draws else 1e-9)
        return torch.cat([wins / total, bigger], 2).flatten(1)

    def equity(self, chances: Tensor) -> Tensor:
        return (chances * self.points).sum(-1)

    @torch.no_grad()
    def answers(self, net: Deep, questions: Tensor) -> Tensor:
        logits = torch.cat([net(self.inputs(part)) for part in questions.split(1 << 18)])
        return self.chances(logits.sigmoid(), self.possible(questions))

    @staticmethod
    def of_rivals(questions: Tensor, answers: Tensor, rivals: Tensor) -> Tensor:
        """Lessons in which the targets are another net's answers."""
        pairs = rivals.view(torch.int32).long()
        parts = [rows.view(torch.int64)[pairs].flatten(1) for rows in (questions, answers)]
        return torch.cat(parts, 1).view(torch.uint8)

    def loss(self, net: Deep, rows: Tensor) -> tuple[Tensor, Tensor]:
        """The loss on some lessons, and then the mean miss in equity and the mean miss between rivals."""
        questions = rows[:, : 2 * QUESTION_BYTES].reshape(-1, QUESTION_BYTES)
        targets = rows.view(torch.float)[:, -2 * OUTPUTS :].reshape(-1, OUTPUTS)
        logits, possible = net(self.inputs(questions)), self.possible(questions)
        weights = possible * self.importance
        loss = functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")
        misses = self.equity(self.chances(logits.sigmoid(), possible) - targets)
        first, second = misses.view(-1, 2).unbind(1)
        loss = loss + RIVALRY * functional.huber_loss(first, second, reduction="sum", delta=0.03)
        with torch.no_grad():
            return loss, torch.stack([misses.abs().mean(), (first - second).abs().mean()])

    def picker_loss(self, picker: Picker, rows: Tensor) -> tuple[Tensor, Tensor]:
        """The loss on some of the picker's lessons, and then the mean equity that its favourite loses."""
        codes, equities = (
            rows[:, : CANDIDATES * CODES].reshape(-1, CODES),
            rows.view(torch.float)[:, -CANDIDATES:],
        )
        scores = picker(self.of_codes(codes)).view(-1, CANDIDATES).masked_fill(equities < -50, -1e4)
        loss = -((equities / PICKER_TEMPERATURE).softmax(1) * scores.log_softmax(1)).sum() / 64
        with torch.no_grad():
            return loss, (equities.amax(1) - equities.gather(1, scores.argmax(1, keepdim=True))[:, 0]).mean()
