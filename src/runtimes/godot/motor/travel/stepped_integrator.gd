extends "mode.gd"
## Plays a tick as engines' scripts do: velocity changes once, from the state at the tick's start, and position changes
## by the new velocity or, in flight, by the mean of the old and the new. The result depends on the tick rate.

const JumpRules = preload("../jump/jump_rules.gd")
const Moves = preload("moves.gd")
const WalkModel = preload("../walk/walk_model.gd")

var _moves: Moves
## Whether the jump comes after the tick's gravity, so that the launch tick moves at full speed.
var _gravity_first: bool
## Whether a flight moves by the mean of the old and the new velocity, which follows a parabola exactly.
var _by_mean: bool
## What the walk added to the velocity in this tick, if a flight moves by only half of that.
var _walk_gain: Vector3
var _seconds: float


func _init(parts: MotorParts, moves: Moves) -> void:
	super(parts)
	_moves = moves
	_gravity_first = parts.preset.timing.integration == "gravityThenJump"
	_by_mean = parts.preset.timing.integration == "meanVelocity"


func play(state: State) -> bool:
	_seconds = _parts.report.seconds
	var from := state.body.feet
	_parts.ground_check.sample_stepped(state)
	if _moves.are_on:
		_moves.react(state)
	_parts.rules.read_button(state, _parts.intent)
	if _moves.are_on:
		_moves.amend(state)
	var grant := _parts.rules.grant(state)
	var keeps_level := _walk(state, grant).keeps_level_velocity
	_parts.ground_check.stick(state)
	_parts.transitions.start_jump(state, grant)
	var skip_gravity := _gravity_first and grant != JumpRules.Grant.NONE and state.phase == State.Phase.RISE
	if state.legs.is_lifting_off():
		_parts.transitions.lift_off(state)
	elif _parts.rules.is_wind_up_stranded(state):
		_parts.transitions.lose_footing(state)
	var level_share := _level_share(state.body) if keeps_level else 1.0
	if state.is_on_legs():
		_stand(state, skip_gravity)
	else:
		_fly(state, skip_gravity)
	if keeps_level and state.body.is_grounded():
		state.body.velocity *= level_share / _level_share(state.body)
	_parts.report.seconds_on_ground = _seconds if state.body.is_grounded() else 0.0
	if not _parts.report.changed_carrier:
		state.smoothed_speed = (((state.body.feet - from) / _seconds - state.drift()) * Vectors.LEVEL).length()
	if _moves.are_on:
		_moves.age(state, _seconds)
		_moves.react(state)
	return true


func _walk(state: State, grant: JumpRules.Grant) -> WalkModel:
	var before := state.body.velocity
	var rule := _parts.walk.step(state, _seconds, _parts.transitions.leaves_at_once(grant))
	_walk_gain = state.body.velocity - before if rule.flies_by_mean_velocity else Vector3.ZERO
	return rule


## The level share of a walker's speed. A slope or a landing keeps the whole speed.
static func _level_share(body: Body) -> float:
	var squared := body.velocity.length_squared()
	if not body.is_grounded() or squared <= Vectors.NEGLIGIBLE_SQUARED:
		return 1
	return sqrt(1 - body.velocity.y * body.velocity.y / squared)


func _stand(state: State, skip_gravity: bool) -> void:
	_parts.legs.step(state, _seconds, skip_gravity)
	if state.legs.is_lifting_off():
		_parts.report.elapsed = maxf(0, _seconds - state.legs.depth / state.legs.rate)
		var rise := _parts.transitions.lift_off(state)
		if not state.is_on_legs():
			_move(state, _travel_of_lift_off(state, rise), state.body.velocity.y)
			state.jump.since_launch = 0  # The legs had this tick, so a hold starts with the next.
			return
	_parts.rules.age(state, _seconds, state.body.is_grounded())
	_parts.report.elapsed = _seconds
	_parts.travel.on_legs(state, _cap_speed(state.body) * _seconds, _seconds)


## The level part is a whole tick's. What a platform gave counts only from the moment that the feet left it.
func _travel_of_lift_off(state: State, rise: float) -> Vector3:
	var own := (state.body.velocity - state.ride.inherited) * _seconds
	own.y = rise
	return own + state.ride.inherited * (_seconds - _parts.report.elapsed)


func _fly(state: State, skip_gravity: bool) -> void:
	_parts.flight.read_button(state, _parts.intent.jump_held)
	var start_vertical := state.body.velocity.y
	if not skip_gravity and not _parts.walk.rides_slope(state):
		_parts.flight.step(state, _seconds)
	if _by_mean:
		_parts.flight.step_sustain_to_its_end(state, _seconds)
	else:
		_parts.flight.step_sustain(state, _seconds)
	var velocity := _cap_speed(state.body)
	if _by_mean:
		velocity -= Vector3(_walk_gain.x, velocity.y - start_vertical, _walk_gain.z) / 2
	_move(state, velocity * _seconds, velocity.y)


func _move(state: State, displacement: Vector3, vertical: float) -> void:
	var rising := vertical > State.SPEED_TOLERANCE and not _parts.walk.rides_slope(state)
	var move := _parts.travel.fly(state, displacement, _seconds, rising)
	var left := 1 - move.share
	# A platform that pushed the body before its move has brought the landing forward.
	var early := _parts.transfer.grounds_lead(state, move.normal) if state.ride.owed != Vector3.ZERO else 0.0
	_parts.report.elapsed = move.share * _seconds
	_parts.rules.age(state, _seconds, false)
	_parts.travel.arrive(state, move, _seconds, maxf(0, -left * displacement.y - maxf(0, early)))
	if left > 0:
		_parts.report.elapsed = _seconds
		_parts.travel.carry_on(state, left * _seconds)


## An unstable rule can multiply the velocity in one tick, so it is capped before the body moves by it.
static func _cap_speed(body: Body) -> Vector3:
	body.velocity = body.velocity.limit_length(State.SPEED_CAP)
	return body.velocity
