@tool
extends Node2D
## The men of both sides. Shown a position, each glides to his place in it.

const Art := preload("art.gd")
const Layout := preload("layout.gd")
const DIAMETER := 2 * Layout.RADIUS
## Between the two colours on a shared point.
const GAP := 8.0


class Man:
	var side: Nard.Side
	var point := Nard.OFF
	var is_pinned := false
	## The size of his stack, if he is on top of one that is hard to count.
	var label := 0
	var is_flying := false
	var at: Vector2
	var start: Vector2
	var goal: Vector2


var layout: Layout
var skin: NardSkin:
	set(value):
		skin = value
		var look := [skin.white, skin.black, skin.ornaments]
		if look != _look:
			_look = look
			_textures = [Art.man_texture(Nard.WHITE, skin), Art.man_texture(Nard.BLACK, skin)]

## In drawing order: of two men on a point, the later is on top.
var _men: Array[Man] = []
var _held: Man
var _textures: Array[Texture2D] = []
## What the textures were made from.
var _look := []
var _board: NardPosition
var _progress := 1.0
var _seconds := 0.0


func _init() -> void:
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS


func _process(delta: float) -> void:
	if _progress < 1:
		_glide(_progress + delta / _seconds)


func _draw() -> void:
	var lifted := _men.filter(func(man: Man) -> bool: return man.is_flying or man == _held)
	for man in _men:
		if man not in lifted:
			_draw_man(man, 1)
	for man: Man in lifted:
		_draw_man(man, 1.12 if man == _held else 1 + 0.2 * sin(PI * _progress))


## Sends the men to their places in `board`, and says whether any had to change points.
func show_position(board: NardPosition, seconds: float) -> bool:
	_held = null
	_board = board
	_stock(board.rules.men)
	for man in _men:
		man.start = man.at
		man.is_flying = false
	_assign(Nard.WHITE, board.men(Nard.WHITE))
	_assign(Nard.BLACK, board.men(Nard.BLACK))
	var cells := board.cells
	for index in cells.size():
		_arrange_cell(index + 1, cells[index].pinned)
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		_arrange(stack(side, Nard.BAR), 0, layout.stack * (0.5 if layout.is_adaptive else 0.7))
		_arrange_tray(stack(side, Nard.OFF))
	var has_moved := _men.any(func(man: Man) -> bool: return man.is_flying)
	_seconds = seconds
	_glide(0.0 if seconds > 0 else 1.0)
	return has_moved


## Puts the men straight into their places on a new layout.
func rearrange() -> void:
	if _board:
		show_position(_board, 0)


func stack(side: Nard.Side, point: int) -> Array[Man]:
	return _men.filter(func(man: Man) -> bool: return man.side == side and man.point == point)


## Where the top man of `side` on `point` is, or would be.
func top(side: Nard.Side, point: int) -> Vector2:
	var men := stack(side, point)
	return men.back().goal if men else landing(side, point)


## About where one more man would land on `point`.
func landing(side: Nard.Side, point: int) -> Vector2:
	var area := layout.area(side, point)
	if point == Nard.OFF:
		return area.get_center()
	var count := _men.filter(func(man: Man) -> bool: return area.has_point(man.goal)).size()
	return (
		layout.foot(side, point)
		+ layout.inward(side, point) * minf((count + 0.5) * DIAMETER, layout.stack - Layout.RADIUS)
	)


## Holds the top man of `point` under the pointer, until the next position is shown.
func hold(side: Nard.Side, point: int, at: Vector2) -> void:
	var men := stack(side, point)
	if men:
		_held = men.back()
		_held.at = at
		queue_redraw()


## Makes a new set of men, if the game has another number of them.
func _stock(per_side: int) -> void:
	if _men.size() == 2 * per_side:
		return
	_men.clear()
	for index in 2 * per_side:
		var man := Man.new()
		man.side = Nard.WHITE if index < per_side else Nard.BLACK
		man.at = layout.foot(man.side, Nard.OFF)
		_men.append(man)


func _assign(side: Nard.Side, counts: PackedInt32Array) -> void:
	var spare: Array[Man] = []
	var vacancies: Array[int] = []
	for point in counts.size():
		var men := stack(side, point)
		spare.append_array(men.slice(counts[point]))
		for _missing in counts[point] - men.size():
			vacancies.append(point)
	for index in spare.size():
		var man := spare[index]
		man.point = vacancies[index]
		man.is_flying = true
		_men.erase(man)
		_men.append(man)


func _arrange_cell(cell: int, pinned: Nard.Side) -> void:
	var outer := stack(Nard.WHITE, layout.rules.point(Nard.WHITE, cell))
	var inner := stack(Nard.BLACK, layout.rules.point(Nard.BLACK, cell))
	if pinned == Nard.BLACK or (pinned == Nard.NOBODY and inner.size() > outer.size()):
		var white := outer
		outer = inner
		inner = white
	if inner.is_empty():
		_arrange(outer, 0, layout.stack)
		return
	# The smaller group has room for two men, and the larger takes the rest.
	var room := layout.stack - mini(inner.size(), 2) * DIAMETER
	var used := _arrange(outer, 0, room)
	_arrange(inner, used + (GAP if pinned == Nard.NOBODY else 0.0), layout.stack - used)
	outer[0].is_pinned = pinned != Nard.NOBODY


## Lines up `men` from `offset` inwards, overlapping if they need more than `room`. Returns the length used.
func _arrange(men: Array[Man], offset: float, room: float) -> float:
	var length := minf(room, men.size() * DIAMETER)
	var spacing := (length - DIAMETER) / maxi(men.size() - 1, 1)
	for index in men.size():
		var man := men[index]
		_place(man, offset + Layout.RADIUS + index * spacing)
		man.label = men.size() if man == men.back() and length < men.size() * DIAMETER else 0
	return length


func _arrange_tray(men: Array[Man]) -> void:
	for index in men.size():
		_place(men[index], 4 + (index + 0.5) * (_slab().y + 1))


## The size of a man who lies in a tray of the flat board.
func _slab() -> Vector2:
	return Vector2(layout.tray(layout.has_trays(true), true).size.x - 8, (layout.stack - 10) / Nard.MEN - 1)


func _place(man: Man, distance: float) -> void:
	man.goal = layout.foot(man.side, man.point) + layout.inward(man.side, man.point) * distance
	man.is_pinned = false
	man.label = 0


func _glide(progress: float) -> void:
	_progress = minf(progress, 1)
	for man in _men:
		if man != _held:
			man.at = man.start.lerp(man.goal, smoothstep(0, 1, _progress))
		man.is_flying = man.is_flying and _progress < 1
	queue_redraw()


func _draw_man(man: Man, zoom: float) -> void:
	var body := skin.color_of(man.side)
	if man.point == Nard.OFF and not man.is_flying:
		var slab := layout.turn.basis_xform(_slab()).abs()
		draw_style_box(Art.box(body, 5, Art.edge(body), 1), Rect2(man.at - slab / 2, slab))
		return
	var own := skin.white_man_texture if man.side == Nard.WHITE else skin.black_man_texture
	var extent := Vector2.ONE * (Layout.RADIUS if own else 40.0) * zoom
	draw_texture_rect(own if own else _textures[man.side], Rect2(man.at - extent, 2 * extent), false)
	if man.is_pinned:
		_draw_lock(man.at)
	if man.label and zoom == 1:
		Art.write(self, skin.font, man.at, str(man.label), 23 if layout.is_adaptive else 19, skin.ink_on(body))


func _draw_lock(at: Vector2) -> void:
	draw_arc(at, Layout.RADIUS - 2, 0, TAU, 48, skin.alarm, 2.5, true)
	draw_arc(at + Vector2(0, -5), 6, PI * 0.8, PI * 2.2, 16, skin.alarm, 2.4, true)
	draw_style_box(Art.box(skin.alarm, 3), Rect2(at + Vector2(-10, -3), Vector2(20, 15)))
	draw_circle(at + Vector2(0, 4), 2, Color.WHITE, true, -1, true)
