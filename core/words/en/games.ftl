### The sides, the games, their rules and the bots' levels. The rules in force choose among the how- lines.
### The catalogues are in the Fluent format, and every language has the same keys. A line that holds another, such as
### { points }, takes that line's facts too.

side-white = White
side-black = Black

points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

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

level-random = Random
level-novice = Novice
level-casual = Casual
level-beginner = Beginner
level-intermediate = Intermediate
level-advanced = Advanced
level-expert = Expert
level-master = Master
level-grandmaster = Grandmaster
