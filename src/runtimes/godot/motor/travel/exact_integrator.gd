extends "mode.gd"
## Plays a tick as a chain of spans, each of which ends at the next event: a lift-off, the apex, a touch-down, the end
## of a hold. Within a span the motion has a closed form, so the result does not depend on the tick rate.

const JumpRules = preload("../jump/jump_rules.gd")
const Lookahead = preload("lookahead.gd")
const MoveReport = preload("../../mover/move_report.gd")
const Moves = preload("moves.gd")
const WallBrake = preload("../walk/wall_brake.gd")

## No tick has this many events. Should one be stuck all the same, it loses the rest of its time.
const MAX_SPANS := 64
## A rest of the tick that is shorter than this is rounding, in seconds.
const NO_TIME := 1e-9
## A landing whose normal is this near to the ground's, as a cosine, was on a face.
const SAME_NORMAL := 1 - 1e-5

var _moves: Moves
var _lookahead: Lookahead
var _space: MotorParts.Space
var _replays: bool
var _start := State.new()


func _init(parts: MotorParts, moves: Moves) -> void:
	super(parts)
	_moves = moves
	_lookahead = Lookahead.new(parts, moves, _rehearse)
	_space = parts.mover.hull.space
	_replays = moves.are_on or _steers_unevenly(parts.preset.walk)


## Whether the walk's push changes within a flight, so that its velocity cannot be wound back along a line.
static func _steers_unevenly(walk: MotorParts.Preset.WalkSettings) -> bool:
	return walk.model == "quake" or walk.model == "unreal" or (walk.model == "drag" and walk.airFriction > 0)


func play(state: State) -> bool:
	var report := _parts.report
	if _moves.are_on or _space.has_surfaces:
		_lookahead.start_tick()
	_take_stock(state)
	_parts.rules.read_button(state, _parts.intent)
	_parts.ground_check.stick(state)
	for _span in MAX_SPANS:
		if report.seconds - report.elapsed <= NO_TIME:
			break
		_play_span(state)
	return true


func _play_span(state: State) -> void:
	_start_jump_if_granted(state)
	_take_stock(state)
	var limit := minf(_parts.report.seconds - _parts.report.elapsed, _parts.rules.time_to_grant(state))
	if _moves.are_on:
		limit = minf(limit, _moves.amend(state))
	if state.wall_braked:
		limit = minf(limit, WallBrake.BRAKING_SPAN)
	var seconds := _stand(state, limit) if state.is_on_legs() else _fly(state, limit)
	if _moves.are_on:
		_moves.age(state, seconds)
	_take_stock(state)


## Looks for ground, and lets each move start or stop.
func _take_stock(state: State) -> void:
	_parts.ground_check.sample_exact(state)
	if _moves.are_on:
		_moves.react(state)


func _start_jump_if_granted(state: State) -> void:
	_lift_off_if_due(state)
	var grant := _parts.rules.grant(state)
	if grant != JumpRules.Grant.NONE:
		_parts.transitions.start_jump(state, grant)
		_lift_off_if_due(state)
	if _parts.rules.is_wind_up_stranded(state):
		_parts.transitions.lose_footing(state)


func _lift_off_if_due(state: State) -> void:
	if state.legs.is_lifting_off():
		_parts.transitions.lift_off(state)


## Plays a span on the legs, which ends early at a lift-off. Returns its seconds.
func _stand(state: State, limit: float) -> float:
	var grounded := state.body.is_grounded()
	if not grounded:
		limit = minf(limit, _parts.rules.coyote_time_left(state))
	elif _moves.drive.watching or _space.has_surfaces:
		limit = _lookahead.until_change(state, limit)
	var seconds := _parts.legs.bear(state, limit)
	_parts.rules.age(state, seconds, grounded)
	if grounded:
		_parts.report.seconds_on_ground += seconds
	_parts.travel.on_legs(state, _parts.walk.integrate(state, seconds), seconds)
	return seconds


## Plays a span in the air, which ends early where the pull changes or a surface is met. Returns its seconds.
func _fly(state: State, limit: float) -> float:
	var body := state.body
	var flight := _parts.flight
	flight.read_button(state, _parts.intent.jump_held)
	var coasting := _parts.walk.rides_slope(state)
	var rising := body.velocity.y > State.SPEED_TOLERANCE and not coasting
	var span := limit if coasting else minf(limit, flight.steady_time(state))
	if _moves.drive.watching:
		span = _lookahead.until_change(state, span)
	var acceleration := 0.0 if coasting else flight.acceleration(state, span)
	var drag := 0.0 if coasting else flight.drag_over(state, span)
	_note_start(state)
	var travel := _accelerate(state, acceleration, drag, span)
	var move := _parts.travel.fly(state, travel, span, rising)
	var seconds := span
	var behind_arc := Vector3.ZERO
	if move.share < 1:
		seconds = _time_of_impact(state, move, travel, acceleration, span)
		var arc := _replay(state, acceleration, drag, seconds) if _replays else _wind_back(state, seconds, span)
		# By then the arc had come further across than the chord had, by a few millimetres.
		behind_arc = arc - travel * move.share
	_parts.report.elapsed += seconds
	_parts.rules.age(state, seconds, false)
	var met_a_face := move.share < 1 and not move.blocked
	met_a_face = met_a_face and (move.hit_ceiling or move.normal.dot(body.ground_normal) > SAME_NORMAL)
	_parts.travel.arrive(state, move, seconds, 0)
	if met_a_face:
		_parts.travel.nudge(state, behind_arc)
	return seconds


func _note_start(state: State) -> void:
	if _replays:
		_start.become_trial_of(state)
	else:
		_start.body.velocity = state.body.velocity
		_start.smoothed_speed = state.smoothed_speed


## Takes the velocity back to the moment of an impact, and returns the displacement of the arc until then.
func _wind_back(state: State, impact: float, span: float) -> Vector3:
	state.body.velocity = _start.body.velocity.lerp(state.body.velocity, impact / span)
	state.smoothed_speed = lerpf(_start.smoothed_speed, state.smoothed_speed, impact / span)
	return (_start.body.velocity + state.body.velocity) * (impact / 2)


## The same, by playing the span again as far as the impact. Winding back is wrong if the steering ended inside the
## span, as a glide's mostly does. The other walks keep to it with no move, as in the workbench.
func _replay(state: State, acceleration: float, drag: float, impact: float) -> Vector3:
	var arc := _accelerate(_start, acceleration, drag, impact)
	state.body.velocity = _start.body.velocity
	state.smoothed_speed = _start.smoothed_speed
	return arc


## Moves a trial's body as a span would, with none of the events that may follow.
func _rehearse(trial: State, seconds: float) -> void:
	if trial.body.is_grounded():
		_parts.mover.walk(trial.body, _parts.walk.integrate(trial, seconds) + trial.body.belt * seconds)
		return
	var coasting := _parts.walk.rides_slope(trial)
	var rising := trial.body.velocity.y > State.SPEED_TOLERANCE and not coasting
	var acceleration := 0.0 if coasting else _parts.flight.acceleration(trial, seconds)
	var drag := 0.0 if coasting else _parts.flight.drag_over(trial, seconds)
	_parts.travel.fly(trial, _accelerate(trial, acceleration, drag, seconds), seconds, rising)


## Takes the velocity to the end of a steady span, and returns the displacement over it.
func _accelerate(state: State, acceleration: float, drag: float, seconds: float) -> Vector3:
	var body := state.body
	var travel := _parts.walk.integrate(state, seconds)
	var rise := travel.y + acceleration * seconds * seconds / 2
	var vertical := body.velocity.y + acceleration * seconds
	if drag > 0:
		var slowing := drag * seconds
		var kept := 1 - slowing + slowing * slowing / 2
		travel = travel.lerp(state.drift() * seconds, slowing / 2)
		body.velocity = state.drift().lerp(body.velocity, kept)
		state.smoothed_speed *= kept
	travel.y = rise
	body.velocity.y = vertical
	_parts.flight.limit_fall(body)
	return travel


## The mover follows the chord of the arc, so the share that it made is one of distance and not of time. Toward the
## surface the body has gone b t + c t^2; this solves that for t, in the form that stays exact as c goes to 0. A
## platform that comes to meet the body adds to b, and stood further off at the span's start than where it was met.
func _time_of_impact(state: State, move: MoveReport, travel: Vector3, acceleration: float, seconds: float) -> float:
	var closing := _parts.transfer.closing_speed(state, move.normal)
	var whole := -travel.dot(move.normal)
	var c := -acceleration * move.normal.y / 2
	var b := whole / seconds - c * seconds + closing
	var distance := maxf(0, move.share * whole + _parts.transfer.grounds_lead(state, move.normal))
	var divisor := b + sqrt(maxf(0, b * b + 4 * c * distance))
	return minf(seconds, 2 * distance / divisor) if whole > 0 and divisor > 0 else move.share * seconds
