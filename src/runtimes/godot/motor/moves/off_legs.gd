## What climbing, swimming and the moves on walls share: the body is off its legs, and goes straight where it is sent.

const Body = preload("../../mover/body.gd")
const Flight = preload("../jump/flight.gd")
const MotorParts = preload("../travel/motor_parts.gd")
const State = preload("../../state.gd")
const Vectors = preload("../../geometry/vectors.gd")

## The legs go back to their standing depth at this many metres a second.
const LEG_SPEED := 1.0
## A move that rises by less than this many metres is level.
const LEVEL := 1e-7

var _parts: MotorParts


func _init(parts: MotorParts) -> void:
	_parts = parts


## Takes the character off the ground, or out of its jump.
func enter(state: State, support: Body.Support) -> void:
	_parts.transfer.let_go(state)
	state.hold_by(support)


## Reads the button, and uses up a press if one is asking for a jump and a jump is possible.
func takes_jump(state: State, may_jump: bool) -> bool:
	_parts.rules.read_button(state, _parts.intent)
	return may_jump and _parts.rules.take_press(state)


## Moves the body, sliding along what it meets, until it stands on ground. Returns the share that was made.
func move(body: Body, travel: Vector3) -> float:
	# The feet are their own foothold, so any edge within a step of them can be stood on.
	body.foothold = body.feet
	var share := _parts.mover.fly(body, travel, travel.y > LEVEL).share
	_parts.mover.deflect(body)
	return share


## The same, but ground and ceilings end only the rise or the fall, and the rest goes on level.
func skim(body: Body, travel: Vector3) -> void:
	var left := 1 - move(body, travel)
	if left > 0 and body.is_grounded():
		var vertical := body.velocity.y
		body.velocity.y = 0
		_parts.mover.walk(body, travel * left)
		body.velocity.y = vertical
	elif left > 0:
		move(body, travel * Vectors.LEVEL * left)


## Ends a tick that a ladder or water has played.
func finish(state: State) -> void:
	var seconds := _parts.report.seconds
	state.legs.depth = move_toward(state.legs.depth, state.legs.standing_depth, LEG_SPEED * seconds)
	_parts.mover.senses.stand_up_if_there_is_room(state.body)
	_parts.rules.age(state, seconds, false)
	_parts.report.elapsed = seconds
	_parts.report.seconds_on_ground = seconds
	state.smoothed_speed = state.speed()
	state.rise_in_air = 0


## Hands the character back to the ground that it has met, or to the air.
func leave(state: State) -> void:
	if state.body.is_grounded():
		_parts.transitions.touch_down(state, 0)
	else:
		state.body.leave_ground()
		state.phase = Flight.phase_of(state.body)


## Notes a jump whose velocity the caller has set. The button does not shape it.
func jump(state: State) -> void:
	state.jump.jumping = true
	state.jump.since_launch = 0
	state.jump.launch_speed = state.body.velocity.length()
	_parts.report.jumped = true
	leave(state)
