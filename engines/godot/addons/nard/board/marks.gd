@tool
extends Node2D
## What is drawn over the men: who can move, where the lifted man can go, marked points, and arrows.

const Art := preload("art.gd")

var layout: Dictionary
var skin: NardSkin
var view := {}:
	set(value):
		view = value
		queue_redraw()
## The point that the keyboard has reached, or null.
var cursor: Variant:
	set(value):
		cursor = value
		queue_redraw()


func _draw() -> void:
	if view.is_empty():
		return
	var places: Array = layout.points[view.side]
	for point: int in view.marks:
		_draw_column(places[point], skin.arrow, 0.22)
	for point: int in view.movable if view.lifted == null else [view.lifted]:
		var at := Art.spot(Art.top_man(view.men, view.side, point))
		var width := 1.6 if view.lifted == null else 3.0
		draw_arc(at, layout.man / 2, 0, TAU, 48, Color(skin.dark, 0.6), width + 2, true)
		draw_arc(at, layout.man / 2, 0, TAU, 48, skin.target, width, true)
	for point: int in view.targets:
		_draw_column(places[point], skin.target, 0.25)
	if cursor != null:
		draw_style_box(Art.box(Color.TRANSPARENT, 6, skin.arrow, 3), Art.rect(places[cursor].shape))
	for arrow: Dictionary in view.arrows:
		_draw_arrow(Art.spot(arrow.from), Art.spot(arrow.to))


func _draw_column(place: Dictionary, color: Color, opacity: float) -> void:
	draw_style_box(Art.box(Color(color, opacity), 6, color, 2), Art.rect(place.shape).grow(-1))


func _draw_arrow(start: Vector2, end: Vector2) -> void:
	var neck := maxf(start.distance_to(end) - 17, 4)
	var half := [Vector2(0, 2), Vector2(neck, 3.5), Vector2(neck - 2, 10)]
	var outline := PackedVector2Array([Vector2(neck + 16, 0)])
	for corner: Vector2 in half:
		outline.insert(1, corner)
	for corner: Vector2 in half:
		outline.append(corner * Vector2(1, -1))
	Art.shape(self, Transform2D(start.angle_to_point(end), start) * outline, skin.arrow, skin.dark)
