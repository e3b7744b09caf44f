extends "../travel/move.gd"
## A burst of steady speed along the stick, which keeps its height in the air. A jump cuts it short.

const DashState = preload("../state/dash_state.gd")
const Preset = preload("../../preset.gd")
const SteadyWalk = preload("../walk/steady_walk.gd")

var _settings: Preset.DashSettings
var _walk: SteadyWalk


func _init(parts: MotorParts) -> void:
	super(parts)
	_settings = parts.preset.dash
	_walk = SteadyWalk.new(parts.preset)


func react(state: State) -> void:
	var dash := state.moves.dash
	if _intent.dash_pressed:
		_intent.dash_pressed = false
		dash.since_press = 0
	if state.body.is_grounded():
		dash.air_dashes_used = 0
	if dash.dashing and (dash.seconds_left <= State.TOLERANCE or state.is_in_jump_rise()):
		_finish(state)
	if _is_asking(dash) and _may_start(state):
		_start(state)
	if dash.dashing:
		_keep_level(state)
		_intent.face(state, dash.bearing)


func amend(state: State, drive: Drive) -> float:
	var dash := state.moves.dash
	if not dash.dashing:
		return _settings.cooldown - dash.since_end if _is_asking(dash) else Drive.FOR_NOW
	_walk.direction = state.direction_of(dash.bearing)
	_walk.speed = _settings.distance / _parts.playable(_settings.time)
	drive.walk = _walk
	drive.suspend()
	drive.watching = drive.watching or dash.on_ground
	return dash.seconds_left


func age(state: State, seconds: float) -> void:
	var dash := state.moves.dash
	if dash.dashing:
		dash.seconds_left -= seconds
	dash.since_end += seconds
	dash.since_press += seconds


func _is_asking(dash: DashState) -> bool:
	return dash.since_press <= _settings.bufferTime + State.TOLERANCE


## Legs that are stretching into a jump finish first, which takes a moment.
func _may_start(state: State) -> bool:
	var dash := state.moves.dash
	return (
		not state.moves.is_taken_over()
		and dash.since_end >= _settings.cooldown - State.TOLERANCE
		and not (state.is_on_legs() and state.phase == State.Phase.RISE)
		and (_has_footing(state) or dash.air_dashes_used < _settings.airDashes)
	)


func _has_footing(state: State) -> bool:
	return state.is_on_legs() or _parts.rules.coyote_time_left(state) > 0


func _start(state: State) -> void:
	var dash := state.moves.dash
	if not _has_footing(state):
		dash.air_dashes_used += 1
	dash.dashing = true
	dash.seconds_left = _parts.playable(_settings.time)
	dash.since_press = JumpState.NEVER
	dash.on_ground = false
	if _intent.is_moving():
		dash.bearing = state.bearing_of(_intent.direction) + _parts.transfer.turn_ahead(state)
	else:
		dash.bearing = _facing_aimed_at(state) - state.ride.turned
	state.jump.holding = false


## Where the figure is turning to. How far it has got would depend on the tick rate.
func _facing_aimed_at(state: State) -> float:
	return _intent.look_yaw if _parts.preset.turn.model == "look" else state.travel_yaw


func _keep_level(state: State) -> void:
	var dash := state.moves.dash
	var body := state.body
	if dash.on_ground and not body.is_grounded():
		_undo_roll_over_edge(body)
	dash.on_ground = body.is_grounded()
	if state.is_flying():
		body.velocity.y = 0
		state.phase = State.Phase.FALL


## A round foot rolls down an edge before it leaves it. The dash goes on at the height of the ground instead.
func _undo_roll_over_edge(body: Body) -> void:
	var sag := body.foothold.y - body.feet.y
	if sag > 0 and sag < _parts.mover.hull.radius:
		_parts.mover.fly(body, Vector3.UP * sag, true)


func _finish(state: State) -> void:
	var body := state.body
	var vertical := body.velocity.y
	body.velocity = state.drift().lerp(body.velocity, _settings.exitFactor)
	if not body.is_grounded():
		body.velocity.y = vertical
	state.smoothed_speed = state.speed()
	state.moves.dash.stop()
