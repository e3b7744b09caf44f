extends "legs.gd"
## Legs that are a PD controller: they push in step with their depth, and resist in step with its rate.

const CriticalDamper = preload("../../geometry/critical_damper.gd")
const Spring = preload("spring.gd")

## Slower than this, in metres a second, a body that nothing is speeding up has stopped.
const STALL_SPEED := 1e-3
const STALL_ACCELERATION := 1e-2
## A landing is over when the legs have too little energy left to stray this far from standing, in metres.
const LANDED := 0.01
## The same for being at rest, which spares the legs all further arithmetic.
const AT_REST := 1e-6
## The body follows a step at least this fast, in radians a second, or it would trail far behind on stairs.
const SLOWEST_FOLLOW := 24.0

## One for each phase.
var _springs: Array[Spring]
var _stiffness: float
var _travel: float
var _crouch_depth: float
var _follow: CriticalDamper


func _init(preset: Preset, report: TickReport) -> void:
	super(preset, report)
	var gravity := preset.gravity.acceleration
	_stiffness = preset.legs.stiffness
	var standing := Spring.new(_stiffness, preset.legs.damping, gravity)
	var crouching := Spring.new(_stiffness, preset.jump.pushOffDamping, gravity + preset.jump.crouchAcceleration)
	var pushing := Spring.new(_stiffness, preset.jump.pushOffDamping, gravity)
	# Under an impulse jump the legs only stretch, and the body flies.
	var slack := Spring.new(0, 0, gravity)
	_springs = [standing, crouching, pushing, slack, standing, standing]
	_travel = preset.legs.travel
	_crouch_depth = preset.jump.crouchDepth
	standing_depth = minf(_travel, gravity / _stiffness)
	_follow = CriticalDamper.new(maxf(SLOWEST_FOLLOW, sqrt(_stiffness)), true)


func adopt(state: State) -> void:
	var legs := state.legs
	if state.body.is_grounded():
		legs.depth = maxf(0, legs.depth + standing_depth - legs.standing_depth)
	legs.depth = minf(_travel, legs.depth)
	legs.standing_depth = standing_depth


func bear(state: State, seconds: float) -> float:
	var left := seconds
	while left > 0 and not state.legs.is_lifting_off():
		_change_phase_if_due(state)
		left -= left if _is_still(state) else _move_to_next_event(state, left)
	_report.elapsed += seconds - left
	return seconds - left


func step(state: State, seconds: float, skip_forces: bool) -> void:
	var legs := state.legs
	_change_phase_if_due(state)
	if _is_still(state):
		return
	var was_rising := legs.rate < 0
	if not skip_forces:
		var spring := _springs[state.phase]
		legs.rate += (spring.acceleration(legs.depth, legs.rate) if legs.depth > 0 else spring.push) * seconds
		legs.rate = maxf(-State.SPEED_CAP, legs.rate)
	legs.depth += legs.rate * seconds
	_stop_at_travel(legs)
	if was_rising and legs.rate >= 0 and _is_going_up(state):
		_stall(state)


func absorb(state: State, speed: float, fall: float) -> void:
	state.legs.rate = speed
	state.legs.depth += fall
	_stop_at_travel(state.legs)


func cushion(state: State, rise: float) -> void:
	state.legs.step_lag = clampf(state.legs.step_lag - rise, -_travel, _travel)


func relax(state: State) -> void:
	var legs := state.legs
	var lag := legs.step_lag
	legs.step_lag = _follow.offset_after(lag, legs.step_lag_rate, _report.seconds)
	legs.step_lag_rate = _follow.rate_after(lag, legs.step_lag_rate, _report.seconds)
	if state.phase == State.Phase.LAND and _stays_within(legs, LANDED):
		state.phase = State.Phase.NONE


## Moves until the body turns, or the depth meets a limit, or the time is up. Returns the time used.
func _move_to_next_event(state: State, seconds: float) -> float:
	var legs := state.legs
	var spring := _springs[state.phase]
	var time := minf(seconds, spring.longest_step)
	var rate := spring.rate_after(legs.depth, legs.rate, time)
	if rate * legs.rate < 0:
		time = spring.time_of_turn(legs.depth, legs.rate, time)
		rate = 0
	var depth := spring.depth_after(legs.depth, legs.rate, time)
	var deepest := minf(_crouch_depth, _travel) if state.phase == State.Phase.CROUCH else _travel
	if depth < 0 or depth > deepest:
		depth = clampf(depth, 0, deepest)
		time = spring.time_of_depth(depth, legs.depth, legs.rate, time)
		rate = spring.rate_after(legs.depth, legs.rate, time)
	legs.depth = depth
	legs.rate = rate
	_stop_at_travel(legs)
	return time


func _change_phase_if_due(state: State) -> void:
	var legs := state.legs
	if state.phase == State.Phase.CROUCH:
		var stopped := legs.rate < STALL_SPEED and _springs[state.phase].acceleration(legs.depth, legs.rate) <= 0
		if stopped or legs.depth >= minf(_crouch_depth, _travel):
			state.phase = State.Phase.PUSH
	if absf(legs.rate) < STALL_SPEED and _is_going_up(state):
		if _springs[state.phase].acceleration(legs.depth, legs.rate) > -STALL_ACCELERATION:
			_stall(state)


static func _is_going_up(state: State) -> bool:
	return state.phase == State.Phase.PUSH or state.phase == State.Phase.RISE


static func _stall(state: State) -> void:
	state.phase = State.Phase.LAND
	state.jump.jumping = false


## Whether the body is at rest in its standing pose, which may be on the dead stop.
func _is_still(state: State) -> bool:
	if state.is_winding_up() or state.phase == State.Phase.RISE or not _stays_within(state.legs, AT_REST):
		return false
	state.legs.depth = standing_depth
	state.legs.rate = 0
	return true


func _stays_within(legs: LegState, distance: float) -> bool:
	var offset := legs.depth - standing_depth
	return offset * offset + legs.rate * legs.rate / _stiffness <= distance * distance


func _stop_at_travel(legs: LegState) -> void:
	if legs.depth >= _travel and legs.rate > 0:
		legs.depth = _travel
		legs.rate = 0
