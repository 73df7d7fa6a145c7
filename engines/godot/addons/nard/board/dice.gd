@tool
extends Node2D
## The dice and the doubling cube.

const Art := preload("art.gd")
const Layout := preload("layout.gd")
const FACE := Rect2(-25, -25, 50, 50)
const SPENT := Color("a08a68")
const SPACING := 62.0
## For each number, its pips on a grid of three by three.
const PIPS := [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]


class Die:
	var side: Nard.Side
	var number: int
	var at: Vector2
	var is_used := false

	func _init(thrower: Nard.Side, shown: int, place: Vector2) -> void:
		side = thrower
		number = shown
		at = place


var layout: Layout

var _dice: Array[Die] = []
var _cube := 0
var _cube_at := Layout.MIDDLE
var _progress := 1.0
var _seconds := 0.0


func _process(delta: float) -> void:
	if _progress < 1:
		_progress = minf(_progress + delta / _seconds, 1)
		queue_redraw()


func _draw() -> void:
	if _cube:
		draw_style_box(
			Art.raised(Art.box(Art.GOLD, 7, Art.GOLD.darkened(0.4), 2)),
			Rect2(_cube_at + FACE.position, FACE.size).grow(-2)
		)
		Art.write(self, _cube_at, str(_cube), 24 if _cube < 100 else 16, Art.INK)
	for index in _dice.size():
		_draw_die(_dice[index], index)


## White's die and Black's, each in its own half.
func show_opening(dice: Vector2i, seconds: float) -> void:
	_dice.clear()
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		_dice.append(Die.new(side, dice[side], layout.throwing_place(side)))
	_tumble(seconds)


## One die for each step that the roll gives.
func show_roll(side: Nard.Side, dice: Vector2i, seconds: float) -> void:
	_dice.clear()
	var count := int(layout.rules.options["doubles"]) if dice.x == dice.y else 2
	for index in count:
		var offset := Vector2((index - (count - 1) / 2.0) * SPACING, 0)
		_dice.append(Die.new(side, dice[index % 2], layout.throwing_place(side) + offset))
	_tumble(seconds)


func mark(number: int, is_used: bool) -> void:
	for die in _dice:
		if die.number == number and die.is_used != is_used:
			die.is_used = is_used
			break
	queue_redraw()


## The cube on the bar, at its owner's end; none if `value` is 0.
func show_cube(value: int, holder: Nard.Side) -> void:
	_cube = value
	_cube_at = Layout.MIDDLE
	if holder != Nard.NOBODY:
		_cube_at.y += (Layout.HALF.y / 2 - 28) * (1 if holder == layout.viewer else -1)
	queue_redraw()


func clear() -> void:
	_dice.clear()
	queue_redraw()


func _tumble(seconds: float) -> void:
	_seconds = seconds
	_progress = 0.0 if seconds > 0 else 1.0
	queue_redraw()


func _draw_die(die: Die, index: int) -> void:
	var left := pow(1 - _progress, 2)
	var hand := Vector2(60 - 25 * index, 240) * (1 if die.side == layout.viewer else -1)
	var tilt := 0.09 * sin(die.number * 2.0 + index * 4.0) + left * (9 + 2 * index)
	var bounce := 1 + 0.5 * left * absf(cos(_progress * 9))
	draw_set_transform(die.at + hand * left, tilt, Vector2.ONE * (0.72 if die.is_used else bounce))
	var tones: Array = Art.TONES[die.side]
	var body := Color(tones[0] if die.side == Nard.WHITE else tones[1])
	var fading := 0.6 if die.is_used else 0.0
	var style := Art.box(body.lerp(SPENT, fading), 10, Color(tones[2]).lerp(body, 0.3), 2)
	draw_style_box(style if die.is_used else Art.raised(style), FACE)
	var number := (die.number - 1 + int(left * 9) * 5) % 6 + 1
	for pip: int in PIPS[number]:
		var at := Vector2(pip % 3 - 1, floori(pip / 3.0) - 1) * 12.5
		draw_circle(at, 4.2, Art.ink_on(die.side).lerp(SPENT, fading), true, -1, true)
	draw_set_transform(Vector2.ZERO)
