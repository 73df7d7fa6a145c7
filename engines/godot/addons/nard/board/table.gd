@tool
extends Node2D
## The board itself, with its points and their numbers.

const Art := preload("art.gd")

var layout: Dictionary
var skin: NardSkin
## The side whose numbering is written on the rails.
var numbered_for := "white":
	set(value):
		if value != numbered_for:
			queue_redraw()
		numbered_for = value

var _grain: Texture2D
## The wood is drawn lying flat, and then turned if the board is upright. This undoes the turn.
var _to_flat := Transform2D.IDENTITY
var _whole: Rect2


func _init() -> void:
	var noise := FastNoiseLite.new()
	noise.frequency = 0.09
	_grain = ImageTexture.create_from_image(noise.get_image(700, 24))


func _draw() -> void:
	if layout.is_empty():
		return
	var turn := Transform2D(PI / 2, Vector2(layout.width, 0)) if layout.upright else Transform2D.IDENTITY
	_to_flat = turn.affine_inverse()
	_whole = _to_flat * Rect2(0, 0, layout.width, layout.height)
	draw_set_transform_matrix(turn)
	_draw_ground(_whole, skin.frame, skin.frame_texture)
	draw_rect(_whole.grow(-1), skin.frame.lightened(0.15), false, 2)
	var halves: Array = layout.halves.map(_flat)
	for half: Rect2 in halves:
		_draw_ground(half, skin.field, skin.field_texture)
		if skin.ornaments:
			_draw_rosette(half.get_center(), half.size.y / 2 - _point_length() - 8)
	var places: Array = layout.points[numbered_for]
	for point in range(1, 25):
		_draw_point(places[point])
	for side: String in Art.SIDES:
		var tray := _flat(layout.points[side][Nard.OFF].shape)
		_draw_ground(tray, skin.frame.darkened(0.45) if skin.ornaments else skin.field)
		_draw_recess(tray)
	for half: Rect2 in halves:
		_draw_recess(half)
	if skin.ornaments:
		_draw_hinges(_flat(layout.bar))
	draw_set_transform(Vector2.ZERO)
	for point in range(1, 25) if skin.numbers else []:
		var ink := skin.accent if point <= 6 else Color(skin.ink_on(skin.frame), 0.7)
		Art.write(self, skin.font, Art.spot(places[point].number), str(point), int(0.68 * layout.rail), ink)


func _flat(area: Dictionary) -> Rect2:
	return _to_flat * Art.rect(area)


func _draw_ground(rect: Rect2, color: Color, texture: Texture2D = null) -> void:
	draw_rect(rect, color.lightened(0.06) if skin.ornaments else color)
	if texture:
		draw_texture_rect(texture, rect, false)
	elif skin.ornaments:
		var scaling := _grain.get_size() / _whole.size
		var cut := Rect2(rect.position * scaling, rect.size * scaling)
		draw_texture_rect_region(_grain, rect, cut, Color(color.lightened(0.2), 0.24))


func _draw_recess(rect: Rect2) -> void:
	for depth in 6 if skin.ornaments else 0:
		draw_rect(rect.grow(-depth - 0.5), Color(0, 0, 0, 0.4 * pow(0.66, depth)), false, 1)
	draw_rect(rect.grow(1), Color(skin.accent, 0.45), false, 1)


func _point_length() -> float:
	return layout.reach * 0.9


func _draw_point(place: Dictionary) -> void:
	var foot := _to_flat * Art.spot(place.foot)
	var inward := foot.direction_to(_to_flat * Art.spot(place.tip))
	var inlay := skin.odd_points if place.dark else skin.even_points
	var tip := foot + inward * _point_length()
	var half_width: float = 0.455 * layout.pitch
	if not skin.ornaments:
		Art.shape(self, [foot + Vector2.LEFT * half_width, tip, foot + Vector2.RIGHT * half_width], inlay, inlay)
		return
	Art.shape(self, _blade(foot, tip, half_width), inlay, inlay.darkened(0.4))
	draw_polyline(_blade(foot, foot.lerp(tip, 0.84), 0.72 * half_width), Color(skin.accent, 0.5), 0.7, true)
	Art.shape(self, _star(tip + inward * 4, 4, 5, 2), inlay, inlay)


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


func _draw_hinges(bar: Rect2) -> void:
	var x := bar.get_center().x
	var brass := skin.accent.darkened(0.35)
	draw_line(Vector2(x, 0), Vector2(x, _whole.size.y), Color(0, 0, 0, 0.55), 1.5)
	for y: float in [_whole.size.y * 0.21, _whole.size.y * 0.79]:
		draw_style_box(Art.box(brass, 2, brass.darkened(0.4), 1), Rect2(x - 9, y - 18, 18, 36))
		draw_style_box(Art.box(brass.lightened(0.3), 1, brass.darkened(0.4), 1), Rect2(x - 2, y - 20, 4, 40))
		for screw: Vector2 in [Vector2(-5.5, -12), Vector2(5.5, -12), Vector2(-5.5, 12), Vector2(5.5, 12)]:
			draw_circle(Vector2(x, y) + screw, 1, brass.darkened(0.5), true, -1, true)
