### Refusals, by their reasons. Points are in the mover's numbering, and 25 is the bar.

refusal-other = That cannot be done now
refusal-no-man = You have no man there
refusal-no-such-die = No die that is left makes that move
refusal-point-closed = Point { $target } is closed
refusal-head-rule = No more men may leave the head this turn
refusal-forbidden-block = You may not hold six points in a row with every enemy man behind them
refusal-bar-first = Enter your man from the bar first
refusal-pinned = The man on point { $point } is pinned
refusal-not-all-home = Bring all your men home before you bear off
refusal-not-rearmost = A { $die } cannot bear off from point { $point } while a man is further back
refusal-must-use-both-dice = You must play as much of the roll as you can
refusal-higher-die = Only one die can be played, so it must be the higher
refusal-turn-lost = The roll cannot be played in full, so the turn is lost
refusal-ambiguous = There are two ways to go there: move one die at a time
refusal-wrong-position = That play is for another position
refusal-no-cube = This game is played without the cube
refusal-first-turn = Nobody may double on the first turn
refusal-cube-not-owned = Your opponent owns the cube
refusal-cube-at-most = The cube may not go past { $limit }
refusal-crawford = Nobody may double in the Crawford game
refusal-no-beavers = Beavers are not allowed here
refusal-resignation-size = A resignation here is for 1 to { $limit }
refusal-own-dice = This game throws its own dice
refusal-dice-mismatch = The dice are not the ones that were promised
refusal-wrong-game = That is not this match's next game
refusal-hit-and-run = A man who hits in his own home must stay there this turn
refusal-waste = The man on point { $point } can be borne off, so he must be
refusal-runner = Your first man must pass the enemy's starting point before another may start
refusal-pinned-at-home = You may not bear off while a man of yours is pinned
refusal-starting-quarter = You may not hold all six points of your starting quarter
refusal-shut-in = You must leave the enemy a way out
refusal-wrong-phase = { $phase ->
    [opening] Throw for the lead first
    [roll] Roll the dice first
    [move] Play the dice first
   *[other] The offer must be answered first
}
refusal-wrong-side = It is not your turn
refusal-game-over = The game is over
refusal-match-over = The match is over
refusal-nothing-to-undo = There is nothing to take back
refusal-no-secret = This game cannot throw its own dice
refusal-too-many = The limit has been reached
refusal-false-host = The host has broken the rules of fair play
refusal-out-of-date = The game has moved on; try again
refusal-spectator = You are watching, so you cannot play
refusal-no-table = There is no table at this link
refusal-bad-play = That cannot be read as a play; write one as 24/18 13/8
refusal-bad-action = That is not an action of this game
refusal-bad-save = The saved game cannot be opened
refusal-newer-version = This comes from a newer version of the game
refusal-not-in-lesson = Try another play
refusal-unauthorized = Sign in again to sit at this table
