## What the player wants in this tick, in the level's own directions.

const Controls = preload("../../controls.gd")
const Preset = preload("../../preset.gd")
const State = preload("../../state.gd")
const Vectors = preload("../../geometry/vectors.gd")

## Of travel. It is level and of unit length, and with the stick at rest it is the last one.
var direction := Vector3.FORWARD
## From 0 to 1, after the stick's curve.
var stick_length := 0.0
## In metres a second, with sprint, facing and slope counted in.
var top_speed := 0.0
## In metres a second. A mode that passes the tick on may hold the walk under its top speed with this.
var speed_limit := INF
var look_yaw := 0.0
var look_pitch := 0.0
var jump_held := false
## Whether a button went down in this tick, and no rule has used that up yet.
var jump_pressed := false
var dash_pressed := false
var duck_pressed := false
var duck_held := false

var _walk: Preset.WalkSettings
var _stick_yaw := 0.0


func _init(preset: Preset) -> void:
	_walk = preset.walk


func read(state: State, controls: Controls) -> void:
	speed_limit = INF
	look_yaw = controls.yaw
	look_pitch = controls.pitch
	jump_held = controls.jump_held
	jump_pressed = controls.jump_pressed
	dash_pressed = controls.dash_pressed
	duck_pressed = controls.duck_pressed
	duck_held = controls.duck_held
	stick_length = pow(minf(1, controls.stick.length()), _walk.stickExponent)
	if stick_length > 0:
		stick_length = stick_length if _walk.analogStick else 1.0
		var stick_angle := rad_to_deg(atan2(-controls.stick.x, controls.stick.y))
		_stick_yaw = Vectors.wrap_degrees(controls.yaw + stick_angle)
		state.travel_yaw = _stick_yaw
	direction = Vectors.at_yaw(state.travel_yaw)
	top_speed = _walk.sprintSpeed if controls.sprint else _walk.speed
	if _walk.backwardFactor != 1:
		top_speed *= lerpf(_walk.backwardFactor, 1, (1 + cos(deg_to_rad(state.travel_yaw - state.facing))) / 2)
	if _walk.uphillSlowdown > 0 and state.body.is_grounded():
		var grade := maxf(0, Vectors.lift(direction, state.body.ground_normal).y)
		top_speed *= 1 - _walk.uphillSlowdown * rad_to_deg(atan(grade)) / 90


func is_moving() -> bool:
	return stick_length > 0


## Turns the figure toward a bearing. A stick that is at rest then counts as having last pointed there.
func face(state: State, bearing: float) -> void:
	state.travel_yaw = Vectors.wrap_degrees(bearing + state.ride.turned)
	if not is_moving():
		direction = state.direction_of(bearing)


## Takes that back, if the stick is tilted.
func face_stick(state: State) -> void:
	if is_moving():
		state.travel_yaw = _stick_yaw
