### The lines that only the web has. The build joins them to the core's catalogue of the same name.

## The board

web-board = The board
web-keys = Arrow keys go from man to man, and with Shift over every point. Enter picks a man up and puts him down. 1 to 6 play that die. Backspace undoes.
web-point = Point { $point }
web-bar = The bar
web-off = Borne off
web-pinned = pinned
web-movable = can move
web-target = move here
web-history = Moves so far
web-bot-failed = The bot could not be loaded. Check the connection; your game is kept.
web-retry = Try again

## The site

web-one-game = One game
web-save-damaged = Your saved game could not be opened, so it has been set aside.
web-not-loaded = Something could not be loaded. Check the connection; your game is kept.
web-open-file = Open a match file
web-save-file = Save the match file
web-review = Review
web-by-link = A friend, by a link
web-invite = Send this link to your friend. The game begins when it is opened.
web-copy-link = Copy the link
web-copied = Copied
web-quick = Anyone online: quick match
web-level = Bot { $number }/{ $count }: { $name }
web-clock = Clock
web-clock-none = No clock
web-clock-turn = 30 seconds a turn
web-clock-match = 10 minutes each
web-links = Links to this table
web-watch = Anyone who has this link can watch.
web-in-progress = Games in progress
web-learn = Learn by playing
web-how-to-move = Tap a ringed man to move him, or drag him. Press “{ action-play }” to end your turn. To bear a man off, tap him or drag him to the tray. Pips are the points that your men have yet to go.

## The guided games

web-lesson-goal = You are White. Your men run from point 24 to their home, points 6 to 1. Throw the dice to begin.
web-lesson-move = Each die moves one man. Tap the ringed man for each die, and then press “{ action-play }”.
web-lesson-head = Only one man a turn may leave the head, point 24. Play the other die with another man.
web-lesson-closed = Even one enemy man closes a point, so your man on 11 cannot go to 9 or 5. Move the others.
web-lesson-double = A double is played four times. Make all four moves.
web-lesson-hit = A lone enemy man can be hit. Land on him, and he must start again from the bar.
web-lesson-enter = You were hit, so enter from the bar first. Two or more enemy men close a point, such as 19.
web-lesson-end = Now on to the end of a game. All your men are home, and most are off. Throw the dice.
web-lesson-off = When all your men are home, a die bears off a man from its own point. Tap the men on 6 and 5.
web-lesson-last = A die that is too large bears off your furthest man. The first to bear off every man wins.
