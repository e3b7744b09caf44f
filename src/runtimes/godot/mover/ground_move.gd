## Walks a body over the ground.
## The walk is solved as seen from above and then lifted on to the ground, so no slope steers it. Whatever cannot be
## walked up or stepped on to acts as a fence along the line where it meets the ground, so no wall lifts it.

const Body = preload("body.gd")
const Collider = preload("../geometry/collider.gd")
const Contact = preload("../geometry/contact.gd")
const GroundFinder = preload("ground_finder.gd")
const GroundSnap = preload("ground_snap.gd")
const HalfSpaces = preload("half_spaces.gd")
const Hull = preload("hull.gd")
const MoveReport = preload("move_report.gd")
const TreadFinder = preload("tread_finder.gd")
const Vectors = preload("../geometry/vectors.gd")

const MAX_HITS := 8
## A blocked stride is worth the loss of its footing only if it makes this share of its length.
const LEAST_PROGRESS := 0.1

var _hull: Hull
var _treads: TreadFinder
var _ground: GroundFinder
var _snap: GroundSnap
var _floors: Array[Vector3] = []
var _walls: Array[Vector3] = []
var _fences := HalfSpaces.new()
var _start := Body.new()
var _stepped := false


func _init(hull: Hull, treads: TreadFinder, ground: GroundFinder) -> void:
	_hull = hull
	_treads = treads
	_ground = ground
	_snap = GroundSnap.new(hull, ground, treads)


## Takes one level stride, no longer than the body's radius.
func stride(body: Body, step: Vector3, report: MoveReport) -> void:
	_start.copy_from(body)
	var grounded := _attempt(body, step, true)
	if _stepped and not grounded:
		body.copy_from(_start)
		grounded = _attempt(body, step, false)
	var blocked := not _walls.is_empty()
	# A blocked stride that ends behind its start, or costs the footing for next to nothing, would only shake.
	if blocked and (body.feet - _start.feet).dot(step) < (0.0 if grounded else LEAST_PROGRESS) * step.length_squared():
		body.copy_from(_start)
	elif grounded:
		report.step_rise += _rise_beyond_slope(body)
	else:
		_ground.slide_or_fall(body)
	report.blocked = report.blocked or blocked
	_redirect_velocity(body)


func _attempt(body: Body, step: Vector3, may_step: bool) -> bool:
	_walls.clear()
	_walk_on(body.ground_normal)
	if body.is_on_edge():
		_floors.append(body.contact_normal)
	_stepped = false
	var left := 1.0
	for _hit in MAX_HITS:
		var share := _hull.advance(body, _lift_over_floors(_keep_off_walls(step * left)))
		if share == Collider.MISS:
			break
		left *= 1 - share
		_meet(body, _hull.collider.hit, may_step)
	return _snap.settle(body, _start, step.length(), _stepped)


func _meet(body: Body, hit: Contact, may_step: bool) -> void:
	if hit.normal.y >= _hull.walkable_cosine and not _is_edge_above_step_height(body, hit):
		_floors.append(hit.normal)
		return
	var in_reach := may_step and not (_stepped and _treads.is_too_high_from_perch(body, hit))
	if not (in_reach and _treads.find(body, hit) and _rise_to_tread(body)):
		_walls.append(hit.normal)


## A round foot meets a low edge at a walkable angle, and would roll over it whatever the step height.
func _is_edge_above_step_height(body: Body, hit: Contact) -> bool:
	if _treads.room_above(body, hit) >= 0:
		return false
	_hull.identify(hit)
	return hit.normal != hit.face_normal


## Rises only as far as the tread, so a step needs no more headroom than standing on it does.
func _rise_to_tread(body: Body) -> bool:
	var rise := _treads.tread.point.y - body.feet.y + _hull.touch
	if rise <= 2 * _hull.touch or minf(1, _hull.advance(body, Vector3.UP * rise)) * rise <= _hull.touch:
		return false
	body.foothold = _treads.tread.point
	body.ground_normal = Vector3.UP
	_walk_on(Vector3.UP)
	_walls.clear()  # What was in the way down there may not be up here.
	_stepped = true
	return true


func _walk_on(normal: Vector3) -> void:
	_floors.clear()
	_floors.append(normal)


## In a crease, the floor that rises fastest is the one that carries the body.
func _lift_over_floors(level: Vector3) -> Vector3:
	var motion := Vectors.lift(level, _floors[0])
	for i in range(1, _floors.size()):
		if _floors[i].dot(motion) < 0:
			motion = Vectors.lift(motion, _floors[i])
	return motion


## A level vector h, lifted on to the slope s, clears a wall n when (n - s n.y / s.y) . h >= 0. That bracket is itself
## level: it is the wall's fence. There is one for each floor, or two floors would pass the body back and forth.
func _keep_off_walls(level: Vector3) -> Vector3:
	if _walls.is_empty():
		return level
	_fences.planes.clear()
	for wall in _walls:
		for slope in _floors:
			_fences.add(wall - slope * (wall.y / slope.y))
	return _fences.project(level)


## The part of the stride's rise that neither the ground before it nor the ground after it accounts for.
func _rise_beyond_slope(body: Body) -> float:
	var made := body.feet - _start.feet
	var level := made * Vectors.LEVEL
	var before := -level.dot(_start.ground_normal) / _start.ground_normal.y
	var after := -level.dot(body.ground_normal) / body.ground_normal.y
	return made.y - clampf(made.y, minf(before, after), maxf(before, after))


## Walls take their part of the velocity. The rest follows the new ground, or goes on with no upward part.
func _redirect_velocity(body: Body) -> void:
	var speed := body.velocity.length()
	var sink := minf(0, body.velocity.y)
	var level := body.velocity * Vectors.LEVEL
	body.velocity = _keep_off_walls(level)
	var kept := body.velocity.length() / level.length() if level.length() > 0 else 0.0
	if body.is_grounded():
		body.lay_velocity_on_ground(speed * kept)
	else:
		body.velocity.y = sink * kept
