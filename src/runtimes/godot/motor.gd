## Footwork's motor, with no node in it. It ticks one character with one preset in one space.

const BlendTurn = preload("motor/walk/blend_turn.gd")
const Controls = preload("controls.gd")
const JumpState = preload("motor/state/jump_state.gd")
const Mode = preload("motor/travel/mode.gd")
const MotorParts = preload("motor/travel/motor_parts.gd")
const PlaneSpace = preload("level/plane_space.gd")
const Preset = preload("preset.gd")
const Repertoire = preload("motor/moves/repertoire.gd")
const SmoothDampTurn = preload("motor/walk/smooth_damp_turn.gd")
const Space = preload("level/space.gd")
const State = preload("state.gd")
const SteadyTurn = preload("motor/walk/steady_turn.gd")
const TickReport = preload("motor/state/tick_report.gd")
const TurnModel = preload("motor/walk/turn_model.gd")

const TURN_MODELS := {"look": TurnModel, "smoothDamp": SmoothDampTurn, "blend": BlendTurn, "steady": SteadyTurn}
## How far down ground_search looks beyond the snap and the fall, in metres.
const SEARCH_MARGIN := 2.0

var state := State.new()
## What happened in the latest tick. Setting its seconds changes the length of the next.
var report: TickReport

var _space: Space
var _parts: MotorParts
var _modes: Array[Mode]
var _turn: TurnModel


## With no space, the game finds the ground and moves the body by itself: see tick.
func _init(preset: Preset, tick_seconds: float, space: Space = null) -> void:
	_space = space if space != null else PlaneSpace.new()
	retune(preset, tick_seconds)


## Changes the settings. The character keeps its place and its velocity.
func retune(preset: Preset, tick_seconds: float) -> void:
	_parts = MotorParts.new(preset, _space, tick_seconds)
	report = _parts.report
	_modes = Repertoire.build(_parts)
	_turn = TURN_MODELS[preset.turn.model].new(preset)
	_parts.legs.adopt(state)
	state.moves.end_moves()
	_parts.mover.hull.duck(state.body, state.body.duck_depth if preset.duck.height > 0 else 0.0)


## Advances the character by one tick.
func advance(controls: Controls) -> void:
	var from := state.body.feet
	report.clear()
	_parts.mover.hull.forget(state.body)

	# Get ready: the ground carries the character, and the stick is read from there.
	_parts.platforms.go_first(state)
	_parts.intent.read(state, controls)
	_parts.legs.relax(state)
	if _space.has_surfaces or state.body.surface != null or state.body.pad != null:
		_follow_surface()
		_parts.pads.start_tick(state, _parts.intent)

	# Move: one mode plays the whole tick, and then the platforms have the last word.
	for mode in _modes:
		if mode.play(state):
			break
	_parts.platforms.go_last(state)
	state.body.velocity = state.body.velocity.limit_length(State.SPEED_CAP)

	# Follow: nothing from here on changes the path.
	_turn.turn(state, _parts.intent, report)
	var made := state.body.feet - from
	state.travel = Vector2(made.x, -made.z)
	state.rise = made.y


## Puts the feet somewhere else. The character keeps its velocity, and finds what holds it there.
func place(feet: Vector3) -> void:
	var body := state.body
	body.feet = feet
	if state.phase == State.Phase.RISE and not body.is_grounded():
		body.foothold = feet
		return
	_parts.mover.place(body)
	_parts.transfer.board(state)
	state.ground_sample = body.is_grounded()
	state.senses_ground = body.is_grounded()
	if not body.is_grounded():
		state.jump.since_ground = JumpState.NEVER
		state.legs.rate = 0
		state.phase = State.Phase.FALL
	elif state.phase == State.Phase.FALL:
		_parts.transitions.touch_down(state, 0)


## Metres that the body is above its standing pose. Move the model or the eye by it.
func body_offset() -> float:
	return state.body_offset()


## For a motor with no space: how far down to look for the ground, in metres.
func ground_search() -> float:
	return SEARCH_MARGIN + _parts.preset.body.snapDistance + absf(state.vertical) * report.seconds


## For a motor with no space: plays a tick over one plane. The gap is how far the body could go straight down, or INF,
## and the tilt is the level part of that surface's normal. Move the body by state.travel and state.rise, and then
## call moved.
func tick(controls: Controls, gap: float, tilt: Vector2) -> void:
	var normal := Vector3(tilt.x, sqrt(maxf(0, 1 - tilt.length_squared())), -tilt.y).normalized()
	var radius := _parts.mover.hull.radius
	state.body.foothold -= state.body.feet
	state.body.feet = Vector3.ZERO
	(_space as PlaneSpace).ground = Plane(normal, normal.y * (radius - gap) - radius if gap < INF else -INF)
	advance(controls)


## For a motor with no space: says how far the body really went. The velocity loses what a wall or a ceiling stopped.
func moved(travel: Vector2, rise: float) -> void:
	var stopped := Vector3(state.travel.x - travel.x, state.rise - rise, travel.y - state.travel.y)
	if state.body.is_grounded() or stopped.y < 0:
		stopped.y = 0
	if stopped.length() > _parts.mover.hull.touch and stopped.dot(state.body.velocity) > 0:
		state.body.velocity = state.body.velocity.slide(stopped.normalized())
		state.smoothed_speed = minf(state.smoothed_speed, travel.length() / report.seconds)


## A game may change a surface under a character that stands still, as when it switches a belt on.
func _follow_surface() -> void:
	if state.body.is_grounded():
		_parts.mover.ground.renew_surface(state.body)
		_parts.transfer.step_across(state)
