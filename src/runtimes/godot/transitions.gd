# The moments at which a character leaves the ground and comes back to it.

const State = preload("state.gd")
const Legs = preload("legs.gd")
const JumpRules = preload("jump_rules.gd")

var _preset
var _state: State
var _from_rest: State
var _legs: Legs
var _walk


func _init(preset, state: State, legs: Legs, walk, tick_seconds: float):
	_preset = preset
	_state = state
	_legs = legs
	_walk = walk
	_from_rest = Legs.new(preset, State.new()).rehearse(tick_seconds) if preset.crouches else State.new()


func start_jump(grant: int) -> void:
	if grant == JumpRules.Grant.AIR_JUMP:
		_launch(_speed_for(_preset.jump.height))
	elif grant == JumpRules.Grant.WITHOUT_FOOTING:
		_launch(_instant_speed())
	elif grant == JumpRules.Grant.FROM_GROUND and _preset.crouches:
		_state.phase = State.Phase.CROUCH
	elif grant == JumpRules.Grant.FROM_GROUND:
		_state.rate = -_instant_speed()
		_state.phase = State.Phase.RISE
		_state.jumping = true


# The legs are at full stretch, in a jump or a bounce. Returns the rise left over for the feet.
func lift_off() -> float:
	var jump = _state.is_winding_up() or _state.jumping
	var source = _from_rest if jump and _preset.crouches and _preset.jump.repeatable else _state
	var speed = -source.rate
	var left_over = -source.depth
	_state.depth = 0.0
	_state.rate = 0.0
	if speed <= Legs.STALL_SPEED:
		_state.phase = State.Phase.NONE if _state.grounded else State.Phase.FALL
		_state.jumping = false
	elif jump:
		_launch(speed)
	else:
		_throw(speed, 0.0)
	return left_over


# The ground has ended under the legs. A crouch goes on for now, and an impulse flies on.
func walk_off() -> void:
	_state.grounded = false
	if not _state.is_winding_up():
		var speed = -_state.rate if _state.phase == State.Phase.RISE else 0.0
		lose_footing()
		_launch(speed)


func lose_footing() -> void:
	_state.vertical = -max(0.0, _state.rate)
	_state.rate = 0.0
	_state.phase = State.Phase.FALL


func touch_down(fall: float) -> void:
	_legs.absorb(max(0.0, _state.grade(_state.velocity) * _state.velocity.length() - _state.vertical), fall)
	_state.grounded = true
	_state.phase = State.Phase.NONE
	_state.jumping = false
	_state.holding = false
	_state.vertical = 0.0
	_state.since_ground = 0.0
	_state.rise_in_air = 0.0


func _speed_for(height: float) -> float:
	return sqrt(2 * _preset.gravity.acceleration * max(0.0, height))


# An impulse's. With nothing to crouch against, a crouch jump gets its energy at once too.
func _instant_speed() -> float:
	if not _preset.crouches:
		return _speed_for(_preset.jump.height + _state.depth - _legs.standing_depth)
	var from_full_stretch = _from_rest.rate * _from_rest.rate / (2 * _preset.gravity.acceleration)
	return _speed_for(from_full_stretch + _state.depth) if _from_rest.rate < 0 else 0.0


func _launch(speed: float) -> void:
	if speed <= 0:
		return
	_state.jumping = true
	_state.holding = true
	_state.since_launch = 0.0
	_state.launch_speed = speed
	var tilt = _preset.jump.slopeTilt if _state.grounded else 0.0
	_throw(speed, (_preset.jump.steepTilt if _state.sliding else tilt) * acos(_state.ground_cosine()))


func _throw(speed: float, radians_downhill: float) -> void:
	_state.velocity = _walk.level(_state.velocity) + _state.tilt.normalized() * (speed * sin(radians_downhill))
	_state.vertical = speed * cos(radians_downhill)
	_state.grounded = false
	_state.sliding = false
	_state.phase = State.Phase.RISE
	_state.since_ground = INF
