## Works out what holds a body where it stands, after pushing it out of anything that it overlaps.

const Body = preload("body.gd")
const Contact = preload("../geometry/contact.gd")
const HalfSpaces = preload("half_spaces.gd")
const Hull = preload("hull.gd")
const Surface = preload("../geometry/surface.gd")
const TreadFinder = preload("tread_finder.gd")
const Vectors = preload("../geometry/vectors.gd")

const MAX_PUSHES := 8
## A contact whose normal rises by less than this sine is a wall, and holds nothing up.
const BEARING := 5e-3
## In metres a second.
const RESTING_SPEED := 0.05
## In metres. A platform that stands less proud than this is flush with the floor, and carries whoever is on it.
const LEAST_LIP := 0.005
## Within this many metres of a seam between two flush solids, rounding may give a contact with the wrong one.
const SEAM := 0.02

var _hull: Hull
var _treads: TreadFinder
var _planes := HalfSpaces.new()


func _init(hull: Hull, treads: TreadFinder) -> void:
	_hull = hull
	_treads = treads


## Stands the body on what it touches. If that is not ground, it returns false and leaves the support alone.
## A gap, in metres, asks for walkable ground to be nearer than what counts as touching.
func stand_on_contact(body: Body, gap := INF) -> bool:
	var contacts := separate(body)
	var lowest := _most_level(contacts)
	if lowest == null:
		return false
	if lowest.normal.y >= _hull.walkable_cosine:
		_hull.identify(lowest)
		if lowest.separation > gap or (contacts.size() == 1 and _is_clear_of_edge(lowest)):
			return false
		if contacts.size() == 1:
			body.feet.y -= lowest.separation / lowest.normal.y
		# On the edge of a step the character walks along the tread, not around the edge.
		_stand(body, lowest, lowest.face_normal if lowest.face_normal.y > lowest.normal.y else lowest.normal)
		body.contact_normal = lowest.normal
		return true
	return contacts.size() > 1 and _stand_in_wedge(body, contacts, lowest)


## Stands the body on the edge of a step that it touches too steeply to rest on. Such a perch counts as level.
func stand_on_edge(body: Body, edge: Contact) -> bool:
	if not _treads.find(body, edge):
		return false
	_stand(body, _treads.tread, Vector3.UP)
	return true


## For a body with no ground: it slides if something steep is under it, and otherwise it is in the air.
func slide_or_fall(body: Body) -> void:
	var lowest := _most_level(_hull.touching(body))
	body.leave_ground()
	if lowest != null and lowest.normal.y < _hull.walkable_cosine:
		body.support = Body.Support.SLIDE
		body.ground_normal = lowest.normal


## Reads the surface under a body that stands on ground again. On an edge it keeps the one that it has.
func renew_surface(body: Body) -> void:
	if not _hull.space.has_surfaces:
		body.surface = null
		return
	var ground := _ground_under_foot(body, body.foothold)
	if ground != null:
		body.surface = ground.surface


## Pushes the body out of any overlap by the shortest way, and returns what it then touches.
func separate(body: Body) -> Array[Contact]:
	var contacts := _hull.touching(body)
	for _push in MAX_PUSHES:
		var way_out := _planes.find_way_out(contacts) if _hull.overlaps(contacts) else HalfSpaces.NONE
		if way_out == HalfSpaces.NONE:
			break
		body.feet += way_out
		contacts = _hull.touching(body)
	return contacts


## A large face is allowed a gap, for the engine's rounding. At an edge the same gap would keep a walker that does not
## snap on the ground for a centimetre longer than the workbench does.
func _is_clear_of_edge(contact: Contact) -> bool:
	var is_edge := contact.normal != contact.face_normal
	return is_edge and _hull.snap_distance == 0 and contact.separation > _hull.collider.arrived


## Steep faces are ground when their joint reaction to gravity is as level as ground's.
func _stand_in_wedge(body: Body, contacts: Array[Contact], lowest: Contact) -> bool:
	_planes.planes.clear()
	for contact in contacts:
		_planes.add(contact.normal)
	var reaction := (_planes.project(Vector3.DOWN) + Vector3.UP).normalized()
	if reaction.y < _hull.walkable_cosine:
		return false
	_hull.identify(lowest)
	_stand(body, lowest, reaction)
	return true


static func _most_level(contacts: Array[Contact]) -> Contact:
	var best: Contact = null
	for contact in contacts:
		if contact.normal.y > (BEARING if best == null else best.normal.y):
			best = contact
	return best


func _stand(body: Body, contact: Contact, normal: Vector3) -> void:
	body.support = Body.Support.GROUND
	var carrier := _carrier_at(body, contact)
	body.platform = carrier.platform
	body.foothold = contact.point
	body.ground_normal = normal
	body.contact_normal = normal
	body.surface = _surface_at(body, carrier) if _hull.space.has_surfaces else null


func _surface_at(body: Body, contact: Contact) -> Surface:
	var ground := _ground_under_foot(body, contact.point)
	if ground == null:
		ground = _hull.space.ground_at(contact.point - (contact.normal * Vectors.LEVEL).normalized() * Hull.EDGE_DEPTH)
	return ground.surface if ground != null else null


## The ground where the foot would rest on a face, if that is at a point that it touches; or null.
func _ground_under_foot(body: Body, touched: Vector3) -> Contact:
	var sole := body.feet + _hull.to_centre - body.ground_normal * _hull.radius
	return _hull.space.ground_at(sole) if sole.distance_to(touched) < SEAM else null


## A round foot can rest on the lip of a low platform while the character stands over the floor beside it. At rest it
## belongs to that floor, so the platform slides out from under it, or further under, and never drags it along.
func _carrier_at(body: Body, contact: Contact) -> Contact:
	if contact.platform == null or Vector2(body.velocity.x, body.velocity.z).length() >= RESTING_SPEED:
		return contact
	var beneath := _hull.ground_under_axis(body, _hull.step_height)
	return beneath if beneath != null and contact.point.y - beneath.point.y > LEAST_LIP else contact
