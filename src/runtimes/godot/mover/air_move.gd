## Flies a body until it lands or bumps its head, sliding along whatever else it meets.
## A steep face may turn a fall into a slide, but never turns a run into a climb or a dive.

const Body = preload("body.gd")
const Collider = preload("../geometry/collider.gd")
const Contact = preload("../geometry/contact.gd")
const GroundFinder = preload("ground_finder.gd")
const HalfSpaces = preload("half_spaces.gd")
const Hull = preload("hull.gd")
const MoveReport = preload("move_report.gd")
const Vectors = preload("../geometry/vectors.gd")

const MAX_HITS := 8
## A surface is a ceiling if its normal's y is under this, which is within 45 degrees of facing straight down.
const CEILING := -0.7071

var _hull: Hull
var _ground: GroundFinder
var _surfaces: Array[Vector3] = []
var _walls: Array[Vector3] = []
var _fences := HalfSpaces.new()


func _init(hull: Hull, ground: GroundFinder) -> void:
	_hull = hull
	_ground = ground


func fly(body: Body, travel: Vector3, rising: bool, report: MoveReport) -> void:
	_surfaces.clear()
	_walls.clear()
	body.leave_ground()
	var left := 1.0
	for _hit in MAX_HITS:
		var share := _hull.advance(body, _keep_off_surfaces(travel * left))
		if share == Collider.MISS:
			break
		left *= 1 - share
		var hit := _hull.collider.hit
		if hit.normal.y <= CEILING if rising else _lands(body, hit, travel):
			report.share = 1 - left
			report.normal = hit.normal
			report.hit_ceiling = rising
			break
		_remember(hit.normal)
	report.blocked = report.blocked or not _walls.is_empty()
	if rising:
		_ground.separate(body)
	elif not body.is_grounded() and not _ground.stand_on_contact(body, _hull.collider.arrived):
		_ground.slide_or_fall(body)


## Takes from a velocity what the walls of the latest flight stop.
func deflect(velocity: Vector3) -> Vector3:
	return velocity if _walls.is_empty() else _slide(_give_way(velocity), _walls)


func _lands(body: Body, hit: Contact, travel: Vector3) -> bool:
	if hit.normal.y >= _hull.walkable_cosine:
		return _ground.stand_on_contact(body)
	if (travel * Vectors.LEVEL).dot(hit.normal) < 0 and _ground.stand_on_edge(body, hit):
		return true
	return not _walls.is_empty() and _ground.stand_on_contact(body)


func _remember(normal: Vector3) -> void:
	_surfaces.append(normal)
	if normal.y < _hull.walkable_cosine and normal.y > CEILING:
		_walls.append(normal)


func _keep_off_surfaces(vector: Vector3) -> Vector3:
	if _surfaces.is_empty():
		return vector
	vector = _give_way(vector)
	for normal in _surfaces:
		if normal.y >= _hull.walkable_cosine and normal.dot(vector) < 0:
			vector = Vectors.lift(vector, normal)
	return _slide(vector, _surfaces)


## Projects on to the planes. An overhang may push the body at a steep face, but not up it.
func _slide(vector: Vector3, normals: Array[Vector3]) -> Vector3:
	_fences.planes.clear()
	_fences.add(Vector3.DOWN, -maxf(0, vector.y))
	for normal in normals:
		_fences.add(normal)
	return _fences.project(vector)


## Limits the level part of a vector to the room that its vertical part opens at each wall.
func _give_way(vector: Vector3) -> Vector3:
	_fences.planes.clear()
	for wall in _walls:
		_fences.add(wall * Vectors.LEVEL, -maxf(0, vector.y * wall.y))
	return _fences.project(vector * Vectors.LEVEL) + Vector3.UP * vector.y
