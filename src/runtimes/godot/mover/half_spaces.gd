## A small set of constraints normal . x >= least, and the nearest vector that meets them all.
## Sliding along a wall, following a crease, stopping in a corner and getting out of an overlap are all this problem.

const Contact = preload("../geometry/contact.gd")

## A constraint that is broken by less than this is met. It keeps rounding from turning a plane against itself.
const TOLERANCE := 1e-6
## Planes count as parallel below this sine of the angle between them.
const PARALLEL := 1e-3
## What a projection gives when no vector meets every constraint.
const NONE := Vector3.INF

## Each has a unit normal, and its least as d.
var planes: Array[Plane] = []

var _wanted: Vector3
var _tolerance: float


## Adds a constraint, unless the normal, which may have any length, has no direction.
func add(normal: Vector3, least := 0.0) -> void:
	var length := normal.length()
	if length > PARALLEL:
		planes.append(Plane(normal / length, least / length))


## The nearest vector that meets every constraint, or zero if none does.
func project(vector: Vector3) -> Vector3:
	var nearest := _nearest(vector)
	return Vector3.ZERO if nearest == NONE else nearest


## Takes these contacts as the constraints, and finds the shortest push that ends all their overlaps, or NONE.
func find_way_out(contacts: Array[Contact]) -> Vector3:
	planes.clear()
	for contact in contacts:
		add(contact.normal, -contact.separation)
	return _nearest(Vector3.ZERO)


## If the answer so far breaks the next constraint, the new answer lies on that constraint's plane.
func _nearest(vector: Vector3) -> Vector3:
	_wanted = vector
	_tolerance = TOLERANCE * (1 + vector.length())
	for i in planes.size():
		if vector != NONE and planes[i].distance_to(vector) < -_tolerance:
			vector = _project_on_plane(i)
	return vector


func _project_on_plane(plane: int) -> Vector3:
	var vector := planes[plane].project(_wanted)
	for i in plane:
		if vector != NONE and planes[i].distance_to(vector) < -_tolerance:
			vector = _project_on_crease(plane, i, vector)
	return vector


func _project_on_crease(first: int, second: int, so_far: Vector3) -> Vector3:
	var crease := planes[first].normal.cross(planes[second].normal)
	var sine := crease.length()
	if sine < PARALLEL:
		return so_far if planes[first].normal.dot(planes[second].normal) > 0 else NONE
	crease /= sine
	var vector := planes[first].project(_wanted)
	vector -= crease.cross(planes[first].normal) * planes[second].distance_to(vector) / sine
	var from := -INF
	var to := INF
	for i in second:
		var rate := planes[i].normal.dot(crease)
		var shortfall := -planes[i].distance_to(vector)
		if rate > PARALLEL:
			from = maxf(from, shortfall / rate)
		elif rate < -PARALLEL:
			to = minf(to, shortfall / rate)
		elif shortfall > _tolerance:
			return NONE
	return vector + crease * maxf(from, minf(to, 0)) if from <= to + _tolerance else NONE
