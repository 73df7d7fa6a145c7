@tool
extends RefCounted
## The part of a phone's screen that no notch, corner or system bar covers.

## In the window's pixels. Set it to try a notch on a desktop.
static var simulated := Rect2()


## The part of `control` that is safe, in its own space.
static func inside(control: Control) -> Rect2:
	var whole := Rect2(Vector2.ZERO, control.size)
	var safe := simulated
	if OS.has_feature("mobile") and control.get_viewport() is Window:
		safe = DisplayServer.get_display_safe_area()
	if not (safe.has_area() and control.is_inside_tree()):
		return whole
	var to_window := control.get_viewport().get_final_transform() * control.get_global_transform_with_canvas()
	var shared := whole.intersection(to_window.affine_inverse() * safe)
	return shared if shared.has_area() else whole
