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
		return words.text("did-" + entry.action.trim_prefix("play "), {"side": SIDES[entry.side].to_lower()})
	return tr(NEWS[entry.action]) % tr(SIDES[entry.side])


func result(game: NardGame, reader: Nard.Side) -> String:
	return words.result(game, reader) if words else str(game.outcome)


func resignation(game: NardGame) -> String:
	var loser: String = SIDES[Nard.opponent(game.to_act)]
	if words:
		return words.text("did-resign", {"side": loser.to_lower(), "points": game.resignation * game.cube.value})
	var offer := tr("%s offers to resign for %d") % [tr(loser), game.resignation]
	return offer + (tr(", times the cube") if game.cube.value > 1 else "")
