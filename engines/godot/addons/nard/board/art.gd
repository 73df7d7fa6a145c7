@tool
extends RefCounted
## The colours, and the drawings that several layers share.

const GOLD := Color("f0c566")
const IVORY := Color("f7edd6")
const INK := Color("24160e")
const TARGET := Color("7dffb0")
const ALARM := Color("e5402f")
## For each side: the light, the body and the shade of its men and dice.
const TONES := [["#fffdf4", "#eadcba", "#9c8458"], ["#6b6470", "#26222a", "#050406"]]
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


static func man_texture(side: Nard.Side) -> Texture2D:
	var image := Image.new()
	image.load_svg_from_string(MAN.format(TONES[side]), 4)
	image.fix_alpha_edges()
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)


## The colour that reads well on a man or a die of `side`.
static func ink_on(side: Nard.Side) -> Color:
	return INK if side == Nard.WHITE else IVORY


static func box(fill: Color, radius: int, border := Color.TRANSPARENT, width := 0) -> StyleBoxFlat:
	var style := StyleBoxFlat.new()
	style.bg_color = fill
	style.border_color = border
	style.set_corner_radius_all(radius)
	style.set_border_width_all(width)
	return style


static func raised(style: StyleBoxFlat) -> StyleBoxFlat:
	style.shadow_color = Color(0, 0, 0, 0.35)
	style.shadow_size = 5
	style.shadow_offset = Vector2(1, 3)
	return style


static func write(canvas: CanvasItem, centre: Vector2, text: String, size: int, color: Color) -> void:
	var start := centre + Vector2(-50, size * 0.37)
	canvas.draw_string(ThemeDB.fallback_font, start, text, HORIZONTAL_ALIGNMENT_CENTER, 100, size, color)


## A filled shape with a smooth edge.
static func shape(canvas: CanvasItem, corners: PackedVector2Array, fill: Color, edge: Color) -> void:
	canvas.draw_colored_polygon(corners, fill)
	canvas.draw_polyline(corners + corners.slice(0, 1), edge, 0.8, true)
