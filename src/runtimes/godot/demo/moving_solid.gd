extends AnimatableBody3D
## A solid whose place depends only on the time: it follows a path, and spins about its own origin.
## In the scene it stands where it is at [member start_time].

## What follows the last waypoint.
enum Repeat { ONCE, LOOP, PING_PONG }

## When it is at each waypoint, in rising seconds. It waits at the first until that one's time.
@export var times := PackedFloat64Array([0.0])
## One for each of the times, in metres.
@export var offsets := PackedVector3Array([Vector3.ZERO])
@export var repeat := Repeat.ONCE
## Points along the axis, and its length is in degrees a second, anticlockwise.
@export var spin := Vector3.ZERO
## The level's clock when the scene starts, in seconds.
@export var start_time := 0.0

var _home: Transform3D
var _time: float


func _ready() -> void:
	if times.is_empty() or times.size() != offsets.size():
		push_error("Footwork: %s cannot move. Give it as many Offsets as Times, and at least one." % get_path())
		set_physics_process(false)
		return
	_time = start_time
	_home = Transform3D(_turn_at(_time).inverse() * basis, position - _offset_at(_time))


func _physics_process(delta: float) -> void:
	_time += delta
	transform = Transform3D(_turn_at(_time) * _home.basis, _home.origin + _offset_at(_time))


func _turn_at(time: float) -> Basis:
	if spin.is_zero_approx():
		return Basis.IDENTITY
	return Basis(spin.normalized(), deg_to_rad(fmod(spin.length() * time, 360)))


func _offset_at(time: float) -> Vector3:
	var place := _place_on_path(time)
	var next := times.bsearch(place, false)
	if next == 0 or next == times.size():
		return offsets[maxi(0, next - 1)]
	return offsets[next - 1].lerp(offsets[next], inverse_lerp(times[next - 1], times[next], place))


## The time within the first pass that has the same offset.
func _place_on_path(time: float) -> float:
	if repeat == Repeat.ONCE or times.size() == 1:
		return time
	return fmod(time, times[-1]) if repeat == Repeat.LOOP else pingpong(time, times[-1])
