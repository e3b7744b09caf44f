## The motion x'' = push - stiffness x - damping x', solved over short steps by its Taylor series. Unlike the closed
## forms, that is one formula for every damping, a stiffness of 0 included.

## A step may last this many of the spring's fastest time constants. It then holds at most one turning point.
const STEP_LIMIT := 0.5
## The first term left out is about 0.5^10 / 10!, which is far under a micrometre.
const TERMS := 9
## Halving a step this often finds a moment in it to a nanosecond.
const BISECTIONS := 24

var stiffness: float
var damping: float
var push: float
var longest_step: float


func _init(spring_stiffness: float, spring_damping: float, steady_push: float) -> void:
	stiffness = spring_stiffness
	damping = spring_damping
	push = steady_push
	longest_step = STEP_LIMIT / maxf(sqrt(stiffness), damping)


func acceleration(depth: float, rate: float) -> float:
	return push - stiffness * depth - damping * rate


func depth_after(depth: float, rate: float, seconds: float) -> float:
	return _series(depth, rate, acceleration(depth, rate), seconds)


func rate_after(depth: float, rate: float, seconds: float) -> float:
	var second := acceleration(depth, rate)
	return _series(rate, second, -stiffness * rate - damping * second, seconds)


## When the rate passes 0, which it does once within the given seconds.
func time_of_turn(depth: float, rate: float, seconds: float) -> float:
	var second := acceleration(depth, rate)
	return _root(rate, second, -stiffness * rate - damping * second, seconds)


## When the depth passes a target, which it does once within the given seconds.
func time_of_depth(target: float, depth: float, rate: float, seconds: float) -> float:
	return _root(depth - target, rate, acceleration(depth, rate), seconds)


func _root(value: float, first: float, second: float, late: float) -> float:
	var early := 0.0
	for _bisection in BISECTIONS:
		var middle := (early + late) / 2
		if _series(value, first, second, middle) * value > 0:
			early = middle
		else:
			late = middle
	return late


## Sums the series of a function with the given value and first two derivatives.
func _series(value: float, previous: float, derivative: float, seconds: float) -> float:
	var sum := previous * seconds
	var weight := seconds
	for n in range(2, TERMS + 1):
		weight *= seconds / n
		sum += weight * derivative
		var next := -stiffness * previous - damping * derivative
		previous = derivative
		derivative = next
	return value + sum
