## A body's capsule in a space: it sweeps the body, lists what it touches, and tells floors from walls.

const Body = preload("body.gd")
const Collider = preload("../geometry/collider.gd")
const Contact = preload("../geometry/contact.gd")
const Platform = preload("../level/platform.gd")
const Preset = preload("../preset.gd")
const Space = preload("../level/space.gd")
const Vectors = preload("../geometry/vectors.gd")

## Lets a slope of exactly the limit pass, whatever rounding did to its normal.
const COSINE_TOLERANCE := 1e-4
## A contact's normal that is this near to its face's, as a cosine, is the face's. The rest is the engine's rounding.
const ON_FACE := 1 - 1e-5
## How far behind an edge the face on top of it is looked for, in metres.
const EDGE_DEPTH := 0.002

var space: Space
var collider: Collider
## Of the capsule with its skin.
var radius: float
## From the lower sphere's centre to the upper one's, when the body is not ducked.
var standing_axis: float
var step_height: float
var snap_distance: float
## Rise over run at the slope limit.
var steepest_grade: float
## Ground can be walked on if its normal's y is at least this.
var walkable_cosine: float
## From the feet to the centre of the lower sphere.
var to_centre: Vector3
## A surface this near counts as touching, in metres.
var touch := 2 * Collider.SLOP


func _init(preset: Preset, world: Space) -> void:
	space = world
	radius = preset.body.radius + preset.body.skin
	step_height = preset.body.stepHeight
	snap_distance = preset.body.snapDistance
	steepest_grade = tan(deg_to_rad(preset.body.slopeLimit))
	walkable_cosine = cos(deg_to_rad(preset.body.slopeLimit)) - COSINE_TOLERANCE
	to_centre = Vector3.UP * radius
	standing_axis = maxf(0, preset.body.height - 2 * preset.body.radius)
	collider = Collider.new(space, radius, standing_axis)


## To be called whenever the space may have changed.
func forget(body: Body) -> void:
	collider.forget(body.feet)
	touch = 2 * collider.slop


## Lowers the top of the capsule by so many metres, for this body and for every trial of it.
func duck(body: Body, depth: float) -> void:
	body.duck_depth = depth
	collider.axis = maxf(0, standing_axis - depth)
	forget(body)


## Moves the body as far along a motion as it can go. Returns that share, or Collider.MISS.
func advance(body: Body, motion: Vector3) -> float:
	var base := body.feet + to_centre
	var share := collider.sweep(base, motion)
	body.feet = base + motion * minf(1, share) - to_centre
	return share


## Whether the capsule, swept down, meets a surface within a reach.
func has_surface_below(body: Body, reach: float) -> bool:
	return collider.sweep(body.feet + to_centre, Vector3.DOWN * (reach + touch)) != Collider.MISS


## Whether a sphere whose lowest point is a reach under the feet touches anything.
func overlaps_below(body: Body, sphere_radius: float, reach: float) -> bool:
	return not space.overlap(body.feet + Vector3.UP * (sphere_radius - reach), sphere_radius, 0, 0).is_empty()


## One contact for each surface that the body touches.
func touching(body: Body) -> Array[Contact]:
	return _surfaces(collider.near(body.feet + to_centre), touch)


## The same for each surface that is at most a gap from the body, in metres.
func within(body: Body, gap: float) -> Array[Contact]:
	return _surfaces(collider.around(body.feet + to_centre, gap), gap)


func overlaps(contacts: Array[Contact]) -> bool:
	for contact in contacts:
		if contact.separation < -collider.slop / 2:
			return true
	return false


## Fills in the face and the platform of a contact with ground, by a ray down on to it. An overlap tells neither.
func identify(contact: Contact) -> void:
	contact.face_normal = contact.normal
	if contact.normal == Vector3.UP and space.platforms.is_empty():
		return
	var inward := (contact.normal * Vectors.LEVEL).normalized() * -EDGE_DEPTH
	var face := space.raycast(contact.point + inward + to_centre / 4, -to_centre / 2)
	if face != null:
		contact.face_normal = face.normal
		contact.platform = face.platform
		if face.normal.dot(contact.normal) > ON_FACE:
			contact.normal = face.normal


## The moving solid that a contact with a wall belongs to, or null.
func platform_at(contact: Contact) -> Platform:
	if space.platforms.is_empty():
		return null
	var outward := contact.normal * (radius / 4)
	var face := space.raycast(contact.point + outward, -2 * outward)
	return face.platform if face != null else null


func _surfaces(near: Array[Contact], gap: float) -> Array[Contact]:
	var contacts: Array[Contact] = []
	for contact in near:
		if contact.separation <= gap:
			contacts.append(contact)
	for i in range(contacts.size() - 1 if contacts.size() > 1 else -1, -1, -1):
		if _is_ghost(contacts[i], contacts):
			contacts.remove_at(i)
	return contacts


## The neighbours of a touched triangle are nearly touched too, at their edges and with tilted normals. Their points
## lie in the plane of the real contact, where a second real contact's never could.
func _is_ghost(ghost: Contact, contacts: Array[Contact]) -> bool:
	for real in contacts:
		if real != ghost and real.separation <= ghost.separation:
			if (ghost.point - real.point).dot(real.normal) <= collider.slop / 2:
				return true
	return false


## The walkable ground straight under the lower sphere's centre, if it is at most a gap, in metres, from carrying the
## body.
func ground_under_axis(body: Body, gap: float) -> Contact:
	var centre := body.feet + to_centre
	var ground := space.raycast(centre, Vector3.DOWN * (gap + to_centre.y * (1 + steepest_grade)))
	if ground == null or ground.normal.y < walkable_cosine:
		return null
	return ground if centre.y - ground.point.y - to_centre.y / ground.normal.y <= gap else null
