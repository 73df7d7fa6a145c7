@tool
extends Control
## The view's buttons and the result, which lie on the board, and the bar under it. It knows no button by name.

signal chosen(button: String)

const Art := preload("art.gd")
const Bar := preload("bar.gd")
const ButtonTheme := preload("button_theme.gd")
const GAP := 10

var bar := Bar.new()
var has_notices := true:
	set(value):
		has_notices = value
		show_view(_view, _layout)
var is_right_to_left := false:
	set(value):
		for label: Label in [bar.line, _banner]:
			label.text_direction = TEXT_DIRECTION_RTL if value else TEXT_DIRECTION_AUTO

var _view := {}
var _layout := {}
var _skin: NardSkin
## Where the board lies, and the width of the room around it.
var _board := Rect2()
var _width := 0.0
var _banner := ButtonTheme.notice("Result")
var _row := BoxContainer.new()
var _pointed: Button


func _init() -> void:
	for part: Control in [self, _banner, _row]:
		part.mouse_filter = MOUSE_FILTER_IGNORE
		part.layout_direction = LAYOUT_DIRECTION_LTR
	for part: Control in [bar, _banner, _row]:
		part.minimum_size_changed.connect(_arrange)
		add_child(part)
	_banner.hide()
	_banner.custom_minimum_size.y = 64
	_banner.add_theme_font_size_override("font_size", 19)
	_row.add_theme_constant_override("separation", GAP)
	_row.sort_children.connect(queue_redraw)
	bar.chosen.connect(chosen.emit)


func _draw() -> void:
	if _pointed:
		draw_style_box(Art.box(_skin.arrow, 14), (_row.get_transform() * _pointed.get_rect()).grow(4))


func dress(skin: NardSkin) -> void:
	_skin = skin
	if is_inside_tree():
		theme = ButtonTheme.make(get_parent(), skin)
		show_view(_view, _layout)


func place(board: Rect2, width: float) -> void:
	_board = board
	_width = width
	_arrange()


func show_view(view: Dictionary, layout: Dictionary) -> void:
	_view = view
	_layout = layout
	bar.show_view(view, _skin, has_notices)
	if view.is_empty():
		return
	for button: Button in _row.get_children():
		button.visible = String(button.name) in view.row
	for title: String in view.row:
		if not _row.has_node(title):
			_row.add_child(ButtonTheme.button(title, chosen.emit.bind(title)))
		var button: Button = _row.get_node(title)
		_row.move_child(button, -1)
		button.theme_type_variation = ButtonTheme.PRIMARY if title == view.row[0] else ButtonTheme.BUTTON
		# While men are still to be tapped, the buttons of an upright board must fit between the points' tips.
		ButtonTheme.caption(button, view.labels[title], layout.upright and view.movable != [], title in view.buttons)
	announce("%s\n%s" % [view.result.title, view.result.detail] if view.result else "")


## Writes `text` across the board. An empty one takes it away.
func announce(text: String) -> void:
	_banner.text = text.strip_edges()
	_banner.visible = has_notices and text != ""
	_arrange()


## Puts the keyboard's cursor on a button, or on none.
func point_to(title: String) -> void:
	_pointed = _row.get_node_or_null(title) if title else null
	queue_redraw()


func _arrange() -> void:
	bar.size = Vector2(maxf(_board.size.x, minf(_width, 480)), bar.height())
	bar.position = Vector2((_width - bar.size.x) / 2, _board.end.y + bar.height() - bar.size.y)
	_banner.size = Vector2(minf(_board.size.x - 40, 400), 0)
	_banner.position = _board.get_center() - _banner.size * Vector2(0.5, 1) - Vector2(0, 32)
	if _view:
		var shown := _row.get_children().filter(func(button: Button) -> bool: return button.visible)
		var add := func(sum: float, button: Button) -> float: return sum + button.get_combined_minimum_size().x + GAP
		_row.vertical = _layout.upright or shown.reduce(add, 0.0) > _width
		_row.size = Vector2.ZERO
		_row.position = _board.position + _free_spot() - _row.size / 2


## The middle of a half that has room for the buttons and no dice or cube in it, or else the middle of the board.
func _free_spot() -> Vector2:
	var things: Array = _view.dice + ([_view.cube] if _view.cube else [])
	for index: int in [] if _banner.visible else [1, 0]:
		var half := Art.rect(_layout.halves[index])
		var is_taken := things.any(func(thing: Dictionary) -> bool: return half.has_point(Art.spot(thing)))
		if not is_taken and _row.size.max(half.size) == half.size:
			return half.get_center()
	return _board.size / 2
