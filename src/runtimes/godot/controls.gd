## The controls of one tick.

## To the right, and forward.
var stick := Vector2.ZERO
## The look, in degrees to the left of -Z.
var yaw := 0.0
## The look, in degrees below level. Only swimming reads it.
var pitch := 0.0
var sprint := false
var jump_held := false
## Whether the button went down since the last tick, even if it is up again.
var jump_pressed := false
