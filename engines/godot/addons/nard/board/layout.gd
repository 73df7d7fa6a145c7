@tool
extends RefCounted
## Where everything lies on a board of SIZE, for one game and one viewer.
## Points are in their side's own numbering, with Nard.BAR and Nard.OFF.

const SIZE := Vector2(1000, 720)
const MIDDLE := SIZE / 2
const RAIL := 30.0
const POINT_WIDTH := 64.0
const RADIUS := 28.0
## The room for the men of one point, from the rail inwards.
const STACK := 10 * RADIUS
const HALF := Vector2(6 * POINT_WIDTH, SIZE.y - 2 * RAIL)
const BAR_WIDTH := 60.0
const TRAY_WIDTH := 58.0
const TRAY_MARGIN := 14.0
const NOWHERE := -1

var rules: NardRules
var viewer: Nard.Side


func _init(game_rules: NardRules, seated: Nard.Side) -> void:
	rules = game_rules
	viewer = seated


static func half(is_right: bool) -> Rect2:
	var left := MIDDLE.x + BAR_WIDTH / 2 if is_right else MIDDLE.x - BAR_WIDTH / 2 - HALF.x
	return Rect2(Vector2(left, RAIL), HALF)


static func tray(is_right: bool, is_top: bool) -> Rect2:
	var left := SIZE.x - TRAY_MARGIN - TRAY_WIDTH if is_right else TRAY_MARGIN
	return Rect2(left, RAIL if is_top else SIZE.y - RAIL - STACK, TRAY_WIDTH, STACK)


## The middle of the half in which `side` throws: the one on its right hand.
func throwing_place(side: Nard.Side) -> Vector2:
	return half(side == viewer).get_center()


## Where a stack on `point` begins.
func foot(side: Nard.Side, point: int) -> Vector2:
	if point == Nard.BAR:
		return MIDDLE + inward(side, point) * 36
	if point == Nard.OFF:
		var home := foot(side, 1)
		return Vector2(tray(home.x > MIDDLE.x, true).get_center().x, home.y)
	var index := (rules.cell(side, point) - 1 + (0 if viewer == Nard.WHITE else 12)) % 24
	var column := 11 - index if index < 12 else index - 12
	var left := half(column >= 6).position.x + column % 6 * POINT_WIDTH
	return Vector2(left + POINT_WIDTH / 2, SIZE.y - RAIL if index < 12 else RAIL)


## The way in which a stack on `point` grows.
func inward(side: Nard.Side, point: int) -> Vector2:
	if point == Nard.BAR:
		return -inward(side, 24)
	return Vector2.DOWN if foot(side, point).y < MIDDLE.y else Vector2.UP


## The area in which a click means `point`.
func area(side: Nard.Side, point: int) -> Rect2:
	var across := Vector2(BAR_WIDTH if point == Nard.BAR else POINT_WIDTH, 0)
	var along := inward(side, point) * (STACK + 12)
	return Rect2(foot(side, point) - across / 2, across + along).abs()


func point_at(side: Nard.Side, at: Vector2) -> int:
	for point in Nard.BAR + 1:
		if area(side, point).has_point(at):
			return point
	return NOWHERE
