## A ladder's volume, with the way that it is climbed. Its directions are of unit length.

const Volume = preload("volume.gd")

## A wall may be this far outside the volume, in metres.
const WALL_REACH := 0.5
## Rays start this far before the centre, which may lie in the wall's very face, in metres.
const OFF_CENTRE := 0.005
## Where to look for the wall, from -1 at the foot to 1 at the top. It may be only a slab's edge.
const HEIGHTS: Array[float] = [0.0, 0.5, 0.8, 0.97]

var centre: Vector3
## Along the rails.
var rise: Vector3
## From the climber to the rungs. A ladder with no wall is climbed from the other side too.
var toward: Vector3
var half_width: float
var half_depth: float
var length: float
var has_wall := false
## Metres from the centre along toward to the rungs.
var rungs := 0.0
## Metres under the top from which a climber may pass the rungs. Lower down, there may be nothing behind them.
var top_out := 0.0


## The ladder faces the wall beside it. Where there are several, or none, the volume's thin side decides.
func _init(volume: Volume, raycast: Callable) -> void:
	centre = volume.pose.origin
	rise = volume.pose.basis.y if volume.pose.basis.y.y >= 0 else -volume.pose.basis.y
	length = 2 * volume.half_size.y
	var thin := 0 if volume.half_size.x < volume.half_size.z else 2
	_face(volume, thin, -1)
	for axis: int in [thin, 2 - thin]:
		for side: int in [-1, 1]:
			_face_wall_if_nearer(volume, axis, side, raycast)


func _face_wall_if_nearer(volume: Volume, axis: int, side: int, raycast: Callable) -> void:
	var way := volume.pose.basis[axis] * side
	var depth := volume.half_size[axis]
	for height in HEIGHTS:
		var from := centre + rise * height * length / 2
		var hit: RefCounted = raycast.call(from - way * OFF_CENTRE, way * (depth + WALL_REACH + 2 * OFF_CENTRE))
		if hit == null:
			continue
		var distance := maxf(0, way.dot(hit.get(&"point") - from))
		if not has_wall or maxf(distance, depth) < maxf(rungs, half_depth):
			_face(volume, axis, side)
			has_wall = true
			rungs = distance
			top_out = (1 - height) * length / 2
		return


func _face(volume: Volume, axis: int, side: int) -> void:
	toward = volume.pose.basis[axis] * side
	half_depth = volume.half_size[axis]
	half_width = volume.half_size[2 - axis]
