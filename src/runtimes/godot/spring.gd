# The motion x'' = weight - stiffness x - damping x'. Its Taylor series is one formula for every damping, and is
# exact to rounding over a step of half its fastest time constant.

const Doubles = preload("doubles.gd")

const TERMS = 14
const BISECTIONS = 48

var _stiffness: float
var _damping: float
var _weight: float


func _init(stiffness: float, damping: float, weight: float):
	_stiffness = stiffness
	_damping = damping
	_weight = weight


func acceleration(depth: float, rate: float) -> float:
	return _weight - _stiffness * depth - _damping * rate if depth >= 0 else _weight


# Moves until the body turns, or the depth meets 0 or its limit. Returns the seconds used.
func advance(state, seconds: float, deepest: float) -> float:
	var depth = state.depth
	var rate = state.rate
	var push = acceleration(depth, rate)
	var jerk = -_stiffness * rate - _damping * push
	var time = Doubles.least(seconds, 0.5 / max(1e-9, max(sqrt(_stiffness), _damping)))
	state.rate = _series(rate, push, jerk, time)
	if state.rate * rate < 0:
		time = _root(rate, push, jerk, time)
		state.rate = 0.0
	state.depth = _series(depth, rate, push, time)
	if state.depth < 0 or state.depth > deepest:
		state.depth = 0.0 if state.depth < 0 else deepest
		time = _root(depth - state.depth, rate, push, time)
		state.rate = _series(rate, push, jerk, time)
	return time


func _root(value: float, first: float, second: float, late: float) -> float:
	var early = 0.0
	for _i in range(BISECTIONS):
		var middle = (early + late) / 2
		if _series(value, first, second, middle) * value > 0:
			early = middle
		else:
			late = middle
	return late


# Each derivative follows from the two before it.
func _series(value: float, previous: float, derivative: float, seconds: float) -> float:
	var factor = seconds
	var sum = previous * seconds
	for n in range(2, TERMS + 1):
		factor *= seconds / n
		sum += factor * derivative
		var next = -_stiffness * previous - _damping * derivative
		previous = derivative
		derivative = next
	return value + sum
