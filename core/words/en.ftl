### nard's words in English, in the Fluent format. Every other catalogue has the same keys.
### A line that has { side } takes a $side, which is "white" or "black". One that has { points } takes $points, and
### one that has { winner } a $winner. Points are in the mover's numbering, and 25 is the bar.

side-white = White
side-black = Black
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

## Games

title-long-nardy = Long Nardy
title-long-nardy-sport = Sport Long Nardy
title-nard = Nard
title-nardshir = Nardshir
title-todas-tablas = Todas Tablas
title-backgammon = Backgammon
title-takhteh = Takhteh
title-tavla = Tavla
title-portes = Portes
title-plakoto = Plakoto
title-mahbusa = Mahbusa
title-fevga = Fevga
title-nackgammon = Nackgammon
title-hypergammon = Hypergammon
title-tavli = Tavli
summary-long-nardy = Both sides run the same way from their heads; any man closes a point
summary-long-nardy-sport = Long Nardy with the opening dice played, and the cube
summary-nard = A pinning game in which exactly two men close a point; for Iran's nard, choose Takhteh
summary-nardshir = The Persian hitting game of the 6th century; a double is an ordinary throw
summary-todas-tablas = The hitting game of Alfonso X's book, with all the men on one side of the board
summary-backgammon = The modern hitting game, or short nardy, with the cube
summary-takhteh = What Iran calls nard today: Tavla in which no pips may be wasted in bearing off
summary-tavla = Turkey's hitting game: no cube, and a man who hits in his own home must stay
summary-portes = Greece's hitting game: no cube, and the winner leads the next game
summary-plakoto = Greece's pinning game; pinning the mother, the last man on his starting point, wins
summary-mahbusa = The pinning game of Egypt and the Levant: Plakoto in which pinning the mother wins at once
summary-fevga = Greece's blocking game: one man must pass the enemy's start before the others may follow
summary-nackgammon = Backgammon with four men back, for a longer fight
summary-hypergammon = Backgammon with three men a side, over in a few minutes
summary-tavli = Greece's match: Portes, Plakoto and Fevga in turn

## How to play. The rules in force choose among these sentences.

how-goal = Move your men (checkers) from point 24 towards point 1. Once all are home, on points 6 to 1, bear them off the board. The first to bear off every man wins.
how-dice = Each die moves one man, and one man may take both in turn.
how-doubles = A double is played four times.
how-most = You must play as much of the roll as you can.
how-higher = If only one die can be played, it must be the higher.
how-all = If you cannot play the whole roll, you lose the turn.
how-hit = Two or more enemy men close a point. Land on a lone one to hit him to the bar: he must enter again before his side moves any other man.
how-block = Both sides run the same way. Even one enemy man closes a point, and nothing is hit.
how-pin = Land on a lone enemy man to pin him: he cannot move until you leave.
how-closed = Two or more enemy men close a point.
how-closed-by-two = Exactly two enemy men close a point, and three or more leave it open.
how-head = Only one man a turn may leave the head, your point 24.
how-first-doubles = On a first roll of 3-3, 4-4 or 6-6, two may.
how-first-any = On the first turn, two may.
how-first-blocked = On a first double that one man cannot play in full, two may.
how-runner = Your first man must pass the enemy's starting point before another may start.
how-six = You may not hold six points in a row unless an enemy man is ahead of them.
how-six-fevga = You may not hold all six points of your starting quarter, or shut in an enemy whose men are all on one point.
how-hit-and-run = A man who hits in your own home may not run on in that turn.
how-waste = In bearing off you may not waste pips: a man who can go off must.
how-unpinned = You may not bear off while a man of yours is pinned.
how-mother = Pin the mother, the last man on his starting point, and you win as soon as your own starting point is empty.
how-mother-at-once = Pin the mother, the last man on his starting point, and you win at once.
how-single = A win scores 1 point.
how-mars = A win scores 1 point, or 2 for a mars: the loser has borne off no man.
how-backgammon = A win scores 1 point, or 2 for a gammon: the loser has borne off no man. It scores 3 if he also has a man on the bar or on his points 19 to 24.
how-quadrants = The winner scores from 1 to 4 points for each man the loser has left: the further from home, the more.
how-cube = Before you roll, you may offer to double the stakes. Your opponent takes, and alone may double next, or drops and loses the game.

## Levels

level-random = Random
level-novice = Novice
level-casual = Casual
level-beginner = Beginner
level-intermediate = Intermediate
level-advanced = Advanced
level-expert = Expert
level-master = Master

## Actions, as buttons

action-opening = Throw for the lead
action-roll = Roll
action-play = Done
action-undo = Undo
action-double = Double
action-take = Take
action-drop = Drop
action-beaver = Beaver
action-resign = Resign
action-accept = Accept
action-decline = Decline
action-forfeit = Forfeit
action-abandon = Leave

## Actions, as news of what $side did

side = { $side ->
    [white] { side-white }
   *[black] { side-black }
}
did-opening = White throws { $white }, and Black { $black }
did-roll = { side } rolls { $dice }
did-play = { side } plays { $play }
did-pass = { side } cannot move
did-double = { side } doubles
did-take = { side } takes
did-drop = { side } drops
did-beaver = { side } beavers
did-resign = { side } offers to resign for { points }
did-accept = { side } accepts
did-decline = { side } declines
did-forfeit = { side } forfeits
did-abandon = { side } leaves
did-timeout = { side } runs out of time
did-concede = { did-resign }

## Results. $winner is "you", "opponent", "white" or "black".
## $margin is "single", "mars", "gammon" (a mars in backgammon) or "backgammon".

winner = { $winner ->
    [you] You win
    [opponent] You lose
    [white] White wins
   *[black] Black wins
}
result-borne-off = { $margin ->
    [mars] { winner } by a mars
    [gammon] { winner } by a gammon
    [backgammon] { winner } by a backgammon
   *[single] { winner }
}: { points }
result-mother = { winner }, as the mother is pinned: { points }
result-dropped = { winner }, as the double was dropped: { points }
result-resigned = { winner } by resignation: { points }
result-forfeited = { winner } by forfeit: { points }
result-abandoned = { winner }, as the table was left: { points }
result-timed-out = { winner } on time: { points }
result-draw = The game is drawn
result-match = { winner } the match

## Refusals, by their reasons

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
refusal-unauthorized = Sign in again to sit at this table
refusal-bad-play = That cannot be read as a play; write one as 24/18 13/8
refusal-bad-action = That is not an action of this game
refusal-bad-save = The saved game cannot be opened
refusal-newer-version = This comes from a newer version of the game

## Around a board

board-no-move = No legal move with this roll
board-you = You
# $level is the text of a level's line, such as level-casual.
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
board-tap = Tap a man to move him, tap where he should go, or drag him
board-chance = Chance of winning: { $percent }%
board-no-double = Do not double
menu-title = Menu
menu-choose-game = Choose a game
menu-play = Play
menu-continue = Continue
menu-back = Back
menu-new-game = New game
menu-next-game = Next game
menu-how-to-play = How to play
menu-hint = Hint
menu-take-back = Take back
menu-really-resign = Really resign?
menu-opponent = Opponent
menu-friend = A friend beside you
menu-side = Your side
menu-length = Length
menu-endless = As long as you like
menu-settings = Settings
menu-language = Language
menu-skin = Board
menu-skin-walnut = Walnut
menu-skin-midnight = Midnight
menu-sound = Sound
menu-one-tap = Move with one tap
menu-auto-roll = Roll for me
menu-auto-forced = Play forced moves for me
menu-auto-bear-off = Bear off for me
menu-copy-record = Copy the record
menu-copied = The record is on the clipboard
menu-not-saved = The game could not be saved
menu-join = Online
menu-link = Paste the link to your seat
menu-bad-link = This is not a link to a table
menu-seat-taken = Your seat was opened somewhere else
menu-really-leave = Leave the table, and lose?
board-connecting = Connecting…
board-waiting = Waiting for the other player
board-other-device = Your seat was played from elsewhere. If that was not you, do not trust this table

## The game in the terminal. Its commands, such as take and help, are the same in every language.

terminal-against = { $white } against { $black }
terminal-match = A match of { $games }
terminal-game = Game { $number }
terminal-move = Move your men from 24 down to 1, and bear them off once all are on 6 to 1.
terminal-type = Type a play such as 24/18 13/8, ? for the legal plays, or help.
terminal-leader = { side } won the last game, and leads.
terminal-next = Enter for the next game
terminal-match-won = { side } wins the match.
terminal-standing = Match to { points }: { side-white } { $white }, { side-black } { $black }.
terminal-money = Money play: { side-white } { $white }, { side-black } { $black }.
terminal-cube-middle = Cube at { $value }, in the middle.
terminal-cube-owned = Cube at { $value }, { side }'s.
terminal-you = you
terminal-tally = { $pips } pips, { $off } off
terminal-bar = { $men } on the bar
terminal-opening = Opening throw: { side-white } { $white }, { side-black } { $black }.
terminal-tie = A tie.
terminal-leads = { side } leads.
terminal-pass = { side } rolls { $dice } and cannot play.
terminal-play = { side } rolls { $dice } and plays { $play }.
terminal-ask-resign = { side }, accept or decline { points }?
terminal-ask-take = { side }, take or drop the cube at { $value }?
terminal-ask-beaver = { side }, take, drop or beaver the cube at { $value }?
terminal-ask-roll = { side }, roll (Enter) or double?
terminal-ask-play = { side } to play { $dice }
terminal-ask-forced = (Enter for { $play })
terminal-no = No: { $cause }.
terminal-how = Type ? for the legal plays, or help for the commands.
terminal-took-back = Took back { side }'s { $play }.
terminal-advice = The bot would { $action }.
terminal-saved = Saved. To go on later, play with { $flags }
terminal-not-saved = Not saved: { $cause }.
terminal-rules = { $title } with { $options }
terminal-help-play = make a play; also 24/13, 13/8(2), bar/22, 6/off
terminal-help-plays = list the legal plays; then a number makes that play
terminal-help-hint = rank the best plays, or advise on the cube
terminal-help-enter = roll, or make the only legal play
terminal-help-undo = take back your last play; the dice stay the same
terminal-help-double = offer the cube before rolling; answer with take, drop or beaver
terminal-help-resign = offer to give up N points, times the cube; answer with accept or decline
terminal-help-board = draw the board again
terminal-help-history = list the game so far
terminal-help-position = write the position as text
terminal-help-save = save, and go on playing; save --force FILE replaces a file of another kind
terminal-help-quit = leave, as Ctrl-C and Ctrl-D do
terminal-help-rules = say how to play this game
