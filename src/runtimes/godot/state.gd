# Everything that one tick hands to the next. Metres, seconds and degrees.
# A Vector2 is level: x to the right, and y forward. Yaws are to the left of forward.

enum Phase { NONE, CROUCH, PUSH, RISE, FALL }

# Times and speeds that differ by less than this are equal.
const TOLERANCE = 1e-9
const RADIANS = PI / 180

# On the ground it runs along the slope, and in the air it is level.
var velocity := Vector2.ZERO
var vertical := 0.0
var facing := 0.0
var grounded := true
var sliding := false
var phase: int = Phase.NONE

# The move that the latest tick asks of the engine.
var travel := Vector2.ZERO
var rise := 0.0

# How far the legs are pressed in from full stretch, and how fast that grows.
var depth := 0.0
var rate := 0.0

# The surface under the feet: how far down it is, and the level part of its unit normal.
var gap := 0.0
var tilt := Vector2.ZERO

var probe_reports_ground := true
var jumping := false
var holding := false
var since_ground := 0.0
var since_landing := INF
var since_launch := 0.0
var launch_speed := 0.0
var rise_in_air := 0.0


func is_winding_up() -> bool:
	return phase == Phase.CROUCH or phase == Phase.PUSH


func is_on_legs() -> bool:
	return grounded or is_winding_up()


func is_in_jump_rise() -> bool:
	return jumping and phase == Phase.RISE


func is_lifting_off() -> bool:
	return depth <= 0 and rate < 0


func ground_cosine() -> float:
	return sqrt(max(1e-12, 1 - tilt.length_squared()))


# Metres gained for each level metre along a direction.
func grade(direction: Vector2) -> float:
	return -tilt.dot(direction.normalized()) / ground_cosine()
