### Buttons, news of what $side did, and results.
### If the player has a name, $named is "yes" and $name is the name. Where a name needs another sentence than a colour
### does, a language adds a line whose key begins with named-.
### $winner is "you", "opponent", "white" or "black". $margin is "single", "mars", "gammon" (a mars in backgammon) or "backgammon".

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
action-cancel = Cancel
action-again = Try again
action-first = Start
action-back = Back
action-forward = Forward
action-last = End
action-flip = Turn the board
action-resign-for = { $margin ->
    [mars] A mars
    [gammon] A gammon
    [backgammon] A backgammon
   *[single] A plain loss
}: { points }

play-bar = bar
play-off = off

side = { $named ->
    [yes] { $name }
   *[no] { $side ->
        [white] { side-white }
       *[black] { side-black }
    }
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

named-did-opening = { $white-name } throws { $white }, and { $black-name } { $black }

winner = { $named ->
    [yes] { $name } wins
   *[no] { $winner ->
        [you] You win
        [opponent] You lose
        [white] { side-white } wins
       *[black] { side-black } wins
    }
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
