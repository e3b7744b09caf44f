# Stands in for collision during a tick, with the plane that the engine found under the feet, and then takes in
# what the engine's own move met.

const State = preload("state.gd")

# In metres. A gap under the first is contact, and a move that lost less than the second was free.
const TOUCHING = 0.01
const BLOCKED = 0.001

# With no ground under them, bent legs reach out at this speed while the body flies on.
const LEG_REACH_SPEED = 1.0

var _preset
var _state: State
var _walk
var _transitions
var _walkable := true
var _lagged_sample := true


func _init(preset, state: State, walk, transitions):
	_preset = preset
	_state = state
	_walk = walk
	_transitions = transitions


# Metres down to where the body would land.
func clearance() -> float:
	return max(0.0, _state.gap) if _walkable else INF


func begin(gap: float, tilt: Vector2) -> void:
	var limit = _preset.body.slopeLimit * State.RADIANS
	var snap = _preset.body.snapDistance
	var reach = TOUCHING + (max(snap, _state.travel.length() * tan(limit)) if snap > 0 else 0.0)
	_state.gap = gap
	_state.tilt = tilt
	_state.travel = Vector2.ZERO
	_state.rise = 0.0
	_walkable = _state.ground_cosine() >= cos(limit) - 1e-6
	_state.sliding = not _walkable and gap < TOUCHING and not _state.is_in_jump_rise()
	if _state.is_winding_up() and clearance() < TOUCHING:
		_state.grounded = true
	if _state.grounded and clearance() > reach:
		_transitions.walk_off()
	if _state.grounded or gap < 0:
		_climb(-gap)


# Tells the rules whether they are on the ground. An engine-style overlap tells them a tick late.
func probe() -> void:
	var senses = _touches() or (_preset.ground.probe != "contact" and _state.gap <= _preset.ground.probeReach)
	var ground = _lagged_sample if _preset.ground.probe == "overlap" else senses
	if _preset.is_exact:
		ground = _touches() or (_state.probe_reports_ground and _state.phase != State.Phase.RISE and senses)
	_lagged_sample = senses
	if ground and not _state.probe_reports_ground:
		_state.since_landing = 0.0
	_state.probe_reports_ground = ground


# Replaces the speed of a descent that an overlap probe takes for standing.
func stick() -> void:
	var sticks = _preset.ground.probe == "overlap" and not _preset.is_sprung and _state.probe_reports_ground
	if sticks and not _touches() and _state.vertical <= 0:
		_state.vertical = -_preset.ground.stickSpeed


func on_legs(travel: Vector2) -> void:
	var level = _walk.level(travel)
	_state.travel += level
	if _state.grounded:
		_state.rise += _state.grade(level) * level.length()


func fly(travel: Vector2, rise: float, seconds: float, lands: bool) -> void:
	var reach = 0.0 if rise > 0 or lands else min(min(_state.depth, LEG_REACH_SPEED * seconds), clearance() + rise)
	var made = -clearance() if lands else rise - reach
	_state.depth -= reach
	_state.travel += travel
	_state.rise_in_air += made
	_climb(made)
	if lands:
		_transitions.touch_down(made - rise)
	else:
		_state.phase = State.Phase.RISE if _state.vertical > State.TOLERANCE else State.Phase.FALL


# A wall, a ceiling or a steep slope takes the velocity into it away.
func end(travel: Vector2, rise: float, seconds: float) -> void:
	if travel.distance_to(_state.travel) > BLOCKED:
		var wanted = _state.travel.length_squared()
		var brakes = _preset.walk.wallBraking and not _state.sliding and wanted > 0
		var share = clamp(travel.dot(_state.travel) / wanted, 0.0, 1.0) if brakes else 1.0
		_state.velocity = travel * (share / seconds)
	if _state.sliding:
		_state.vertical = min(0.0, rise / seconds)
	if _state.vertical > 0 and _state.rise - rise > BLOCKED:
		_state.vertical = 0.0


func _touches() -> bool:
	return _state.grounded or _state.sliding


func _climb(metres: float) -> void:
	_state.rise += metres
	_state.gap += metres
