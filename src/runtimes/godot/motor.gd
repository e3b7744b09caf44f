# Footwork's motor, with no node in it. In each physics tick: find the ground, call tick(), move the body by
# state.travel and state.rise, and tell moved() how far it really went.

const Doubles = preload("doubles.gd")
const State = preload("state.gd")
const Walk = preload("walk.gd")
const Turn = preload("turn.gd")
const Legs = preload("legs.gd")
const JumpRules = preload("jump_rules.gd")
const Flight = preload("flight.gd")
const Transitions = preload("transitions.gd")
const Moves = preload("moves.gd")

const MAX_SPANS = 256
const NO_TIME = 1e-12

var state := State.new()

var _preset
var _tick_seconds: float
var _walk: Walk
var _turn: Turn
var _legs: Legs
var _rules: JumpRules
var _flight: Flight
var _transitions: Transitions
var _moves: Moves
var _seconds_on_ground := 0.0


func _init(preset, tick_seconds: float):
	_preset = preset
	_tick_seconds = tick_seconds
	_walk = Walk.new(preset, state)
	_turn = Turn.new(preset, state)
	_legs = Legs.new(preset, state)
	_rules = JumpRules.new(preset, state, tick_seconds)
	_flight = Flight.new(preset, state)
	_transitions = Transitions.new(preset, state, _legs, _walk, tick_seconds)
	_moves = Moves.new(preset, state, _walk, _transitions)


# Metres that the body is above its standing pose. Move the model or the eye by it.
func body_offset() -> float:
	return _legs.standing_depth - state.depth


# How far down to look for the ground, in metres.
func ground_search() -> float:
	return 2 + _preset.body.snapDistance + abs(state.vertical) * _tick_seconds


# The gap is how far the body could go straight down, or INF. The tilt is the level part of that surface's normal.
func tick(controls, gap: float, tilt: Vector2) -> void:
	_moves.begin(gap, tilt)
	_walk.read(controls)
	_moves.probe()
	_rules.read_button(controls)
	if _preset.is_exact:
		_glide(controls.jump_held)
	else:
		_step(controls.jump_held)
	_turn.update(_walk, controls.yaw, _tick_seconds, _seconds_on_ground)


func moved(travel: Vector2, rise: float) -> void:
	_moves.end(travel, rise, _tick_seconds)


# A chain of spans, each of which ends at the next event, so that the tick rate changes nothing.
func _glide(held: bool) -> void:
	_moves.stick()
	_seconds_on_ground = 0.0
	var left = _tick_seconds
	for _span in range(MAX_SPANS):
		if left <= NO_TIME:
			break
		if state.is_lifting_off():
			_transitions.lift_off()
		_start_jump(_rules.answer())
		_moves.probe()
		var limit = Doubles.least(left, _rules.time_to_grant())
		left -= _stand(limit) if state.is_on_legs() else _fly(limit, held)
		_moves.probe()


func _stand(limit: float) -> float:
	var seconds = _legs.bear(limit if state.grounded else Doubles.least(limit, _rules.coyote_time_left()))
	_rules.age(seconds)
	if state.grounded:
		_seconds_on_ground += seconds
	_moves.on_legs(_walk.glide(seconds))
	return seconds


func _fly(limit: float, held: bool) -> float:
	_flight.read_button(held)
	var seconds = Doubles.least(limit, _flight.steady_time())
	var vertical = state.vertical
	var gap = _moves.clearance()
	var acceleration = _flight.acceleration(seconds)
	var drag = _flight.drag(seconds)
	var rise = (vertical + acceleration * seconds / 2) * seconds
	var lands = vertical <= State.TOLERANCE and -rise >= gap
	if lands:
		# The root of gap + v t + a t^2 / 2, in the form that stays exact as a goes to 0.
		var impact_speed = sqrt(max(0.0, vertical * vertical - 2 * acceleration * gap))
		seconds = 2 * gap / (impact_speed - vertical) if gap > 0 else 0.0
	var slowing = drag * seconds
	var travel = _walk.glide(seconds) * (1 - slowing / 2)
	state.velocity *= 1 - slowing + slowing * slowing / 2
	state.vertical = Doubles.most(-_preset.gravity.maxFallSpeed, vertical + acceleration * seconds)
	_rules.age(seconds)
	_moves.fly(travel, -gap if lands else rise, seconds, lands)
	return seconds


# As engines do it: the velocity changes once, and then the position by the new velocity.
func _step(held: bool) -> void:
	var grant = _rules.answer()
	var granted = grant != JumpRules.Grant.NONE
	_walk.step(_tick_seconds, not _preset.crouches if grant == JumpRules.Grant.FROM_GROUND else granted)
	_moves.stick()
	_start_jump(grant)
	var skip_gravity = _preset.timing.integration == "gravityThenJump" and granted and state.phase == State.Phase.RISE
	if state.is_on_legs():
		_step_on_legs(skip_gravity)
	else:
		_flight.read_button(held)
		_flight.step(_tick_seconds, skip_gravity)
		_step_in_air(state.vertical * _tick_seconds)
	_seconds_on_ground = _tick_seconds if state.grounded else 0.0


func _step_on_legs(skip_gravity: bool) -> void:
	_legs.step(_tick_seconds, skip_gravity)
	var rise = _transitions.lift_off() if state.is_lifting_off() else 0.0
	if state.is_on_legs():
		_rules.age(_tick_seconds)
		_moves.on_legs(state.velocity * _tick_seconds)
	else:
		_step_in_air(rise)
		state.since_launch = 0.0  # The legs had this tick, so a hold starts with the next.


func _step_in_air(rise: float) -> void:
	_rules.age(_tick_seconds)
	var lands = state.vertical <= State.TOLERANCE and -rise >= _moves.clearance()
	_moves.fly(state.velocity * _tick_seconds, rise, _tick_seconds, lands)


func _start_jump(grant: int) -> void:
	_transitions.start_jump(grant)
	if state.is_lifting_off():
		_transitions.lift_off()
	elif not state.grounded and state.is_winding_up() and _rules.coyote_time_left() == 0:
		_transitions.lose_footing()
