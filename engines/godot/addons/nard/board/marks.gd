@tool
extends Node2D
## What is drawn over the men: who can move, where the chosen man can go, and the arrows of a hint.

const Art := preload("art.gd")
const Layout := preload("layout.gd")
const Men := preload("men.gd")

var men: Men
var side := Nard.WHITE
var movable: Array[int] = []
var chosen := Layout.NOWHERE
## The point that the keyboard has reached.
var cursor := Layout.NOWHERE
var targets: Array[int] = []
var arrows: Array[NardStep] = []


func _draw() -> void:
	if chosen == Layout.NOWHERE:
		for point in movable:
			_draw_ring(men.top(side, point), men.skin.target, 2.5 if men.layout.is_adaptive else 1.5)
	else:
		_draw_ring(men.top(side, chosen), men.skin.target, 4)
	for point in targets:
		var column := men.layout.area(side, point).grow(-2)
		draw_style_box(Art.box(Color(men.skin.target, 0.16), 8, Color(men.skin.target, 0.7), 2), column)
		var at := men.landing(side, point)
		draw_circle(at, 15, Color(men.skin.dark, 0.7), true, -1, true)
		draw_circle(at, 11, men.skin.target, true, -1, true)
	if cursor != Layout.NOWHERE:
		draw_style_box(Art.box(Color.TRANSPARENT, 8, men.skin.arrow, 4), men.layout.area(side, cursor))
	var reached := {}
	for step in arrows:
		var start: Vector2 = reached.get(step.origin, men.top(side, step.origin))
		reached[step.target] = men.landing(side, step.target)
		_draw_arrow(start, reached[step.target])


## Marks where the man on `picked` can go, and the men who can move once all `is_still`.
func show_choices(game: NardGame, picked: int, is_still: bool) -> void:
	side = game.to_act
	chosen = picked
	for step: NardStep in game.legal_steps() if is_still else []:
		if step.origin not in movable:
			movable.append(step.origin)
	for route: NardRoute in game.routes(picked).value if picked != Layout.NOWHERE else []:
		if route.target not in targets:
			targets.append(route.target)


## Takes away the arrow of a step that was made, or every arrow if the player has gone another way.
func follow(made: NardStep) -> void:
	var index := arrows.map(str).find(str(made))
	if index < 0:
		arrows.clear()
	else:
		arrows.remove_at(index)


func _draw_ring(at: Vector2, color: Color, width: float) -> void:
	draw_arc(at, Layout.RADIUS + 1, 0, TAU, 48, Color(men.skin.dark, 0.6), width + 2.5, true)
	draw_arc(at, Layout.RADIUS + 1, 0, TAU, 48, color, width, true)


func _draw_arrow(start: Vector2, end: Vector2) -> void:
	var neck := start.distance_to(end) - 24
	var outline := PackedVector2Array(
		[
			Vector2(0, -3),
			Vector2(neck, -5),
			Vector2(neck - 3, -14),
			Vector2(neck + 22, 0),
			Vector2(neck - 3, 14),
			Vector2(neck, 5),
			Vector2(0, 3)
		]
	)
	Art.shape(self, Transform2D(start.angle_to_point(end), start) * outline, men.skin.arrow, men.skin.dark)
