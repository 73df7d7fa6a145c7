@tool
extends RefCounted
## The drawings and the measures that several layers share.

## The names that a session gives the sides, by `Nard.Side`.
const SIDES := ["white", "black"]
## A man's picture is this much wider than he is, to leave room for his shadow.
const MAN_ROOM := 80.0 / 56
## For the buttons that must be small, by name. Any other has its label.
const ICONS := {
	"undo": "M8 5 3 10l5 5M3 10h11a6 6 0 0 1 0 12H9",
	"done": "M4 14l5 5L20 7",
	"take-back": "M11 7l-7 6 7 6zM20 7l-7 6 7 6z",
	"hint": "M9 18v-1.5a6.5 6.5 0 1 1 6 0V18zM10 22h4",
	"resign": "M6 22V4h13l-3 4.5 3 4.5H6",
	"leave": "M10 5H5v16h5M9 13h12M17 9l4 4-4 4",
	"menu": "M4 7h16M4 13h16M4 19h16",
}
const ICON := """<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 1 24 24">
<path d="%s" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>"""
const FLAT_MAN := """<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80" viewBox="-40 -40 80 80">
<circle r="26.5" fill="{1}" stroke="{3}" stroke-width="2.5"/>
<circle r="18" fill="none" stroke="{3}" stroke-opacity=".45" stroke-width="1.5"/>
</svg>"""
const MAN := """<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80" viewBox="-40 -40 80 80">
<defs>
<radialGradient id="shadow"><stop offset=".7" stop-opacity=".55"/><stop offset="1" stop-opacity="0"/></radialGradient>
<linearGradient id="dome" x2=".7" y2="1">
<stop stop-color="{0}"/><stop offset=".55" stop-color="{1}"/><stop offset="1" stop-color="{2}"/></linearGradient>
<linearGradient id="dish" x2=".7" y2="1">
<stop stop-color="{2}"/><stop offset=".3" stop-color="{1}"/><stop offset="1" stop-color="{0}"/></linearGradient>
</defs>
<circle cx="1.5" cy="2.5" r="33" fill="url(#shadow)"/>
<circle r="27.4" fill="url(#dome)" stroke="{2}" stroke-width="1.2"/>
<circle r="21" fill="url(#dish)"/><circle r="17.5" fill="{1}"/>
<circle r="13" fill="none" stroke="url(#dome)" stroke-width="1.2"/>
</svg>"""


static func spot(thing: Dictionary) -> Vector2:
	return Vector2(thing.x, thing.y)


static func rect(area: Dictionary) -> Rect2:
	return Rect2(area.x, area.y, area.width, area.height)


## The largest rectangle of this shape in the middle of `room`.
static func fitted(outline: Vector2, room: Rect2) -> Rect2:
	var size := outline * minf(room.size.x / outline.x, room.size.y / outline.y)
	return Rect2(room.get_center() - size / 2, size)


static func top_man(men: Array, side: String, point: int) -> Dictionary:
	return men.filter(func(man: Dictionary) -> bool: return man.top and man.side == side and man.point == point)[0]


static func color_of(side: String, skin: NardSkin) -> Color:
	return skin.color_of(SIDES.find(side))


static func man_texture(side: String, skin: NardSkin) -> Texture2D:
	var body := color_of(side, skin)
	var tones := [highlight(body), body, shade(body), edge(body)].map(
		func(tone: Color) -> String: return "#" + tone.to_html(false)
	)
	return _picture((MAN if skin.ornaments else FLAT_MAN).format(tones), 4)


## A white line drawing, from the path of an SVG.
static func icon(path: String) -> Texture2D:
	return _picture(ICON % path, 3)


static func highlight(body: Color) -> Color:
	return body.lightened(0.88 if body.get_luminance() > 0.5 else 0.32)


static func shade(body: Color) -> Color:
	return Color.from_hsv(body.h, minf(2 * body.s, 1), body.v * (0.66 if body.get_luminance() > 0.5 else 0.15))


## An outline that shows against `body`.
static func edge(body: Color) -> Color:
	return shade(body) if body.get_luminance() > 0.5 else body.lightened(0.5)


static func box(fill: Color, radius: int, border := Color.TRANSPARENT, width := 0) -> StyleBoxFlat:
	var style := StyleBoxFlat.new()
	style.bg_color = fill
	style.border_color = border
	style.set_corner_radius_all(radius)
	style.set_border_width_all(width)
	return style


static func raised(style: StyleBoxFlat) -> StyleBoxFlat:
	style.shadow_color = Color(0, 0, 0, 0.35)
	style.shadow_size = 4
	style.shadow_offset = Vector2(1, 2)
	return style


static func write(canvas: CanvasItem, font: Font, centre: Vector2, text: String, size: int, color: Color) -> void:
	var start := centre + Vector2(-50, size * 0.37)
	canvas.draw_string(
		font if font else ThemeDB.fallback_font, start, text, HORIZONTAL_ALIGNMENT_CENTER, 100, size, color
	)


## A filled shape with a smooth edge.
static func shape(canvas: CanvasItem, corners: PackedVector2Array, fill: Color, outline: Color) -> void:
	canvas.draw_colored_polygon(corners, fill)
	canvas.draw_polyline(corners + corners.slice(0, 1), outline, 0.8, true)


static func _picture(svg: String, zoom: float) -> Texture2D:
	var image := Image.new()
	image.load_svg_from_string(svg, zoom)
	image.fix_alpha_edges()
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)
