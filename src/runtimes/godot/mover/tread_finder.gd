## Decides whether an obstacle is a step: whether, just behind the touched point, there is walkable ground no higher
## than the step height. It looks with rays, because a round foot would ride over edges well above the limit.

const Body = preload("body.gd")
const Contact = preload("../geometry/contact.gd")
const Hull = preload("hull.gd")
const Vectors = preload("../geometry/vectors.gd")

## A step may pass the step height by this much, in metres.
const HEIGHT_TOLERANCE := 0.005
## How far behind a bevelled or rounded edge to look, as a share of the radius.
const BEVEL_DEPTH := 0.5
## A normal that points down by more than this sine belongs to an overhang.
const OVERHANG := 1e-3

## The tread that the latest successful search found.
var tread: Contact

var _hull: Hull
## The highest that walkable ground touches the round foot. A foothold above that is only brushed.
var _toe_height: float


func _init(hull: Hull) -> void:
	_hull = hull
	_toe_height = hull.radius * (1 - hull.walkable_cosine)


func find(body: Body, obstacle: Contact) -> bool:
	var room := room_above(body, obstacle)
	if room < 0 or obstacle.normal.y < -OVERHANG:
		return false
	var inward := -(obstacle.normal * Vectors.LEVEL).normalized()
	var above := obstacle.point + Vector3.UP * room + inward * Hull.EDGE_DEPTH
	if not _is_in_sight(body, above):
		return false
	if _is_over_ground(above, room + Hull.EDGE_DEPTH * _hull.steepest_grade + _hull.collider.slop):
		return true
	above += inward * BEVEL_DEPTH * _hull.radius
	return _is_in_sight(body, above) and _is_over_ground(above, room)


## How far the touched point is under the step limit, which comes down with feet that are falling.
func room_above(body: Body, obstacle: Contact) -> float:
	var height := obstacle.point.y - body.foothold.y
	var over_feet := obstacle.point.y - body.feet.y
	if body.is_grounded():
		height = maxf(height, over_feet - _toe_height) - _slope_rise(body, obstacle, height)
	else:
		height = maxf(height, over_feet)
	return _hull.step_height + HEIGHT_TOLERANCE - height


## For a body that is lifted to a tread: whether an obstacle is too high for where its feet would really rest.
func is_too_high_from_perch(body: Body, obstacle: Contact) -> bool:
	if obstacle.point.y - body.foothold.y < HEIGHT_TOLERANCE:
		return false
	var short_of_tread := ((body.foothold - body.feet) * Vectors.LEVEL).length_squared()
	var sag := _hull.radius - sqrt(maxf(0, _hull.radius * _hull.radius - short_of_tread))
	return room_above(body, obstacle) < sag - _toe_height


## How much higher than the foothold the ground is at the obstacle's foot, if a slope leads up to it.
func _slope_rise(body: Body, obstacle: Contact, height: float) -> float:
	var rise := height - (obstacle.point - body.foothold).dot(body.ground_normal) / body.ground_normal.y
	if rise < _hull.collider.slop or height <= 0:
		return 0
	var above := obstacle.point + obstacle.normal * Hull.EDGE_DEPTH
	var foot := _hull.space.raycast(above, Vector3.DOWN * height)
	return 0.0 if foot == null else minf(rise, height - (above.y - foot.point.y))


## The ray starts at the body, since an engine's ray does not see a solid that it starts in.
func _is_in_sight(body: Body, point: Vector3) -> bool:
	var eye := Vector3(body.feet.x, point.y, body.feet.z)
	return _hull.space.raycast(eye, point - eye) == null


func _is_over_ground(above: Vector3, reach: float) -> bool:
	tread = _hull.space.raycast(above, Vector3.DOWN * reach)
	return tread != null and tread.normal.y >= _hull.walkable_cosine
