@tool
class_name NardSkin
extends Resource
## How a [NardBoard] looks. Whatever is left unset is drawn as on the default walnut board.
##
## After changing a skin that is in use, call [method Resource.emit_changed].

@export_group("Board")
## The rails, the bar and the trays.
@export var frame := Color("553019")
## The ground between the points.
@export var field := Color("d9ad6f")
## Every other point.
@export var even_points := Color("1d6663")
## The points between those.
@export var odd_points := Color("963523")
## Inlays, the cube, the numbers of the home points and the main buttons.
@export var accent := Color("f0c566")
## Whether the board has wood grain, rosettes and hinges, and the men are carved. Otherwise all is flat.
@export var ornaments := true
## Whether the points are numbered on the rails.
@export var numbers := true
## Stretched over the whole board, in place of [member frame]. It turns with the board.
@export var frame_texture: Texture2D
## Stretched over each half, under the points, in place of [member field].
@export var field_texture: Texture2D

@export_group("Men and dice")
## White's men and dice.
@export var white := Color("eadcba")
## Black's men and dice.
@export var black := Color("26222a")
## A square picture of one white man, who touches its edges.
@export var white_man_texture: Texture2D
## A square picture of one black man, who touches its edges.
@export var black_man_texture: Texture2D
## The faces of White's dice, from 1 to 6, side by side.
@export var white_dice_texture: Texture2D
## The faces of Black's dice, from 1 to 6, side by side.
@export var black_dice_texture: Texture2D

@export_group("Marks and text")
## The men who can move, and where they can go.
@export var target := Color("7dffb0")
## The arrows of a hint, and the keyboard's cursor.
@export var arrow := Color("38b6ff")
## The padlock on a pinned man.
@export var alarm := Color("e5402f")
## Text on a dark ground.
@export var light := Color("f7edd6")
## Text on a light ground, and the ground of notices.
@export var dark := Color("24160e")
## For numbers, notices and buttons. Letters that it lacks come from the system's fonts.
@export var font: Font


## The colour of [param side]'s men.
func color_of(side: Nard.Side) -> Color:
	return white if side == Nard.WHITE else black


## Whichever of [member light] and [member dark] reads better on [param ground].
func ink_on(ground: Color) -> Color:
	return dark if ground.get_luminance() > 0.5 else light
