extends "../travel/move.gd"
## Lowers the body while the button is held, and until there is room to stand. Ducking at a sprint slides.

const CoastingWalk = preload("../walk/coasting_walk.gd")
const Preset = preload("../../preset.gd")

## A slide needs only this share of the sprint speed, since a sprint is seldom at its very top.
const SLIDE_FROM := 0.9

var _settings: Preset.DuckSettings
var _depth: float
var _slide: CoastingWalk


func _init(parts: MotorParts) -> void:
	super(parts)
	_settings = parts.preset.duck
	_depth = clampf(parts.preset.body.height - _settings.height, 0, parts.mover.hull.standing_axis)
	_slide = CoastingWalk.new(parts.preset)


func react(state: State) -> void:
	var duck := state.moves.duck
	var body := state.body
	var held := _intent.duck_held
	if not held:
		_senses.stand_up_if_there_is_room(body)
	elif body.duck_depth < _depth:
		_parts.mover.hull.duck(body, _depth)
	duck.ducked = held or body.duck_depth > 0
	var planted := held and body.is_grounded() and not state.moves.is_taken_over()
	if planted and not duck.planted:
		_start_slide_if_fast(state)
	duck.planted = planted
	duck.sliding = duck.sliding and planted and body.velocity.length() > _settings.speed + State.SPEED_TOLERANCE


func amend(state: State, drive: Drive) -> float:
	var duck := state.moves.duck
	if duck.ducked and state.is_on_legs():
		drive.speed_cap = _settings.speed
	drive.watching = drive.watching or duck.sliding or _is_held_down_by_roof(state)
	if not duck.sliding:
		return Drive.FOR_NOW
	var now := state.body.velocity.length()
	var braking := duck.braking * state.body.traction()
	_slide.acceleration = -_parts.preset.gravity.acceleration * state.body.velocity.y / now - braking
	drive.walk = _slide
	return (_settings.speed - now) / _slide.acceleration if _slide.acceleration < 0 else Drive.FOR_NOW


func would_react(trial: State) -> bool:
	return _is_held_down_by_roof(trial) and _senses.has_room_to_stand(trial.body)


func _is_held_down_by_roof(state: State) -> bool:
	return state.body.duck_depth > 0 and not _intent.duck_held


## The slide ends at the ducked walking speed u, so from v it brakes at (v^2 - u^2) / 2 d.
func _start_slide_if_fast(state: State) -> void:
	var now := state.body.velocity.length()
	if _settings.slideDistance > 0 and now >= SLIDE_FROM * _parts.preset.walk.sprintSpeed:
		state.moves.duck.sliding = true
		state.moves.duck.braking = (now * now - _settings.speed * _settings.speed) / (2 * _settings.slideDistance)
