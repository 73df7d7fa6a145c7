@tool
extends Node2D
## The dice and the doubling cube.

const Art := preload("art.gd")
const FACE := Rect2(-25, -25, 50, 50)
## For each number, its pips on a grid of three by three.
const PIPS := [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

var layout: Dictionary
var skin: NardSkin

var _view := {}
var _progress := 1.0
var _seconds := 0.0


func _process(delta: float) -> void:
	if _progress < 1:
		_progress = minf(_progress + delta / _seconds, 1)
		queue_redraw()


func _draw() -> void:
	if _view.get("cube"):
		_draw_cube(_view.cube)
	for index: int in _view.get("dice", []).size():
		_draw_die(_view.dice[index], index)


## Shows a view's dice and cube. The dice tumble in for `seconds`.
func show_dice(view: Dictionary, seconds: float) -> void:
	_view = view
	if seconds > 0:
		_seconds = seconds
		_progress = 0
	queue_redraw()


func _draw_cube(cube: Dictionary) -> void:
	var edge: float = layout.die * (1.0 if cube.offered else 0.76)
	var style := Art.raised(Art.box(skin.accent, 5, skin.accent.darkened(0.4), 1))
	draw_style_box(style, Rect2(Art.spot(cube), Vector2.ZERO).grow(edge / 2))
	var font_size := int(edge / maxf(1.8, 0.7 * str(cube.value).length()))
	Art.write(self, skin.font, Art.spot(cube), str(cube.value), font_size, skin.ink_on(skin.accent))


func _draw_die(die: Dictionary, index: int) -> void:
	var left := pow(1 - _progress, 2)
	var hand: Vector2 = Vector2(1.2 - 0.5 * index, 4.5) * layout.die * (1 if die.side == _view.viewer else -1)
	var tilt := 0.09 * sin(die.face * 2.0 + index * 4.0) + left * (9 + 2 * index)
	var zoom := 0.72 if die.used else 1 + 0.5 * left * absf(cos(_progress * 9))
	draw_set_transform(Art.spot(die) + hand * left, tilt, Vector2.ONE * zoom * layout.die / FACE.size.x)
	_draw_face(die.side, (die.face - 1 + int(left * 9) * 5) % 6 + 1, 0.6 if die.used else 0.0)
	draw_set_transform(Vector2.ZERO)


func _draw_face(side: String, number: int, fading: float) -> void:
	var faces := skin.white_dice_texture if side == "white" else skin.black_dice_texture
	if faces:
		var face := faces.get_size() / Vector2(6, 1)
		draw_texture_rect_region(
			faces, FACE, Rect2(Vector2((number - 1) * face.x, 0), face), Color(1, 1, 1, 1 - fading)
		)
		return
	var color := Art.color_of(side, skin)
	var body := Art.highlight(color) if color.get_luminance() > 0.5 else color
	var spent := skin.field.darkened(0.22)
	var style := Art.box(body.lerp(spent, fading), 10, Art.edge(color).lerp(body, 0.3), 2)
	draw_style_box(style if fading else Art.raised(style), FACE)
	for pip: int in PIPS[number]:
		var at := Vector2(pip % 3 - 1, floori(pip / 3.0) - 1) * 12.5
		draw_circle(at, 4.2, skin.ink_on(color).lerp(spent, fading), true, -1, true)
