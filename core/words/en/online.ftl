### What is said at an online table.

menu-join = Online
menu-link = Paste the link to your seat
menu-bad-link = This is not a link to a table
menu-seat-taken = Your seat was opened somewhere else
menu-really-leave = Leave the table, and lose?
board-connecting = Connecting…
board-waiting = Waiting for the other player
board-other-device = Your seat was played from elsewhere. If that was not you, do not trust this table
