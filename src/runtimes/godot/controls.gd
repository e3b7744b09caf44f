## The controls of one tick.

## To the right, and forward.
var stick := Vector2.ZERO
## The look, in degrees to the left of -Z.
var yaw := 0.0
## The look, in degrees below level. Only swimming reads it.
var pitch := 0.0
var sprint := false
var jump_held := false
var dash_held := false
var duck_held := false
## Whether a button went down since the last tick, even if it is up again.
var jump_pressed := false
var dash_pressed := false
var duck_pressed := false


## To be called after a tick, which has used them.
func forget_presses() -> void:
	jump_pressed = false
	dash_pressed = false
	duck_pressed = false
