# Legs that are a PD controller. A crouch jump loads them and lets go. Rigid legs have no give.

const Doubles = preload("doubles.gd")
const State = preload("state.gd")
const Spring = preload("spring.gd")

# Slower than this, a body that nothing is speeding up has stopped.
const STALL_SPEED = 1e-3
const STALL_ACCELERATION = 1e-2
const MAX_SPEED = 1000.0
const LONGEST_WIND_UP = 30.0

var standing_depth: float

var _preset
var _state: State
var _travel: float
var _springs: Dictionary


func _init(preset, state: State):
	_preset = preset
	_state = state
	_travel = preset.legs.travel
	var gravity = preset.gravity.acceleration
	var stiffness = preset.legs.stiffness
	var push_off = preset.jump.pushOffDamping
	_springs = {
		State.Phase.NONE: Spring.new(stiffness, preset.legs.damping, gravity),
		State.Phase.CROUCH: Spring.new(stiffness, push_off, gravity + preset.jump.crouchAcceleration),
		State.Phase.PUSH: Spring.new(stiffness, push_off, gravity),
		State.Phase.RISE: Spring.new(0.0, 0.0, gravity),
	}
	standing_depth = Doubles.least(_travel, gravity / stiffness) if preset.is_sprung else 0.0
	state.depth = standing_depth


# Plays a crouch jump from rest, and returns the state at its lift-off; a still one, if it never lifts off.
func rehearse(tick_seconds: float) -> State:
	_state.phase = State.Phase.CROUCH
	for _tick in range(int(LONGEST_WIND_UP / tick_seconds)):
		if _preset.is_exact:
			bear(tick_seconds)
		else:
			step(tick_seconds, false)
		if not _state.is_winding_up():
			break
		if _state.is_lifting_off():
			return _state
	return State.new()


# Bears the body exactly, for so long or until it lifts off. Returns the seconds used.
func bear(seconds: float) -> float:
	var left = seconds
	while left > 0 and not _state.is_lifting_off():
		_change_phase_if_due()
		left -= left if _is_still() else _springs[_state.phase].advance(_state, left, _deepest())
		_stop_at_travel()
	return seconds - left


# Bears it for one engine-style tick. A depth below 0 is then the rise left over for the feet.
func step(seconds: float, skip_forces: bool) -> void:
	_change_phase_if_due()
	if _is_still():
		return
	var was_rising = _state.rate < 0
	if not skip_forces:
		_state.rate = Doubles.most(-MAX_SPEED, _state.rate + _acceleration() * seconds)
	_state.depth += _state.rate * seconds
	_stop_at_travel()
	if was_rising and _state.rate >= 0 and _is_throwing():
		_stall()


# Takes a landing, with some of the tick's fall still to go.
func absorb(speed: float, fall: float) -> void:
	if _preset.is_sprung:
		_state.rate = speed
		_state.depth += fall
		_stop_at_travel()


func _acceleration() -> float:
	return _springs[_state.phase].acceleration(_state.depth, _state.rate)


func _deepest() -> float:
	return Doubles.least(_preset.jump.crouchDepth, _travel) if _state.phase == State.Phase.CROUCH else _travel


func _is_throwing() -> bool:
	return _state.phase == State.Phase.PUSH or _state.phase == State.Phase.RISE


func _is_still() -> bool:
	var at_rest = abs(_state.depth - standing_depth) + abs(_state.rate) < State.TOLERANCE
	return not _preset.is_sprung or (_state.phase == State.Phase.NONE and at_rest)


func _change_phase_if_due() -> void:
	if _state.phase == State.Phase.CROUCH:
		if _state.depth >= _deepest() or (_state.rate < STALL_SPEED and _acceleration() <= 0):
			_state.phase = State.Phase.PUSH
	if _is_throwing() and abs(_state.rate) < STALL_SPEED and _acceleration() > -STALL_ACCELERATION:
		_stall()


func _stall() -> void:
	_state.phase = State.Phase.NONE
	_state.jumping = false


func _stop_at_travel() -> void:
	if _state.depth >= _travel and _state.rate > 0:
		_state.depth = _travel
		_state.rate = 0.0
