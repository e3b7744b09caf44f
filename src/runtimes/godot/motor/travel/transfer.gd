## Hands a character over between the level and a moving platform, at the moment inside the tick when its feet leave or
## land. While it rides, its velocity is relative to the platform, so the walk, the jump and the legs know of no motion.
## A belt is handed over in the same way.

const Body = preload("../../mover/body.gd")
const Platform = preload("../../level/platform.gd")
const PlatformMove = preload("../../mover/platform_move.gd")
const Preset = preload("../../preset.gd")
const State = preload("../../state.gd")
const TickReport = preload("../state/tick_report.gd")
const Vectors = preload("../../geometry/vectors.gd")

var _mode: String
var _platforms: PlatformMove
var _report: TickReport


func _init(preset: Preset, platforms: PlatformMove, report: TickReport) -> void:
	_mode = preset.platform.transfer
	_platforms = platforms
	_report = report


## Gives a body whose feet have just left the ground as much of that ground's motion as it keeps.
func leave(state: State) -> void:
	_leave_platform(state)
	if state.body.belt != Vector3.ZERO:
		_leave_belt(state)


## The rider has been carried for the whole tick already, so it owes back the part after this moment.
func _leave_platform(state: State) -> void:
	var ride := state.ride
	if ride.carrier == null or _mode == "locked":
		return
	var share := _seconds_left() / _report.seconds
	var back := (state.body.feet * ride.carrier.step - state.body.feet) * share
	var velocity := ride.carrier.velocity_at(state.body.feet + back)
	turn_by(state, -ride.carrier.turn * share)
	state.body.velocity = state.body.velocity.rotated(Vector3.UP, deg_to_rad(-ride.carrier.turn * share))
	ride.owed += back
	ride.change_to(null)
	_inherit(state, velocity)
	_report.changed_carrier = true


## A belt never changes its velocity, so to stay locked to it is to keep that velocity.
func _leave_belt(state: State) -> void:
	var body := state.body
	if _mode != "none":
		body.velocity += body.belt
		state.ride.inherited.y += body.belt.y
	if _mode == "permanent" or _mode == "locked":
		state.ride.drift += body.belt * Vectors.LEVEL
	body.belt = Vector3.ZERO
	_report.changed_carrier = true


## Makes the velocity of a body that has just landed relative to its ground.
func land(state: State) -> void:
	var body := state.body
	if body.platform != state.ride.carrier:
		let_go(state)
		if body.platform != null:
			var ground := body.platform.velocity_at(body.feet)
			_take_off(body, ground)
			# The platform is where it will be at the tick's end, and the spot that was under the body has gone with it.
			_platforms.slide(body, Vectors.lift(ground * _seconds_left(), body.ground_normal))
			state.ride.owed = Vector3.ZERO
		_report.changed_carrier = true
	state.ride.change_to(body.platform)
	_follow_belt(body)
	if body.belt != Vector3.ZERO:
		_take_off(body, body.belt)
		_report.changed_carrier = true


## Starts the ride of a body that has just been put where it is.
func board(state: State) -> void:
	state.ride.change_to(state.body.platform)
	state.body.pad = null
	_follow_belt(state.body)


## Ends any ride, and keeps the true velocity.
func let_go(state: State) -> void:
	if state.ride.carrier != null:
		state.body.velocity += state.ride.carrier.velocity_at(state.body.feet)
	state.body.velocity += state.body.belt
	state.body.belt = Vector3.ZERO
	state.ride.change_to(null)


## Takes hold of a solid's wall from the air. The body is then at rest on it, and goes where it goes.
func hold_on(state: State, platform: Platform, wall_normal: Vector3) -> void:
	var body := state.body
	if platform != state.ride.carrier:
		if platform != null:
			_platforms.slide(body, (platform.velocity_at(body.feet) * _seconds_left()).slide(wall_normal))
			state.ride.owed = Vector3.ZERO
		_report.changed_carrier = true
	state.ride.change_to(platform)
	body.velocity = Vector3.ZERO
	body.belt = Vector3.ZERO


## Gives a body in the air the velocity of the wall that it has pushed off, as a jump off a platform would.
func push_off(state: State, platform: Platform) -> void:
	state.ride.change_to(null)
	if platform != null:
		_inherit(state, platform.velocity_at(state.body.feet))


## Degrees by which platforms have turned the character ahead of this moment, since they go first in a tick.
func turn_ahead(state: State) -> float:
	return state.ride.carrier.turn * _seconds_left() / _report.seconds if state.ride.carrier != null else 0.0


## A walker who steps from one ground to another keeps the same pace over it.
func step_across(state: State) -> void:
	if state.body.platform != state.ride.carrier:
		state.ride.change_to(state.body.platform)
	_follow_belt(state.body)


## A belt or a pad has moved the body, so the way that it has made no longer tells how fast it walks.
func note_moved_by_ground(state: State) -> void:
	state.smoothed_speed = state.speed()
	_report.changed_carrier = true


## Turns the character to the left with its carrier.
func turn_by(state: State, degrees: float) -> void:
	state.facing = Vectors.wrap_degrees(state.facing + degrees)
	state.travel_yaw = Vectors.wrap_degrees(state.travel_yaw + degrees)
	state.ride.turned += degrees


## How fast the ground that the body has just met was coming toward it, along a normal.
func closing_speed(state: State, normal: Vector3) -> float:
	if state.body.platform == null or state.ride.carrier != null:
		return 0
	return state.body.platform.velocity_at(state.body.feet).dot(normal)


## How much further off that ground stood at this moment of the tick than where the body has met it, in metres.
func grounds_lead(state: State, normal: Vector3) -> float:
	var closing := closing_speed(state, normal)
	return closing * _seconds_left() + state.ride.owed.dot(normal) if closing != 0 else 0.0


## What was never added is not taken off, or hopping against the ground's motion would gain speed.
func _take_off(body: Body, ground: Vector3) -> void:
	body.velocity -= Vector3.UP * ground.y if _mode == "none" else ground


## Seen from above a belt carries at its own velocity, and it rises and falls with the ground.
static func _follow_belt(body: Body) -> void:
	body.belt = Vectors.lift(body.surface.belt, body.ground_normal) if body.surface != null else Vector3.ZERO


func _inherit(state: State, velocity: Vector3) -> void:
	if _mode != "none":
		state.ride.inherited = velocity
		state.body.velocity += velocity
	if _mode == "permanent":
		state.ride.drift = velocity * Vectors.LEVEL


func _seconds_left() -> float:
	return _report.seconds - _report.elapsed
