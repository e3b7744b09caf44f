## Finds what a stepped rule would do with infinitely short ticks, where that has no closed form.
## This is Richardson's extrapolation. Two steps of the rule are taken, and one of twice the length. The gap between
## their ends is twice the error of the first step, even for a rule that clamps its result, so half of it is added. If
## the gap is wide or the two steps differ, the step is halved and tried again. So steps are short around a threshold,
## and a steady run takes only one.

const Stride = preload("stride.gd")

## By how many metres a second the changes of the two steps may differ, and the two ends.
const TOLERANCE := 2e-4
## No step changes the velocity by more metres a second than this, so none leaps over a narrow band of speeds.
const LARGEST_CHANGE := 0.25
## A step of this many seconds is taken as it is, since the rule makes a leap there.
const SHORTEST_STEP := 1e-6
## A second step that changes less than this, in metres a second, shows that the first came to a steady state. It is
## the rounding of a speed in single precision.
const SETTLED := 2e-6


## Changes the stride's velocity, and sets its travel. The rule takes the stride, a velocity and seconds, and returns
## the velocity after one step.
static func integrate(rule: Callable, stride: Stride, seconds: float) -> void:
	stride.travel = Vector3.ZERO
	var left := seconds
	var step := seconds
	while left > 0:
		var before := stride.velocity
		var once: Vector3 = rule.call(stride, before, step)
		var twice: Vector3 = rule.call(stride, once, step)
		var gap: Vector3 = twice - rule.call(stride, before, 2 * step)
		var is_smooth := (
			(twice - once).distance_to(once - before) <= TOLERANCE
			and gap.length() <= TOLERANCE
			and once.distance_to(before) <= LARGEST_CHANGE
		)
		if is_smooth or step <= SHORTEST_STEP:
			stride.velocity = once + gap / 2 if is_smooth and twice.distance_to(once) > SETTLED else once
			stride.travel += (before + stride.velocity) * (step / 2)
			left -= step
			step = minf(left, 2 * step)
		else:
			step /= 2
