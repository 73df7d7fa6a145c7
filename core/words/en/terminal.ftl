### The game in the terminal. Its commands, such as take and help, are the same in every language.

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
terminal-save-elsewhere = Type save FILE to save elsewhere.
# $result is the sentence that a board would show.
terminal-result = { side } wins { points }{ $ending ->
    [mother] {" "}by pinning the mother.
   *[other] {"."}
}
