@tool
extends Node2D
## The men of both sides. Shown a view, each glides to his place in it.

const Art := preload("art.gd")

var layout: Dictionary
var skin: NardSkin:
	set(value):
		skin = value
		var look := [skin.white, skin.black, skin.ornaments]
		if look != _look:
			_look = look
			_textures = {"white": Art.man_texture("white", skin), "black": Art.man_texture("black", skin)}

## The view's men, and by the same index where each is drawn and where his glide began.
var _men := []
var _spots := PackedVector2Array()
var _starts := PackedVector2Array()
## The indices of those who are changing points, and of the one under the pointer.
var _flying := []
var _held := -1
var _textures := {}
## What the textures were made from.
var _look := []
var _progress := 1.0
var _seconds := 0.0


func _init() -> void:
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS


func _process(delta: float) -> void:
	if _progress < 1:
		_glide(_progress + delta / _seconds)


func _draw() -> void:
	var height := func(index: int) -> int: return 100 if index in _flying or index == _held else _men[index].level
	var order := range(_men.size())
	order.sort_custom(func(one: int, other: int) -> bool: return height.call(one) < height.call(other))
	for index: int in order:
		_draw_man(index)


## Sends the men to their places, and says whether any must change points.
func show_men(men: Array, seconds: float) -> bool:
	if men == _men:
		return false
	var is_same_set := men.size() == _men.size() and seconds > 0
	_flying = range(men.size() if is_same_set else 0).filter(func(i: int) -> bool: return men[i].point != _men[i].point)
	_men = men
	_spots.resize(men.size())
	_start(seconds if is_same_set else 0.0)
	return not _flying.is_empty()


## Holds the top man of `side` on `point` under the pointer.
func hold(side: String, point: int, at: Vector2) -> void:
	_held = _men.find(Art.top_man(_men, side, point))
	_spots[_held] = at
	queue_redraw()


func let_go(seconds: float) -> void:
	if _held >= 0:
		_start(seconds)


func _start(seconds: float) -> void:
	_held = -1
	_starts = _spots.duplicate()
	_seconds = seconds
	_glide(0.0 if seconds > 0 else 1.0)


func _glide(progress: float) -> void:
	_progress = minf(progress, 1)
	for index in _men.size():
		if index != _held:
			_spots[index] = _starts[index].lerp(Art.spot(_men[index]), smoothstep(0, 1, _progress))
	if _progress == 1:
		_flying = []
	queue_redraw()


func _draw_man(index: int) -> void:
	var man: Dictionary = _men[index]
	var at := _spots[index]
	var body := Art.color_of(man.side, skin)
	if man.point == Nard.OFF and index not in _flying:
		var tray := Art.rect(layout.points[man.side][Nard.OFF].shape).size
		var slab := tray * (Vector2(0.056, 0.86) if layout.upright else Vector2(0.86, 0.056))
		draw_style_box(Art.box(body, 3, Art.edge(body), 1), Rect2(at - slab / 2, slab))
		return
	var zoom := 1.12 if index == _held else 1 + 0.2 * sin(PI * _progress) if index in _flying else 1.0
	var own := skin.white_man_texture if man.side == "white" else skin.black_man_texture
	var extent: Vector2 = Vector2.ONE * zoom * layout.man * (0.5 if own else Art.MAN_ROOM / 2)
	draw_texture_rect(own if own else _textures[man.side], Rect2(at - extent, 2 * extent), false)
	if man.pinned:
		_draw_lock(at)
	if man.label and zoom == 1:
		Art.write(self, skin.font, at, str(man.label), int(0.42 * layout.man), skin.ink_on(body))


func _draw_lock(at: Vector2) -> void:
	draw_set_transform(at, 0, Vector2.ONE * layout.man / 56)
	draw_arc(Vector2.ZERO, 26, 0, TAU, 48, skin.alarm, 2.5, true)
	draw_arc(Vector2(0, -5), 6, PI * 0.8, PI * 2.2, 16, skin.alarm, 2.4, true)
	draw_style_box(Art.box(skin.alarm, 3), Rect2(-10, -3, 20, 15))
	draw_circle(Vector2(0, 4), 2, Color.WHITE, true, -1, true)
	draw_set_transform(Vector2.ZERO)
