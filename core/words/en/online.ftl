### What is said at an online table.

menu-join = Online
menu-link = Paste the link to your seat
menu-bad-link = This is not a link to a table
menu-seat-taken = Your seat was opened somewhere else
menu-really-leave = Leave the table, and lose?
board-connecting = Connecting…
board-waiting = Waiting for the other player
board-other-device = Your seat was played from elsewhere. If that was not you, do not trust this table

action-claim = Claim the win
action-rematch = Rematch
action-play-here = Play here
action-go-on = Go on
action-leave-queue = Stop waiting
action-stop = Last game
action-leave = Leave the table
action-confirm-leave = Leave
board-waiting-players = Waiting for the players
board-reconnecting = No connection. Trying again…
board-queued = Looking for an opponent…
board-queued-bot = Looking for an opponent… A bot sits down in { $time }
board-ahead = The server has lost the latest moves. Go on from what it has?
board-elsewhere = Your seat was played from another device
board-here = At the table
board-away = Away
board-stand-in = A bot is playing
board-missed = Missed turns: { $count } of { $limit }
board-you-missed = Your time ran out, so a bot plays this turn
board-claim-in = Your opponent is away. You can claim the win in { $time }
board-claim = Your opponent has not come back. Wait, or claim the win
board-rematch-asked = You have asked for a rematch
board-rematch-offered = Your opponent would like a rematch
board-stopped = Play at this table is over
board-leave-match = Leave the table, and lose the whole match?
board-leave-for = Leave the table, and lose { points }?
board-leave-free = Leave the table? Between games it costs nothing
