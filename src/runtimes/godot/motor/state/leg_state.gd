## The body's own height above the feet. The feet stay on the ground, so no crouch can sink through a floor.

## Metres that the legs are pressed in from full stretch.
var depth := 0.0
## Metres a second at which the depth grows.
var rate := 0.0
## The depth at rest.
var standing_depth := 0.0
## Metres that the body is above where it would be, because a step moved the feet at once.
var step_lag := 0.0
var step_lag_rate := 0.0


## Brings the legs to rest at this depth.
func settle(resting_depth: float) -> void:
	depth = resting_depth
	rate = 0
	standing_depth = resting_depth
	step_lag = 0
	step_lag_rate = 0


## Whether the legs have run out of stretch with the body still going up.
func is_lifting_off() -> bool:
	return depth <= 0 and rate < 0
