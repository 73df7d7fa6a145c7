@tool
extends Node2D
## The inlaid wooden board, with its points and their numbers.

const Art := preload("art.gd")
const Layout := preload("layout.gd")
const WALNUT := Color("553019")
const MAPLE := Color("d9ad6f")
const INLAYS: Array[Color] = [Color("1d6663"), Color("963523")]
const POINT_LENGTH := 250.0

var layout: Layout:
	set(value):
		layout = value
		queue_redraw()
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
	var whole := Rect2(Vector2.ZERO, Layout.SIZE)
	_draw_wood(whole, WALNUT)
	draw_rect(whole.grow(-1), WALNUT.lightened(0.15), false, 2)
	draw_rect(whole.grow(-5), Color(Art.GOLD, 0.35), false, 1)
	for is_right: bool in [false, true]:
		_draw_wood(Layout.half(is_right), MAPLE)
		_draw_rosette(Layout.half(is_right).get_center(), 62)
		var between_trays := Layout.tray(is_right, true).get_center().x
		_draw_rosette(Vector2(between_trays, Layout.MIDDLE.y), 22)
		for is_top: bool in [false, true]:
			_draw_wood(Layout.tray(is_right, is_top), WALNUT.darkened(0.45))
			_draw_recess(Layout.tray(is_right, is_top))
	for point in range(1, 25):
		_draw_point(point)
	_draw_recess(Layout.half(false))
	_draw_recess(Layout.half(true))
	_draw_hinges()


func _draw_wood(rect: Rect2, color: Color) -> void:
	var scaling := _grain.get_size() / Layout.SIZE
	var cut := Rect2(rect.position * scaling, rect.size * scaling)
	draw_rect(rect, color.lightened(0.06))
	draw_texture_rect_region(_grain, rect, cut, Color(color.lightened(0.2), 0.24))


func _draw_recess(rect: Rect2) -> void:
	for depth in 8:
		draw_rect(rect.grow(-depth - 0.5), Color(0, 0, 0, 0.4 * pow(0.66, depth)), false, 1)
	draw_rect(rect.grow(1.5), Color(Art.GOLD, 0.45), false, 1)


func _draw_point(point: int) -> void:
	var foot := layout.foot(numbered_for, point)
	var inward := layout.inward(numbered_for, point)
	var inlay := INLAYS[layout.rules.cell(numbered_for, point) % 2]
	var tip := foot + inward * POINT_LENGTH
	Art.shape(self, _blade(foot, tip, 29), inlay, inlay.darkened(0.4))
	draw_polyline(_blade(foot, foot.lerp(tip, 0.84), 21), Color(Art.GOLD, 0.5), 0.7, true)
	Art.shape(self, _star(tip + inward * 5, 4, 7, 3), inlay, inlay)
	var is_home := point <= 6
	Art.write(self, foot - inward * 13, str(point), 13, Art.GOLD if is_home else Color(Art.IVORY, 0.6))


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
	var line := Color(Art.GOLD.darkened(0.45), 0.8)
	draw_arc(centre, radius, 0, TAU, 64, line, 0.8, true)
	Art.shape(self, _star(centre, 16, radius * 0.96, radius * 0.76), Color(WALNUT, 0.22), line)
	Art.shape(self, _star(centre, 8, radius * 0.74, radius * 0.56), Color(INLAYS[0], 0.45), line)
	Art.shape(self, _star(centre, 8, radius * 0.54, radius * 0.3, PI / 8), Color(Art.IVORY, 0.6), line)
	Art.shape(self, _star(centre, 8, radius * 0.26, radius * 0.16), Color(INLAYS[1], 0.7), line)


func _draw_hinges() -> void:
	var x := Layout.MIDDLE.x
	draw_line(Vector2(x, 0), Vector2(x, Layout.SIZE.y), Color(0, 0, 0, 0.55), 2)
	for y: float in [150.0, Layout.SIZE.y - 150]:
		var brass := Art.GOLD.darkened(0.35)
		draw_style_box(Art.box(brass, 3, brass.darkened(0.4), 1), Rect2(x - 13, y - 26, 26, 52))
		draw_style_box(Art.box(brass.lightened(0.3), 2, brass.darkened(0.4), 1), Rect2(x - 3, y - 28, 6, 56))
		for screw: Vector2 in [Vector2(-8, -17), Vector2(8, -17), Vector2(-8, 17), Vector2(8, 17)]:
			draw_circle(Vector2(x, y) + screw, 1.5, brass.darkened(0.5), true, -1, true)
