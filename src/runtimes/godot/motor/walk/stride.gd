## One stretch of walking: what a walk model is given, and where it leaves its answer.

## In and out: the velocity within the plane of the normal.
var velocity: Vector3
## Out, from integrate: the displacement within that plane.
var travel: Vector3
## The unit direction of the stick, laid in that plane.
var direction: Vector3
## Of the ground. In the air it is up.
var normal: Vector3
var stick_length: float
var top_speed: float
## Multiplies the ground's acceleration and braking. In the air it is 1.
var traction: float
## Whether the ground check reports ground.
var on_ground: bool
## Whether the feet really touch a surface, and are not leaving it.
var touching: bool
## Whether that surface is too steep to stand on.
var steep: bool
## Whether a jump is on its way up.
var rising: bool
## Whether a jump leaves the ground in this stepped tick.
var leaving: bool
## In and out: the level speed that the smoothed model carries on from.
var smoothed_speed: float


## Whether the ground check reports ground, and no jump is taking the body off it.
func is_walking() -> bool:
	return on_ground and not rising and not leaving


## The speed that the stick asks for.
func wish_speed() -> float:
	return stick_length * top_speed


## The velocity that the stick asks for.
func wish() -> Vector3:
	return direction * (stick_length * top_speed)


## Lets the smoothed model carry on from the speed that a move's rule has given.
func note_level_speed() -> void:
	smoothed_speed = Vector2(velocity.x, velocity.z).length()
