### What a session says beside the board. $level is the text of a level's line, such as level-casual.

board-no-move = No legal move with this roll
board-you = You
board-bot = Bot: { $level }
board-pips = { $pips ->
    [one] { $pips } pip to go
   *[other] { $pips } pips to go
}
board-match = Match to { $length }
board-crawford = Crawford game: no doubling
board-your-turn = Your turn
board-turn-of = { side } to play
board-thinking = Thinking…
board-tap = Tap a man to move him, or drag him to where he should go
board-chance = Chance of winning: { $percent }%
board-no-double = Do not double
board-computer = Bot
board-lift = Tap a man, and then where he should go
board-done = Press { action-play } to end your turn
board-bear-off = All your men are home. Now bear them off the board
board-forced = There is only one play, so it is made for you
board-race = The race is played for you
board-hit = A man is hit
board-pinned = A man is pinned
board-undone = Undone: { $play }
board-took-back = The turn is taken back
board-dice = Dice to play: { $dice }.
board-cube-middle = The cube is at { $value }, in the middle.
board-cube-owned = The cube is at { $value }. Owner: { $owner }.
board-resign-match = Really resign? That loses the match
board-really-new = Give up the game in progress, and begin a new one?
board-hint = Best: { $best } · { board-chance }
board-hint-made = That is the best play · { board-chance }
board-hint-missed = { $best } is better. Undo your steps to play it
board-verdict-best = Right: that is the best choice
board-verdict-worse = { $best } was better. Your choice loses { $loss } of the stake on average
