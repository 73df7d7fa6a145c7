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
web-replace-match = This replaces the match that you are playing.
web-by-link = A friend, by a link
web-invite = Send this link to your friend. The game begins when it is opened.
web-copy-link = Copy the link
web-copied = Copied
web-reconnecting = No connection to the table. Trying again…
web-no-server = The server could not open a table.
web-seat-taken = This seat is now open in another window.
