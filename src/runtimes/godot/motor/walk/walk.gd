## Applies the walk model to a body, in the plane of whatever holds it, and leaves the rest of its velocity alone.

const ApproachWalk = preload("approach_walk.gd")
const Body = preload("../../mover/body.gd")
const DragWalk = preload("drag_walk.gd")
const ForceWalk = preload("force_walk.gd")
const Intent = preload("../state/intent.gd")
const Preset = preload("../../preset.gd")
const QuakeWalk = preload("quake_walk.gd")
const SmoothedWalk = preload("smoothed_walk.gd")
const State = preload("../../state.gd")
const SteeredSlide = preload("steered_slide.gd")
const Stride = preload("stride.gd")
const UnrealWalk = preload("unreal_walk.gd")
const Vectors = preload("../../geometry/vectors.gd")
const WalkModel = preload("walk_model.gd")

const MODELS := {
	"approach": ApproachWalk,
	"smoothed": SmoothedWalk,
	"force": ForceWalk,
	"drag": DragWalk,
	"quake": QuakeWalk,
	"unreal": UnrealWalk,
}

## The velocity, within the walk's plane, from which the latest step or span began.
var start_velocity: Vector3

var _model: WalkModel
var _slide_model: WalkModel
var _intent: Intent
var _stride := Stride.new()
var _override: WalkModel
var _speed_cap := INF


func _init(preset: Preset, intent: Intent) -> void:
	_intent = intent
	_model = MODELS[preset.walk.model].new(preset)
	_slide_model = SteeredSlide.new(preset) if preset.slide.model == "steered" else _model


## Until the next call, puts a move's rule in the place of the preset's own, and caps the top speed.
func amend(rule: WalkModel, speed_cap: float) -> void:
	_override = rule
	_speed_cap = speed_cap


## Whether the walk alone moves the body down the steep ground that it is on, with no help from gravity.
func rides_slope(state: State) -> bool:
	return state.body.support == Body.Support.SLIDE and _slide_model != _model and _override == null


## Changes the velocity for one engine-style tick, in which the body may be leaving the ground. Returns the rule.
func step(state: State, seconds: float, leaving: bool) -> WalkModel:
	var rule := _prepare(state)
	_stride.touching = _stride.touching and not leaving
	_stride.leaving = leaving
	rule.step(_stride, seconds)
	_finish(state, rule, seconds)
	return rule


## Changes the velocity exactly, and returns the displacement, before gravity.
func integrate(state: State, seconds: float) -> Vector3:
	var rule := _prepare(state)
	rule.integrate(_stride, seconds)
	state.smoothed_speed = _stride.smoothed_speed
	return _finish(state, rule, seconds)


func _prepare(state: State) -> WalkModel:
	var body := state.body
	var stride := _stride
	stride.steep = body.support == Body.Support.SLIDE
	var rule := _override if _override != null else _slide_model if stride.steep else _model
	stride.rising = state.is_in_jump_rise()
	var on_surface := body.is_grounded() or (stride.steep and rule.handles_steep_ground)
	stride.touching = on_surface and not stride.rising
	stride.on_ground = (state.senses_ground and (on_surface or not stride.steep)) or state.is_winding_up()
	stride.normal = body.ground_normal if on_surface else Vector3.UP
	stride.direction = Vectors.lift(_intent.direction, stride.normal).normalized()
	stride.stick_length = _intent.stick_length
	stride.top_speed = minf(_intent.top_speed, minf(_intent.speed_limit, _speed_cap))
	stride.traction = 1
	if body.surface != null:
		stride.top_speed *= body.surface.speed_factor
		stride.traction = body.surface.traction
	stride.smoothed_speed = state.smoothed_speed
	start_velocity = (body.velocity - state.drift()).slide(stride.normal)
	stride.velocity = start_velocity
	return rule


func _finish(state: State, rule: WalkModel, seconds: float) -> Vector3:
	var body := state.body
	if _stride.steep and not rule.handles_steep_ground:
		_keep_sliding(body, seconds)
	var rest := Vector3.ZERO if body.is_grounded() else body.velocity.project(_stride.normal) + state.drift()
	body.velocity = _stride.velocity + rest
	return _stride.travel + rest * seconds


## Air control may steer a slide but not brake it, or it would hold the body on any slope.
func _keep_sliding(body: Body, seconds: float) -> void:
	var downhill := (body.ground_normal * Vectors.LEVEL).normalized()
	var braked := (start_velocity - _stride.velocity).dot(downhill)
	if braked > 0:
		_stride.velocity += downhill * braked
		_stride.travel += downhill * (start_velocity * seconds - _stride.travel).dot(downhill)
