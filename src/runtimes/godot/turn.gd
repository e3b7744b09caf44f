# Which way the figure faces.

const State = preload("state.gd")

var _preset
var _state: State
var _rate := 0.0


func _init(preset, state: State):
	_preset = preset
	_state = state


func update(walk, look_yaw: float, seconds: float, seconds_on_ground: float) -> void:
	var offset = _state.facing - walk.travel_yaw
	offset -= 360 * ceil(offset / 360 - 0.5)
	if _preset.turn.model == "look":
		_state.facing = look_yaw
	elif _preset.turn.model == "smoothDamp":
		_state.facing = walk.travel_yaw + _damp(offset, seconds)
	elif walk.stick_length > 0.1:
		_state.facing = walk.travel_yaw + offset * pow(_preset.turn.smoothing, 50 * seconds_on_ground)


# A critically damped spring. The stepped one has Unity's stand-in for the exponential.
func _damp(offset: float, seconds: float) -> float:
	var frequency = 2 / _preset.turn.smoothTime
	var x = frequency * seconds
	var decay = exp(-x) if _preset.is_exact else 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x)
	var push = (_rate + frequency * offset) * seconds
	var next = (offset + push) * decay
	var passed = next * offset <= 0
	_rate = 0.0 if passed else (_rate - frequency * push) * decay
	return 0.0 if passed else next
