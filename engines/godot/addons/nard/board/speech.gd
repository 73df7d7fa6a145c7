@tool
extends RefCounted
## What the board says. Without `words` it is the library's English, through Godot's own translations.

const SIDES := ["White", "Black"]
const NEWS := {
	"double": "%s doubles",
	"take": "%s takes",
	"beaver": "%s beavers",
	"decline": "%s declines",
	"play pass": "%s cannot move",
}

var words: NardWords

var _english := NardWords.create("en")


func line(key: String) -> String:
	return words.text(key) if words else tr(_english.text(key))


func refusal(result: NardResult) -> String:
	return words.refusal(result) if words else result.message


## What to say of an entry in the history, if anything.
func news(entry: NardEntry) -> String:
	if not NEWS.has(entry.action):
		return ""
	if words:
		return words.entry(entry)
	return tr(NEWS[entry.action]) % tr(SIDES[entry.side])


func result(game: NardGame, reader: Nard.Side) -> String:
	return words.result(game, reader) if words else str(game.outcome)


## The name of a match's game, over the score.
func heading(series: NardMatch) -> String:
	return line("title-" + series.rules.preset) + "\n" + standing(series, Nard.NOBODY)


## The score of a match, or who has won it.
func standing(series: NardMatch, reader: Nard.Side) -> String:
	var spoken := words if words else _english
	if series.winner != Nard.NOBODY:
		var winner := "you" if series.winner == reader else "opponent"
		return spoken.text("result-match", {"winner": SIDES[series.winner] if reader == Nard.NOBODY else winner})
	var score := series.score
	var facts := {"points": score.length, "white": score.white, "black": score.black}
	return spoken.text("terminal-standing" if score.length > 0 else "terminal-money", facts)


func resignation(game: NardGame) -> String:
	var loser := Nard.opponent(game.to_act)
	if words:
		return words.text("did-resign", {"side": loser, "points": game.resignation * game.cube.value})
	var offer := tr("%s offers to resign for %d") % [tr(SIDES[loser]), game.resignation]
	return offer + (tr(", times the cube") if game.cube.value > 1 else "")
