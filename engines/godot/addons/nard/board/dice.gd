@tool
extends Node2D
## The dice and the doubling cube.

const Art := preload("art.gd")
const Layout := preload("layout.gd")
const FACE := Rect2(-25, -25, 50, 50)
const SPACING := 62.0
## For each number, its pips on a grid of three by three.
const PIPS := [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]


class Die:
	var side: Nard.Side
	var number: int
	## How far along the board it lies from the middle of its half.
	var offset: float
	var is_used := false

	func _init(thrower: Nard.Side, shown: int, along: float) -> void:
		side = thrower
		number = shown
		offset = along


var layout: Layout
var skin: NardSkin

var _dice: Array[Die] = []
var _cube := 0
var _holder := Nard.NOBODY
var _progress := 1.0
var _seconds := 0.0


func _process(delta: float) -> void:
	if _progress < 1:
		_progress = minf(_progress + delta / _seconds, 1)
		queue_redraw()


func _draw() -> void:
	if _cube:
		_draw_cube()
	for index in _dice.size():
		_draw_die(_dice[index], index)


## White's die and Black's, each in its own half.
func show_opening(dice: Vector2i, seconds: float) -> void:
	_dice.clear()
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		_dice.append(Die.new(side, dice[side], 0))
	_tumble(seconds)


## One die for each step that the roll gives.
func show_roll(side: Nard.Side, dice: Vector2i, seconds: float) -> void:
	_dice.clear()
	var count := int(layout.rules.options["doubles"]) if dice.x == dice.y else 2
	for index in count:
		_dice.append(Die.new(side, dice[index % 2], (index - (count - 1) / 2.0) * SPACING))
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
	_holder = holder
	queue_redraw()


func clear() -> void:
	_dice.clear()
	queue_redraw()


func _tumble(seconds: float) -> void:
	_seconds = seconds
	_progress = 0.0 if seconds > 0 else 1.0
	queue_redraw()


func _draw_cube() -> void:
	var at := layout.middle()
	var face := minf(46, layout.bar_width + 6)
	if _holder != Nard.NOBODY:
		at += layout.turn.y * (layout.flat.y / 2 - layout.rail - 28) * (1 if _holder == layout.viewer else -1)
	var style := Art.raised(Art.box(skin.accent, 7, skin.accent.darkened(0.4), 2))
	draw_style_box(style, Rect2(at, Vector2.ZERO).grow(face / 2))
	Art.write(self, skin.font, at, str(_cube), 24 if _cube < 100 else int(face / 2.8), skin.ink_on(skin.accent))


func _draw_die(die: Die, index: int) -> void:
	var left := pow(1 - _progress, 2)
	var hand := layout.turn.basis_xform(Vector2(60 - 25 * index, 240)) * (1 if die.side == layout.viewer else -1)
	var rest := layout.throwing_place(die.side) + layout.turn.x.abs() * die.offset
	var tilt := 0.09 * sin(die.number * 2.0 + index * 4.0) + left * (9 + 2 * index)
	var bounce := 1 + 0.5 * left * absf(cos(_progress * 9))
	draw_set_transform(rest + hand * left, tilt, Vector2.ONE * (0.72 if die.is_used else bounce))
	_draw_face(die.side, (die.number - 1 + int(left * 9) * 5) % 6 + 1, 0.6 if die.is_used else 0.0)
	draw_set_transform(Vector2.ZERO)


func _draw_face(side: Nard.Side, number: int, fading: float) -> void:
	var faces := skin.white_dice_texture if side == Nard.WHITE else skin.black_dice_texture
	if faces:
		var face := faces.get_size() / Vector2(6, 1)
		draw_texture_rect_region(
			faces, FACE, Rect2(Vector2((number - 1) * face.x, 0), face), Color(1, 1, 1, 1 - fading)
		)
		return
	var color := skin.color_of(side)
	var body := Art.highlight(color) if color.get_luminance() > 0.5 else color
	var spent := skin.field.darkened(0.22)
	var style := Art.box(body.lerp(spent, fading), 10, Art.edge(color).lerp(body, 0.3), 2)
	draw_style_box(style if fading else Art.raised(style), FACE)
	for pip: int in PIPS[number]:
		var at := Vector2(pip % 3 - 1, floori(pip / 3.0) - 1) * 12.5
		draw_circle(at, 4.2, skin.ink_on(color).lerp(spent, fading), true, -1, true)
