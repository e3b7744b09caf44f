## What moves ask about a body's surroundings. No question moves the body, and an answer is valid until the next.

const AirMove = preload("air_move.gd")
const Body = preload("body.gd")
const Collider = preload("../geometry/collider.gd")
const Contact = preload("../geometry/contact.gd")
const Hull = preload("hull.gd")
const Platform = preload("../level/platform.gd")
const Vectors = preload("../geometry/vectors.gd")

## A pull-up passes this many metres over the top, so that it does not land on the very edge.
const CLEARANCE := 0.001
## A stick within 60 degrees of the way into a surface presses toward it.
const PRESSING_COSINE := 0.5
## A wall is within 15 degrees of upright.
const WALL_SINE := 0.26
## A pull-up ends with the body's axis this share of its radius past the edge.
const INSET := 0.25

var _hull: Hull
var _trial := Body.new()
var _ledge := Ledge.new()


func _init(hull: Hull) -> void:
	_hull = hull


## A wall that is at most a gap away, in metres; or null. In a corner it is the one that the direction points at most.
func find_wall(body: Body, direction: Vector3, gap: float) -> Contact:
	var best: Contact = null
	for contact in _hull.within(body, gap):
		if _is_wall(contact):
			best = _more_aimed_at(best, contact, direction)
	return best


## Whether a direction presses toward a wall that is at most a gap away.
func presses_wall(body: Body, direction: Vector3, gap: float) -> bool:
	var obstacle := _obstacle_ahead(body, direction, gap)
	return obstacle != null and _is_wall(obstacle)


func is_near_anything(body: Body, gap: float) -> bool:
	return not _hull.within(body, gap).is_empty()


## Gives a ducked body its full height back, if there is room for that.
func stand_up_if_there_is_room(body: Body) -> void:
	if body.duck_depth > 0 and has_room_to_stand(body):
		_hull.duck(body, 0)


## The standing capsule is exactly what the ducked one sweeps on its way up.
func has_room_to_stand(body: Body) -> bool:
	_trial.feet = body.feet
	return _hull.advance(_trial, Vector3.UP * minf(body.duck_depth, _hull.standing_axis)) == Collider.MISS


## Finds a top to stand on, at most a reach over the feet, behind an obstacle within a gap; or returns null. The body is
## tried along the path of the pull-up: up, in, and down. So whatever the top's shape, there is room.
func find_ledge(body: Body, direction: Vector3, gap: float, reach: float) -> Ledge:
	var obstacle := _obstacle_ahead(body, direction, gap)
	if obstacle == null or _is_stair_under_foot(obstacle, body):
		return null
	_ledge.inward = _way_into(obstacle)
	_ledge.over = _distance_past(obstacle, body)
	_trial.feet = body.feet
	_hull.advance(_trial, Vector3.UP * (reach + CLEARANCE))
	return _ledge if _finds_top(body, _trial.feet) else null


## The surface within a gap that a direction presses toward most, and that is no floor or ceiling.
func _obstacle_ahead(body: Body, direction: Vector3, gap: float) -> Contact:
	var best: Contact = null
	for contact in _hull.within(body, gap):
		var is_steep := contact.normal.y < _hull.walkable_cosine and contact.normal.y > AirMove.CEILING
		if is_steep and _way_into(contact).dot(direction) >= PRESSING_COSINE:
			best = _more_aimed_at(best, contact, direction)
	return best


## The top of a leaning or bevelled wall starts further in than where the body met it, so it gets a second try.
func _finds_top(body: Body, lifted: Vector3) -> bool:
	var top := _come_down(body, lifted)
	if top == null:
		return false
	var on_top := top.normal == top.face_normal and top.normal.y >= _hull.walkable_cosine
	if not on_top and _distance_past(top, body) > _ledge.over:
		_ledge.over = _distance_past(top, body)
		top = _come_down(body, lifted)
	if top == null or top.normal.y < _hull.walkable_cosine:
		return false
	_ledge.rise = _trial.feet.y - body.feet.y + CLEARANCE
	_ledge.platform = top.platform
	return true


## What the lifted body comes down on once it has gone in. It is null if there is nothing, or no way in.
func _come_down(body: Body, lifted: Vector3) -> Contact:
	_trial.feet = lifted
	if _hull.advance(_trial, _ledge.inward * _ledge.over) != Collider.MISS:
		return null
	if _hull.advance(_trial, Vector3.UP * (body.feet.y - lifted.y)) == Collider.MISS:
		return null
	_hull.identify(_hull.collider.hit)
	return _hull.collider.hit


## A body that comes down on stairs brushes a step with its round foot, and is about to land anyway.
func _is_stair_under_foot(obstacle: Contact, body: Body) -> bool:
	return (
		obstacle.point.y - body.feet.y < _hull.radius - _hull.touch
		and _hull.ground_under_axis(body, _hull.step_height + _hull.radius) != null
	)


func _distance_past(edge: Contact, body: Body) -> float:
	return (edge.point - body.feet).dot(_ledge.inward) + INSET * _hull.radius


func _is_wall(contact: Contact) -> bool:
	return absf(contact.normal.y) < WALL_SINE and contact.normal.y < _hull.walkable_cosine


static func _way_into(contact: Contact) -> Vector3:
	return -(contact.normal * Vectors.LEVEL).normalized()


## Between two that face the same way, the gap decides.
static func _more_aimed_at(best: Contact, next: Contact, direction: Vector3) -> Contact:
	if best == null or next.normal.dot(direction) + next.separation < best.normal.dot(direction) + best.separation:
		return next
	return best


## Where a pull-up leads.
class Ledge:
	## Level, and of unit length.
	var inward: Vector3
	## Metres up, the clearance included.
	var rise: float
	## Metres in.
	var over: float
	## The moving solid that the top belongs to, or null.
	var platform: Platform
