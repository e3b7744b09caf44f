## The moments at which a character leaves the ground and comes back to it.

const Body = preload("../../mover/body.gd")
const JumpModel = preload("../jump/jump_model.gd")
const JumpRules = preload("../jump/jump_rules.gd")
const JumpState = preload("../state/jump_state.gd")
const Legs = preload("../jump/legs.gd")
const Pads = preload("pads.gd")
const Preset = preload("../../preset.gd")
const SpringLegs = preload("../jump/spring_legs.gd")
const State = preload("../../state.gd")
const TickReport = preload("../state/tick_report.gd")
const Transfer = preload("transfer.gd")
const Vectors = preload("../../geometry/vectors.gd")

var _preset: Preset
var _model: JumpModel
var _legs: Legs
var _transfer: Transfer
var _pads: Pads
var _report: TickReport


func _init(preset: Preset, model: JumpModel, legs: Legs, transfer: Transfer, pads: Pads, report: TickReport) -> void:
	_preset = preset
	_model = model
	_legs = legs
	_transfer = transfer
	_pads = pads
	_report = report


## Whether the grant gives the body its speed in this very tick.
func leaves_at_once(grant: JumpRules.Grant) -> bool:
	return _model.is_instant if grant == JumpRules.Grant.FROM_GROUND else grant != JumpRules.Grant.NONE


func start_jump(state: State, grant: JumpRules.Grant) -> void:
	match grant:
		JumpRules.Grant.FROM_GROUND:
			_model.start(state)
		JumpRules.Grant.WITHOUT_FOOTING:
			_launch_without_footing(state)
		JumpRules.Grant.AIR_JUMP:
			_launch(state, sqrt(2 * _preset.gravity.acceleration * _preset.jump.height))


## The legs have reached full stretch, in a jump or a bounce. Returns the rise that is left over for the feet.
func lift_off(state: State) -> float:
	var jump := state.is_winding_up() or state.jump.jumping
	if jump:
		_model.lift_off(state.legs)
	var speed := -state.legs.rate
	var left_over := -state.legs.depth
	state.legs.depth = 0
	state.legs.rate = 0
	if speed <= SpringLegs.STALL_SPEED:
		state.phase = State.Phase.LAND if state.body.is_grounded() else State.Phase.FALL
		state.jump.jumping = false
	elif jump:
		_launch(state, speed)
	else:
		_throw_body(state, Vector3.UP * speed)
	return left_over


## The ground has ended under a body on its legs. A crouch goes on for now, and keeps its level.
func walk_off(state: State) -> void:
	if state.is_winding_up():
		state.body.velocity.y = 0
	elif state.phase == State.Phase.RISE and state.legs.rate < 0:
		# An impulse has run off an edge with the legs still bent. It has its speed already, so it flies on.
		var speed := -state.legs.rate
		state.legs.rate = 0
		_launch(state, speed)
	else:
		lose_footing(state)


## The feet have met ground, with so many metres of the tick's descent still to go.
func touch_down(state: State, fall: float) -> void:
	var body := state.body
	_transfer.land(state)
	var vertical := body.velocity.y
	body.lay_velocity_on_ground((body.velocity * Vectors.LEVEL).length())
	_report.landed = true
	_report.landing_speed = maxf(0, body.velocity.y - vertical)
	state.phase = State.Phase.LAND
	state.jump.jumping = false
	state.jump.holding = false
	state.jump.since_ground = 0
	state.rise_in_air = 0
	body.pad = null
	_pads.meet(state)
	if body.is_grounded():
		_legs.absorb(state, _report.landing_speed, fall)


## The feet have kept to the ground, which may be another solid by now, or have another surface.
func step_across(state: State) -> void:
	_transfer.step_across(state)
	_pads.meet(state)


## The ground has gone from under the legs. The body keeps any motion down, and is never thrown up.
func lose_footing(state: State) -> void:
	state.body.velocity.y -= maxf(0, state.legs.rate)
	state.legs.rate = 0
	state.phase = State.Phase.FALL
	_transfer.leave(state)


## The jump is still relative to the ground that was left, which may be a lift.
func _launch_without_footing(state: State) -> void:
	var lift := state.ride.inherited.y
	var speed := _model.speed_without_footing(state)
	if speed > 0:
		_launch(state, speed)
		state.body.velocity.y += lift


func _launch(state: State, speed: float) -> void:
	var jump := state.jump
	# A relaunch renews the jump that its press began, and is no news.
	_report.jumped = _report.jumped or not (jump.holding and jump.since_press < JumpState.NEVER)
	jump.jumping = true
	jump.holding = true
	jump.since_launch = 0
	jump.launch_speed = speed
	jump.direction = _aim(state.body)
	_throw_body(state, jump.direction * speed)


## Up, turned toward the ground's normal by the tilt.
func _aim(body: Body) -> Vector3:
	var tilt := _preset.jump.steepTilt if body.support == Body.Support.SLIDE else _preset.jump.slopeTilt
	var angle := tilt * acos(body.ground_normal.y)
	return (body.ground_normal * Vectors.LEVEL).normalized() * sin(angle) + Vector3.UP * cos(angle)


func _throw_body(state: State, velocity: Vector3) -> void:
	state.body.velocity = state.body.velocity * Vectors.LEVEL + velocity
	state.body.leave_ground()
	state.phase = State.Phase.RISE
	state.jump.since_ground = JumpState.NEVER
	_transfer.leave(state)
