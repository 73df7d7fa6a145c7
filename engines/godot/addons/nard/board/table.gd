@tool
extends Node2D
## The board itself, with its points and their numbers.

const Art := preload("art.gd")
const Layout := preload("layout.gd")

var layout: Layout
var skin: NardSkin
## The side whose numbering is written on the rails.
var numbered_for := Nard.WHITE:
	set(value):
		if value != numbered_for:
			queue_redraw()
		numbered_for = value

var _grain: Texture2D


func _init() -> void:
	var noise := FastNoiseLite.new()
	noise.frequency = 0.09
	_grain = ImageTexture.create_from_image(noise.get_image(700, 24))


func _draw() -> void:
	if layout == null:
		return
	draw_set_transform_matrix(layout.turn)
	var whole := Rect2(Vector2.ZERO, layout.flat)
	_draw_ground(whole, skin.frame, skin.frame_texture)
	draw_rect(whole.grow(-1), skin.frame.lightened(0.15), false, 2)
	if not layout.is_adaptive:
		draw_rect(whole.grow(-5), Color(skin.accent, 0.35), false, 1)
	for is_right: bool in [false, true]:
		_draw_ground(layout.half(is_right), skin.field, skin.field_texture)
		if skin.ornaments:
			_draw_rosette(
				layout.half(is_right).get_center(), minf(62, layout.half(is_right).size.y / 2 - _point_length() - 8)
			)
		if layout.has_trays(is_right):
			_draw_trays(is_right)
	for point in range(1, 25):
		_draw_point(point)
	_draw_recess(layout.half(false))
	_draw_recess(layout.half(true))
	if skin.ornaments:
		_draw_hinges()
	draw_set_transform(Vector2.ZERO)
	if skin.numbers:
		_draw_numbers()


func _draw_ground(rect: Rect2, color: Color, texture: Texture2D = null) -> void:
	draw_rect(rect, color.lightened(0.06) if skin.ornaments else color)
	if texture:
		draw_texture_rect(texture, rect, false)
	elif skin.ornaments:
		var scaling := _grain.get_size() / layout.flat
		var cut := Rect2(rect.position * scaling, rect.size * scaling)
		draw_texture_rect_region(_grain, rect, cut, Color(color.lightened(0.2), 0.24))


func _draw_trays(is_right: bool) -> void:
	if skin.ornaments:
		_draw_rosette(Vector2(layout.tray(is_right, true).get_center().x, layout.flat.y / 2), 22)
	for is_top: bool in [false, true]:
		_draw_ground(layout.tray(is_right, is_top), skin.frame.darkened(0.45) if skin.ornaments else skin.field)
		_draw_recess(layout.tray(is_right, is_top))


func _draw_recess(rect: Rect2) -> void:
	for depth in 8 if skin.ornaments else 0:
		draw_rect(rect.grow(-depth - 0.5), Color(0, 0, 0, 0.4 * pow(0.66, depth)), false, 1)
	draw_rect(rect.grow(1.5), Color(skin.accent, 0.45), false, 1)


func _point_length() -> float:
	return layout.stack * 0.89


func _draw_point(point: int) -> void:
	var to_flat := layout.turn.affine_inverse()
	var foot := to_flat * layout.foot(numbered_for, point)
	var inward := to_flat.basis_xform(layout.inward(numbered_for, point))
	var inlay := skin.odd_points if layout.rules.cell(numbered_for, point) % 2 else skin.even_points
	var tip := foot + inward * _point_length()
	var half_width := layout.point_width / 2 - 3
	if not skin.ornaments:
		Art.shape(self, [foot + Vector2.LEFT * half_width, tip, foot + Vector2.RIGHT * half_width], inlay, inlay)
		return
	Art.shape(self, _blade(foot, tip, half_width), inlay, inlay.darkened(0.4))
	draw_polyline(_blade(foot, foot.lerp(tip, 0.84), half_width - 8), Color(skin.accent, 0.5), 0.7, true)
	Art.shape(self, _star(tip + inward * 5, 4, 7, 3), inlay, inlay)


func _draw_numbers() -> void:
	for point in range(1, 25):
		var at := layout.foot(numbered_for, point) - layout.inward(numbered_for, point) * 13
		var ink := skin.accent if point <= 6 else Color(skin.ink_on(skin.frame), 0.7)
		Art.write(self, skin.font, at, str(point), 17 if layout.is_adaptive else 13, ink)


## A point's outline, whose sides bow outwards a little.
func _blade(foot: Vector2, tip: Vector2, half_width: float) -> PackedVector2Array:
	var outline := PackedVector2Array()
	for index in range(-10, 11):
		var across := index / 10.0
		outline.append(
			tip.lerp(foot, absf(across)) + Vector2.RIGHT * half_width * across * (1.35 - 0.35 * absf(across))
		)
	return outline


func _star(centre: Vector2, rays: int, outer: float, inner: float, turn := 0.0) -> PackedVector2Array:
	var outline := PackedVector2Array()
	for index in 2 * rays:
		outline.append(centre + Vector2.UP.rotated(turn + PI * index / rays) * (inner if index % 2 else outer))
	return outline


func _draw_rosette(centre: Vector2, radius: float) -> void:
	var line := Color(skin.accent.darkened(0.45), 0.8)
	draw_arc(centre, radius, 0, TAU, 64, line, 0.8, true)
	Art.shape(self, _star(centre, 16, radius * 0.96, radius * 0.76), Color(skin.frame, 0.22), line)
	Art.shape(self, _star(centre, 8, radius * 0.74, radius * 0.56), Color(skin.even_points, 0.45), line)
	Art.shape(self, _star(centre, 8, radius * 0.54, radius * 0.3, PI / 8), Color(skin.light, 0.6), line)
	Art.shape(self, _star(centre, 8, radius * 0.26, radius * 0.16), Color(skin.odd_points, 0.7), line)


func _draw_hinges() -> void:
	var x := layout.half(false).end.x + layout.bar_width / 2
	draw_line(Vector2(x, 0), Vector2(x, layout.flat.y), Color(0, 0, 0, 0.55), 2)
	for y: float in [layout.flat.y * 0.21, layout.flat.y * 0.79]:
		var brass := skin.accent.darkened(0.35)
		draw_style_box(Art.box(brass, 3, brass.darkened(0.4), 1), Rect2(x - 13, y - 26, 26, 52))
		draw_style_box(Art.box(brass.lightened(0.3), 2, brass.darkened(0.4), 1), Rect2(x - 3, y - 28, 6, 56))
		for screw: Vector2 in [Vector2(-8, -17), Vector2(8, -17), Vector2(-8, 17), Vector2(8, 17)]:
			draw_circle(Vector2(x, y) + screw, 1.5, brass.darkened(0.5), true, -1, true)
