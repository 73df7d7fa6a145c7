"""The board as pixels, for the `rgb_array` render mode."""

import numpy as np
from numpy.typing import NDArray

import nard

Colour = tuple[int, int, int]

# The width of a man. The board is 12 points, the bar and a tray wide.
UNIT = 32
HEIGHT, WIDTH, REACH = 13 * UNIT, 14 * UNIT, 5 * UNIT
BAR_COLUMN, TRAY_COLUMN = 6, 13

FIELD, FRAME, OUTLINE = (222, 196, 152), (92, 58, 36), (128, 128, 128)
POINTS = ((150, 72, 48), (190, 150, 100))
MEN = {nard.Side.WHITE: (250, 248, 240), nard.Side.BLACK: (28, 28, 32)}

# The pips of each face, as places in a three-by-three grid.
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def paint(game: nard.Game) -> NDArray[np.uint8]:
    image = np.full((HEIGHT, WIDTH, 3), FIELD, np.uint8)
    board = game.board

    def lane(column: int, from_top: bool) -> NDArray[np.uint8]:
        """A column of the image, with its row 0 at the rail."""
        return image[:: 1 if from_top else -1, column * UNIT : (column + 1) * UNIT]

    down, across = np.ogrid[:REACH, :UNIT]
    triangle = np.abs(2 * across + 1 - UNIT) * REACH < (REACH - down) * UNIT
    for index, cell in enumerate(board.cells()):
        place = 11 - index if index < 12 else index - 12
        point = lane(place + (place >= BAR_COLUMN), from_top=index >= 12)
        point[:REACH][triangle] = POINTS[index % 2]
        men = [nard.Side.WHITE] * cell.white + [nard.Side.BLACK] * cell.black
        _stack(point, men[::-1] if cell.pinned == nard.Side.BLACK else men)
    for column, held in ((BAR_COLUMN, nard.BAR), (TRAY_COLUMN, nard.OFF)):
        lane(column, True)[:] = FRAME
        for side in nard.Side:
            _stack(lane(column, from_top=side == nard.Side.BLACK), [side] * board.men(side)[held])
    for index, die in enumerate(game.dice_left):
        top, left = (HEIGHT - UNIT) // 2, 7 * UNIT + UNIT // 2 + index * (UNIT + UNIT // 4)
        face = image[top : top + UNIT, left : left + UNIT]
        face[:] = MEN[board.to_move]
        for pip in PIPS[die]:
            row, column = ((1 + offset) * UNIT // 4 for offset in divmod(pip, 3))
            _disc(face, row, column, UNIT / 10, MEN[board.to_move.opponent])
    return image


def _stack(lane: NDArray[np.uint8], men: list[nard.Side]) -> None:
    spacing = min(UNIT, (REACH - UNIT // 2) / max(1, len(men) - 1))
    for height, side in enumerate(men):
        for radius, colour in ((UNIT / 2, OUTLINE), (UNIT / 2 - 1.5, MEN[side])):
            _disc(lane, UNIT / 2 + height * spacing, UNIT / 2, radius, colour)


def _disc(image: NDArray[np.uint8], row: float, column: float, radius: float, colour: Colour) -> None:
    down, across = np.ogrid[: image.shape[0], : image.shape[1]]
    image[np.hypot(down + 0.5 - row, across + 0.5 - column) < radius] = colour
