extends "jump_model.gd"
## Loads the spring legs and lets them go. It has no launch speed of its own: that is whatever the legs make.

const SpringLegs = preload("spring_legs.gd")
const TickReport = preload("../state/tick_report.gd")

## A wind-up that has not lifted off after this long never will, in seconds.
const LONGEST_WIND_UP := 30.0

## The legs at the lift-off of a jump from rest. They are still if it never lifts off.
var _from_rest: LegState


func _init(preset: Preset, tick_seconds: float) -> void:
	super(preset, tick_seconds)
	is_instant = false
	_from_rest = _rehearse(tick_seconds)


func start(state: State) -> void:
	state.phase = State.Phase.CROUCH


## There is nothing to crouch against, so the body gets at once the energy that a crouch would have given it.
func speed_without_footing(state: State) -> float:
	if _from_rest.rate >= 0:
		return 0
	return sqrt(_from_rest.rate * _from_rest.rate + 2 * _preset.gravity.acceleration * state.legs.depth)


func lift_off(legs: LegState) -> void:
	if _preset.jump.repeatable:
		legs.depth = _from_rest.depth
		legs.rate = _from_rest.rate


func _rehearse(tick_seconds: float) -> LegState:
	var legs := SpringLegs.new(_preset, TickReport.new())
	var state := State.new()
	state.legs.depth = legs.standing_depth
	state.phase = State.Phase.CROUCH
	for _tick in ceili(LONGEST_WIND_UP / tick_seconds):
		if _preset.is_exact:
			legs.bear(state, tick_seconds)
		else:
			legs.step(state, tick_seconds, false)
		if not state.is_winding_up():
			break
		if state.legs.is_lifting_off():
			return state.legs
	return LegState.new()
