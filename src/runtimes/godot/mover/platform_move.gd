## Lets platforms carry a body or push it. The engine has moved them already, so the body has to catch up.

const AirMove = preload("air_move.gd")
const Body = preload("body.gd")
const Collider = preload("../geometry/collider.gd")
const Contact = preload("../geometry/contact.gd")
const GroundMove = preload("ground_move.gd")
const HalfSpaces = preload("half_spaces.gd")
const Hull = preload("hull.gd")
const MoveReport = preload("move_report.gd")
const Platform = preload("../level/platform.gd")
const Vectors = preload("../geometry/vectors.gd")

const MAX_SLIDES := 4
const MAX_PUSHES := 12
## A way out that is this many times longer than the overlap is deep would shoot the body out like a pip.
const LONGEST_SQUEEZE := 8.0

var _hull: Hull
var _ground_move: GroundMove
var _planes := HalfSpaces.new()
var _report := MoveReport.new()


func _init(hull: Hull, ground_move: GroundMove) -> void:
	_hull = hull
	_ground_move = ground_move


## Takes a rider along. The lower sphere's centre keeps its place on the platform, so a tilt opens no gap under it.
func carry(body: Body, platform: Platform) -> void:
	var centre := body.feet + _hull.to_centre
	var motion := platform.step * centre - centre
	body.foothold = platform.step * body.foothold if body.platform == platform else body.foothold + motion
	var turn := Basis(Vector3.UP, deg_to_rad(platform.turn))
	body.velocity = turn * body.velocity
	body.ground_normal = turn * body.ground_normal
	body.contact_normal = turn * body.contact_normal
	_ignore(body, platform)
	slide(body, motion)
	_ignore(body, null)


## Gets the body out of whatever has moved into it, and returns whether there was room.
func give_way(body: Body) -> bool:
	var pusher := _deepest(_hull.touching(body))
	if pusher == null or pusher.separation > -_hull.touch:
		return true
	if pusher.normal.y <= AirMove.CEILING and not body.is_grounded():
		body.velocity.y = minf(body.velocity.y, 0)
	elif body.is_grounded() and pusher.normal.y < _hull.walkable_cosine and pusher.normal.y > AirMove.CEILING:
		# A walker is walked out of the way, so that it goes up steps and down slopes as it would by itself.
		var level := pusher.normal * Vectors.LEVEL
		_ground_move.stride(body, level * -pusher.separation / level.length_squared(), _report)
	return _squeeze_out(body)


## Makes a motion as far as walls allow. They never lift the body. Returns whether it met ground.
func slide(body: Body, motion: Vector3) -> bool:
	var met_ground := false
	_planes.planes.clear()
	for _slide in MAX_SLIDES:
		var share := _hull.advance(body, motion)
		if share == Collider.MISS:
			break
		var normal := _hull.collider.hit.normal
		var walkable := normal.y >= _hull.walkable_cosine
		met_ground = met_ground or walkable
		_planes.add(normal if walkable else normal * Vectors.LEVEL)
		motion = _planes.project(motion * (1 - share))
	return met_ground


## Leaves every overlap by the shortest way. Each push is swept, so none passes through a thin wall.
func _squeeze_out(body: Body) -> bool:
	for _push in MAX_PUSHES:
		var contacts := _hull.touching(body)
		if contacts.is_empty() or _deepest(contacts).separation > -_hull.touch:
			return true
		var way_out := _planes.find_way_out(contacts)
		if way_out == HalfSpaces.NONE or way_out.length() > LONGEST_SQUEEZE * -_deepest(contacts).separation:
			return false
		_hull.advance(body, way_out)
	return false


func _ignore(body: Body, platform: Platform) -> void:
	_hull.space.ignore(platform)
	_hull.forget(body)


static func _deepest(contacts: Array[Contact]) -> Contact:
	var deepest: Contact = null
	for contact in contacts:
		if deepest == null or contact.separation < deepest.separation:
			deepest = contact
	return deepest
