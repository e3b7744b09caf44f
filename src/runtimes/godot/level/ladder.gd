## A ladder's volume, with the way that it is climbed.

const Contact = preload("../geometry/contact.gd")
const Volume = preload("volume.gd")

## A wall may be this far outside the volume, in metres.
const WALL_REACH := 0.5
## Rays start this far before the centre, which may lie in the wall's very face, in metres.
const OFF_CENTRE := 0.005
## Where to look for the wall, from -1 at the foot to 1 at the top. It may be only a slab's edge.
const HEIGHTS: Array[float] = [0.0, 0.5, 0.8, 0.97]
## Rails within half a degree of up are upright. This is that angle's cosine.
const UPRIGHT := 0.99996
## Rails that are flatter than 60 degrees from up lead along, and not up to a ledge.
const FLATTEST := 0.49
## A wall whose normal is within a degree of the ladder's runs along the rails. This is that angle's cosine.
const PARALLEL := 0.9998
## A ledge may be this many metres above or below the top. It is looked for one metre at a time.
const LEDGE_REACH := 2
## How far behind the rungs to look for a ledge, in metres.
const LEDGE_DEPTHS: Array[float] = [0.05, 0.25, 0.5]
## A ledge this near to the top is at the top, and rays pass this far over it, in metres.
const FLUSH := 0.01
## A ledge has this many metres of room behind its edge. A mere sill has not.
const STANDING_ROOM := 0.4
## With no wall along the rails to press on, a climber makes for the ledge from this many metres under it.
const LEDGE_LEAD := 0.3

var centre: Vector3
## Along the rails, at unit length.
var rise: Vector3
## From the climber to the rungs, at unit length. A ladder with no wall is climbed from the other side too.
var toward: Vector3
## Its dot product with an offset is how far up the rails that offset's height is.
var plumb: Vector3
var leans: bool
var half_width: float
var half_depth: float
var length: float
var has_wall := false
## Metres from the centre along toward to the rungs.
var rungs := 0.0
## Metres under the top from which a climber may pass the rungs. Lower down, there may be nothing behind them.
var top_out := 0.0
## Metres along the rails from the top up to the ledge. It is negative if the ladder passes it, and 0 if there is none.
var ledge := 0.0
## Metres from the centre along toward to the ledge's edge.
var lip := 0.0

## Whether the ladder leans on a wall that does not run along its rails.
var _stands_off := false


## The ladder faces the wall beside it, or failing that a ledge. With several, or none, the volume's thin side decides.
func _init(volume: Volume, raycast: Callable) -> void:
	centre = volume.pose.origin
	rise = volume.pose.basis.y if volume.pose.basis.y.y >= 0 else -volume.pose.basis.y
	leans = rise.y < UPRIGHT and rise.y > FLATTEST
	plumb = Vector3.UP / rise.y if leans else rise
	length = 2 * volume.half_size.y
	var thin := 0 if volume.half_size.x < volume.half_size.z else 2
	for axis: int in [thin, 2 - thin]:
		for side: int in [-1, 1]:
			_face_wall_if_nearer(volume, axis, side, raycast)
	if has_wall:
		_serve_ledge(raycast)
	elif not _face_ledge(volume, thin, -1, raycast) and not _face_ledge(volume, thin, 1, raycast):
		_face(volume, thin, -1)


## Metres by which the ledge stands out before the rungs, as it does when a leaning ladder is propped under it.
func overhang() -> float:
	return maxf(0, rungs - lip)


func _face_wall_if_nearer(volume: Volume, axis: int, side: int, raycast: Callable) -> void:
	var way := volume.pose.basis[axis] * side
	var depth := volume.half_size[axis]
	for height in HEIGHTS:
		var from := centre + rise * height * length / 2
		var hit := _find_wall(from, way, depth, raycast)
		if hit == null:
			continue
		var stands_off := leans and absf(hit.normal.dot(way)) < PARALLEL
		var distance := minf(way.dot(hit.point - from), depth if stands_off else INF)
		if not has_wall or _remoteness(distance, depth) < _remoteness(rungs, half_depth):
			_face(volume, axis, side)
			has_wall = true
			rungs = distance
			top_out = (1 - height) * length / 2
			_stands_off = stands_off
		return


## The second ray is for a volume that is sunk so deep that the wall covers its centre.
static func _find_wall(from: Vector3, way: Vector3, depth: float, raycast: Callable) -> Contact:
	var hit: Contact = raycast.call(from - way * OFF_CENTRE, way * (depth + WALL_REACH + 2 * OFF_CENTRE))
	return hit if hit != null else raycast.call(from - way * depth, way * depth)


## Walls inside the volume are equally near. Of those that cover its centre, the least sunk is the nearest.
static func _remoteness(distance: float, depth: float) -> float:
	return maxf(distance, depth) + maxf(0, -distance)


func _serve_ledge(raycast: Callable) -> void:
	var found := _find_ledge(rungs, raycast)
	if not found or not _stands_off:
		lip = rungs
	if _stands_off:
		top_out = maxf(0, LEDGE_LEAD - ledge)


## An upright ladder that ends just at its ledge needs no help, and keeps both of its sides.
func _face_ledge(volume: Volume, axis: int, side: int, raycast: Callable) -> bool:
	_face(volume, axis, side)
	has_wall = _find_ledge(half_depth, raycast) and (ledge != 0 or leans)
	if has_wall:
		top_out = maxf(0, LEDGE_LEAD - ledge)
	else:
		lip = 0
	return has_wall


## Notes the ledge that is nearest to the top, and returns whether there is one.
func _find_ledge(distance: float, raycast: Callable) -> bool:
	var nearest := INF
	var top := centre + rise * length / 2
	for depth in LEDGE_DEPTHS:
		for start in range(LEDGE_REACH, -LEDGE_REACH, -1):
			var hit: Contact = raycast.call(top + rise * (start + FLUSH) + toward * (distance + depth), -rise)
			var over := INF if hit == null else (hit.point - top).dot(plumb)
			if absf(over) < nearest and over > -length / 2 and _find_lip(hit.point, distance + depth, raycast):
				nearest = absf(over)
				ledge = over if nearest > FLUSH else 0.0
	return is_finite(nearest)


## A spot is on a ledge if a climber could get to it and stand there. It may be only a seam inside a wall.
func _find_lip(spot: Vector3, depth: float, raycast: Callable) -> bool:
	var up := plumb.normalized()
	var inward := toward.slide(up).normalized()
	var approach := inward * (depth + half_depth + LEDGE_REACH * absf(toward.dot(up)))
	var over := spot + up * FLUSH
	if raycast.call(over - approach, approach) != null or raycast.call(over, (inward + up) * STANDING_ROOM) != null:
		return false
	var side: Contact = raycast.call(spot - up * FLUSH - approach, approach)
	lip = toward.dot((spot if side == null else side.point + up * FLUSH) - centre)
	return true


func _face(volume: Volume, axis: int, side: int) -> void:
	toward = volume.pose.basis[axis] * side
	half_depth = volume.half_size[axis]
	half_width = volume.half_size[2 - axis]
