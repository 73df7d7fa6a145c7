@tool
extends RefCounted
## Where everything lies on the board, for one game, one viewer and one shape of screen.
## Points are in their side's own numbering, with Nard.BAR and Nard.OFF.
##
## A board is planned flat, with its points running up and down. `turn` then stands it upright, if the screen is.

## The size of a board that keeps its shape.
const SIZE := Vector2(1000, 720)
const RADIUS := 28.0
## The least width of a point, a tray or the bar's men, which is 44 dp on a phone of 360 by 640.
const TARGET := 64.0
## The smallest board that adapts: twelve points, one column of trays, a thin bar and one thin rail.
const COMPACT := Vector2(13 * TARGET + 32, 520)
const MOST := Vector2(1240, 800)
const NOWHERE := -1

var rules: NardRules
var viewer: Nard.Side
## The board's size as it is shown, and as it is planned.
var size := SIZE
var flat := SIZE
var turn := Transform2D.IDENTITY
var is_adaptive := false
var is_upright := false
var rail := 30.0
var point_width := TARGET
var bar_width := 60.0
## The room for the men of one point, from the rail inwards.
var stack := 10 * RADIUS
## The widths of the left and right ends. One that is too thin has no trays.
var _ends := Vector2(86, 86)


## With a `room`, the board takes on that shape as far as it can.
func _init(game_rules: NardRules, seated: Nard.Side, room := Vector2.ZERO) -> void:
	rules = game_rules
	viewer = seated
	if room.x > 0 and room.y > 0:
		_adapt(room)


func _adapt(room: Vector2) -> void:
	is_adaptive = true
	is_upright = room.y > room.x
	var lying := Vector2(room.y, room.x) if is_upright else room
	flat = (lying / minf(lying.x / COMPACT.x, lying.y / COMPACT.y)).clamp(COMPACT, MOST)
	rail = 26
	stack = minf(stack, (flat.y - 2 * rail - TARGET) / 2)
	var spare := flat.x - COMPACT.x
	var far_end := TARGET if spare >= 100 else 4.0
	spare -= far_end - 4
	bar_width = 28 + minf(spare / 2, 28)
	point_width = (flat.x - TARGET - far_end - bar_width) / 12
	var is_home_right := _column(viewer, 1) >= 6
	_ends = Vector2(far_end, TARGET) if is_home_right else Vector2(TARGET, far_end)
	size = flat
	if is_upright:
		size = Vector2(flat.y, flat.x)
		# Whichever way brings the viewer's home to the bottom, near his thumb.
		var along := Vector2.DOWN if is_home_right else Vector2.UP
		turn = Transform2D(along, -along.orthogonal(), Vector2(flat.y, 0) if is_home_right else Vector2(0, flat.x))


## One half of the flat board.
func half(is_right: bool) -> Rect2:
	var left := _ends.x + (6 * point_width + bar_width if is_right else 0.0)
	return Rect2(left, rail, 6 * point_width, flat.y - 2 * rail)


func has_trays(is_right: bool) -> bool:
	return _ends[int(is_right)] >= TARGET


## One tray of the flat board.
func tray(is_right: bool, is_top: bool) -> Rect2:
	var end := _ends[int(is_right)]
	var width := minf(58, end - 10)
	var left := (flat.x - end if is_right else 0.0) + (end - width) / 2
	return Rect2(left, rail if is_top else flat.y - rail - stack, width, stack)


## The middle of the bar.
func middle() -> Vector2:
	return turn * Vector2(half(false).end.x + bar_width / 2, flat.y / 2)


## The middle of the half in which `side` throws: the one on its right hand, or the nearer on an upright board.
func throwing_place(side: Nard.Side) -> Vector2:
	return turn * half((side == viewer) != (turn.x.y < 0)).get_center()


## Where a stack on `point` begins.
func foot(side: Nard.Side, point: int) -> Vector2:
	if point == Nard.BAR:
		return middle() + inward(side, point) * (18 if is_adaptive else 36)
	var is_top := _is_top(side, maxi(point, 1))
	var column := _column(side, maxi(point, 1))
	var x := half(column >= 6).position.x + (column % 6 + 0.5) * point_width
	if point == Nard.OFF:
		x = tray((column >= 6) == has_trays(column >= 6), true).get_center().x
	return turn * Vector2(x, rail if is_top else flat.y - rail)


## The way in which a stack on `point` grows.
func inward(side: Nard.Side, point: int) -> Vector2:
	if point == Nard.BAR:
		return -inward(side, 24)
	return turn.y if _is_top(side, maxi(point, 1)) else -turn.y


## The area in which a tap means `point`. A thin bar's reaches over the tips of the points beside it.
func area(side: Nard.Side, point: int) -> Rect2:
	var width := point_width if point % Nard.BAR else TARGET
	var length := stack + 12
	if point == Nard.BAR:
		width = TARGET if is_adaptive else bar_width
		length = stack / 2 if is_adaptive else length
	return Rect2(foot(side, point) - turn.x * width / 2, turn.x * width + inward(side, point) * length).abs()


## The point that a tap at `at` means. The bar comes first while `side` has a man on it.
func point_at(side: Nard.Side, at: Vector2, is_entering := false) -> int:
	for point in range(Nard.BAR, -1, -1) if is_entering else range(Nard.BAR + 1):
		var reach := area(side, point)
		if is_adaptive and point != Nard.BAR:
			reach = reach.expand(foot(side, point) - inward(side, point) * rail)
		if reach.has_point(at):
			return point
	return NOWHERE


func _index(side: Nard.Side, point: int) -> int:
	return (rules.cell(side, point) - 1 + (0 if viewer == Nard.WHITE else 12)) % 24


func _is_top(side: Nard.Side, point: int) -> bool:
	return _index(side, point) >= 12


func _column(side: Nard.Side, point: int) -> int:
	var index := _index(side, point)
	return 11 - index if index < 12 else index - 12
