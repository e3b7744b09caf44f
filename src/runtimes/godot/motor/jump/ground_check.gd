## Tells the jump and walk rules whether they are on the ground, which need not be the truth.

const Body = preload("../../mover/body.gd")
const Hull = preload("../../mover/hull.gd")
const Preset = preload("../../preset.gd")
const State = preload("../../state.gd")

var _settings: Preset.GroundSettings
var _hull: Hull
var _overlaps: bool
var _sticks: bool


func _init(preset: Preset, hull: Hull) -> void:
	_settings = preset.ground
	_hull = hull
	_overlaps = _settings.probe == "overlap"
	_sticks = _overlaps and not preset.is_sprung


## Samples once a tick, as engines' scripts do. An overlap's answer reaches the rules one tick late.
func sample_stepped(state: State) -> void:
	var previous := state.ground_sample
	state.ground_sample = state.body.support != Body.Support.AIR or _reaches_ground(state.body)
	_tell(state, previous if _overlaps else state.ground_sample)


## Samples with no lag. Reach can keep a walker on the ground over a bump, but cannot end a jump or a fall early: how
## early would depend on the tick rate.
func sample_exact(state: State) -> void:
	state.ground_sample = (
		state.body.support != Body.Support.AIR
		or (state.senses_ground and state.phase != State.Phase.RISE and _reaches_ground(state.body))
	)
	_tell(state, state.ground_sample)


## While the check reports ground under a falling body, the fall goes at the stick speed.
func stick(state: State) -> void:
	if _sticks and state.senses_ground and state.body.support == Body.Support.AIR and state.body.velocity.y <= 0:
		state.body.velocity.y = -_settings.stickSpeed


func _reaches_ground(body: Body) -> bool:
	if _overlaps:
		return _hull.overlaps_below(body, _settings.probeRadius, _settings.probeReach)
	return _settings.probe == "cast" and _hull.has_surface_below(body, _settings.probeReach)


static func _tell(state: State, ground: bool) -> void:
	if ground and not state.senses_ground:
		state.jump.since_landing = 0
	state.senses_ground = ground
