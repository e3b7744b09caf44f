extends "../level/space.gd"
## Answers the motor's questions from Godot's physics, whichever physics engine the project uses.

const SharpEdges = preload("sharp_edges.gd")
const SurfaceMarks = preload("surface_marks.gd")

## An Area3D with a BoxShape3D is a ladder or water when it is in one of these groups.
const LADDER_GROUP := &"footwork_ladder"
const WATER_GROUP := &"footwork_water"

const MAX_CONTACTS := 64
## A normal whose y is over this is that of a level face, and of no edge.
const LEVEL_FACE := 0.9999
## A normal whose y is under this is that of an upright face.
const UPRIGHT_FACE := 0.1
## A point this near to a surface is on it, in metres.
const ON_SURFACE := 0.002
const MAX_SURVEYED := 64
## Platforms and areas are noticed this far from the capsule's middle, beyond its height, in metres.
const SURVEY_MARGIN := 2.0
## The survey skips what it knows to stand still. It starts afresh when that list gets this long.
const MAX_SKIPPED := 256
## A game may mark a body that is being skipped, so each survey looks at so many of those again.
const RECHECKS := 8
## Ground within this many metres over or under a point is flush with it.
const FLUSH := 0.005
## So many plain bodies may be flush with one that has a surface.
const MAX_FLUSH := 4

var _is_jolt := str(ProjectSettings.get_setting("physics/3d/physics_engine")).containsn("jolt")
var _character: PhysicsBody3D
var _physics: PhysicsDirectSpaceState3D
var _overlap := PhysicsShapeQueryParameters3D.new()
var _ray := PhysicsRayQueryParameters3D.new()
var _ground_ray := PhysicsRayQueryParameters3D.new()
var _point := PhysicsShapeQueryParameters3D.new()
var _survey := PhysicsShapeQueryParameters3D.new()
## The character, and the bodies that it has collision exceptions with.
var _excluded: Array[RID] = []
var _skipped: Array[RID] = []
## The instance id of the node of each.
var _skipped_owners := PackedInt64Array()
var _next_recheck := 0
## The surfaces of the marked bodies that are near, by RID. A plain one is null.
var _surfaces := {}
## By radius and axis, since making a shape is slow.
var _capsules := {}
## By RID.
var _platforms := {}
## By their volumes' poses and sizes, since finding a ladder's wall takes many rays.
var _ladders := {}
## The ladders' volumes, with each stack of them joined into one.
var _stacks: Array[Volume] = []


func _init(character: PhysicsBody3D) -> void:
	_character = character
	_point.shape = _capsule(ON_SURFACE, 0)
	_survey.collide_with_areas = true


## Looks for the platforms, surfaces, ladders and waters around the character. To be called before each tick.
func survey(feet: Vector3, height: float, carrier: Platform, seconds: float) -> void:
	_follow_character()
	_survey.shape = _capsule(height + SURVEY_MARGIN, 0)
	_survey.transform = Transform3D(Basis.IDENTITY, feet + Vector3.UP * (height / 2))
	var known_platforms := _platforms
	_platforms = {}
	var known_surfaces := _surfaces
	_surfaces = {}
	has_surfaces = false
	_recheck_skipped()
	_stacks.clear()
	waters.clear()
	for found in _physics.intersect_shape(_survey, MAX_SURVEYED):
		var is_marked := SurfaceMarks.is_marked(found.collider)
		if is_marked and not _surfaces.has(found.rid):
			_add_surface(found.rid, found.collider, known_surfaces)
		if found.collider is AnimatableBody3D:
			_follow(found.rid, known_platforms, seconds)
		elif not is_marked and not (found.collider is Area3D and _add_volume(found.collider, found.shape)):
			_skip(found.rid, found.collider_id)
	if carrier != null:
		_keep_following(carrier, known_platforms, seconds)
	platforms.assign(_platforms.values())
	_fit_ladders()


func overlap(base: Vector3, radius: float, axis: float, margin: float) -> Array[Contact]:
	_overlap.shape = _capsule(radius + margin, axis)
	_overlap.transform = Transform3D(Basis.IDENTITY, base + Vector3.UP * (axis / 2))
	var pairs := _physics.collide_shape(_overlap, MAX_CONTACTS)
	var contacts: Array[Contact] = []
	for i in range(0, pairs.size(), 2):
		var contact := Contact.new()
		var way_out := pairs[i + 1] - pairs[i]
		contact.point = pairs[i + 1]
		contact.normal = way_out.normalized()
		contact.separation = margin - way_out.length()
		if contact.separation <= -radius or _refine(contact, base, radius, axis):
			contacts.append(contact)
	return contacts


## Where the capsule's straight side passes an upright triangle, Jolt may give a point of that triangle's plane that is
## far outside the triangle. The neighbour that is really touched gives a contact of its own.
func _is_on_a_surface(point: Vector3) -> bool:
	_point.transform = Transform3D(Basis.IDENTITY, point)
	return not _physics.intersect_shape(_point, 1).is_empty()


## The engine's nearest point is more exact than its depth, so the normal and the gap are worked out from that point.
## Returns whether the contact is real.
func _refine(contact: Contact, base: Vector3, radius: float, axis: float) -> bool:
	var on_axis := Vector3(base.x, clampf(contact.point.y, base.y, base.y + axis), base.z)
	if _is_jolt and contact.normal.y < LEVEL_FACE:
		var outward := contact.point.direction_to(on_axis) * SharpEdges.REACH
		var face := raycast(contact.point + outward / 2, -outward)
		if face != null:
			contact.point = SharpEdges.sharpen(contact.point, on_axis, face, raycast)
			on_axis.y = clampf(contact.point.y, base.y, base.y + axis)
		elif absf(contact.normal.y) < UPRIGHT_FACE and not _is_on_a_surface(contact.point):
			return false
	contact.normal = contact.point.direction_to(on_axis)
	contact.separation = contact.point.distance_to(on_axis) - radius
	return true


func raycast(origin: Vector3, reach: Vector3) -> Contact:
	_ray.from = origin
	_ray.to = origin + reach
	var found := _physics.intersect_ray(_ray)
	if found.is_empty():
		return null
	var contact := Contact.new()
	contact.point = found.position
	contact.normal = found.normal
	contact.face_normal = contact.normal
	contact.platform = _platforms.get(found.rid)
	return contact


func ground_at(point: Vector3) -> Contact:
	_ground_ray.from = point + Vector3.UP * FLUSH
	_ground_ray.to = point + Vector3.DOWN * FLUSH
	var passed := _excluded.duplicate()
	var ground: Contact = null
	for _body in MAX_FLUSH + 1:
		_ground_ray.exclude = passed
		var found := _physics.intersect_ray(_ground_ray)
		if found.is_empty():
			break
		ground = Contact.new()
		ground.point = found.position
		ground.normal = found.normal
		ground.surface = _surfaces.get(found.rid)
		if ground.surface != null:
			break
		passed.append(found.rid)
	return ground


func ignore(platform: Platform) -> void:
	var excluded := _excluded.duplicate()
	var rid: Variant = _platforms.find_key(platform)
	if rid != null:
		excluded.append(rid)
	_overlap.exclude = excluded


## The game may change the character's mask, its exceptions or even its world at any time.
func _follow_character() -> void:
	_physics = _character.get_world_3d().direct_space_state
	_overlap.collision_mask = _character.collision_mask
	_ray.collision_mask = _character.collision_mask
	_ground_ray.collision_mask = _character.collision_mask
	_point.collision_mask = _character.collision_mask
	var excluded: Array[RID] = [_character.get_rid()]
	for body in _character.get_collision_exceptions():
		if is_instance_valid(body):
			excluded.append(body.get_rid())
	if excluded != _excluded:
		_excluded = excluded
		_overlap.exclude = excluded
		_ray.exclude = excluded
		_point.exclude = excluded


func _skip(rid: RID, owner_id: int) -> void:
	if _skipped.size() == MAX_SKIPPED:
		_skipped.clear()
		_skipped_owners.clear()
	if not _skipped.has(rid):
		_skipped.append(rid)
		_skipped_owners.append(owner_id)
		_survey.exclude = _skipped


func _recheck_skipped() -> void:
	for _check in mini(RECHECKS, _skipped.size()):
		_next_recheck = (_next_recheck + 1) % _skipped.size()
		if SurfaceMarks.is_marked(instance_from_id(_skipped_owners[_next_recheck])):
			_skipped.remove_at(_next_recheck)
			_skipped_owners.remove_at(_next_recheck)
			_survey.exclude = _skipped


func _add_surface(rid: RID, body: Object, known: Dictionary) -> void:
	_surfaces[rid] = SurfaceMarks.read(body)
	has_surfaces = has_surfaces or _surfaces[rid] != null
	if not known.has(rid):
		for fault in SurfaceMarks.faults_of(body):
			push_warning("Footwork: %s %s" % [body, fault])


## The server's pose is the one that overlaps see. A synced body's node can be a tick away from it.
func _follow(rid: RID, known: Dictionary, seconds: float) -> void:
	if not _platforms.has(rid):
		var pose: Transform3D = PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM)
		var platform: Platform = known[rid] if known.has(rid) else Platform.new(pose)
		platform.follow(pose, seconds)
		platform.owner_id = PhysicsServer3D.body_get_object_instance_id(rid)
		_platforms[rid] = platform


## A locked rider can be far above its platform. One that has been freed stands still from then on.
func _keep_following(carrier: Platform, known: Dictionary, seconds: float) -> void:
	var rid: Variant = known.find_key(carrier)
	if rid != null and is_instance_id_valid(carrier.owner_id):
		_follow(rid, known, seconds)
	else:
		carrier.stop()


## Returns whether the area is one of ours.
func _add_volume(area: Area3D, shape_index: int) -> bool:
	var is_ladder := area.is_in_group(LADDER_GROUP)
	if not is_ladder and not area.is_in_group(WATER_GROUP):
		return false
	var shape_owner := area.shape_find_owner(shape_index)
	var box := area.shape_owner_get_shape(shape_owner, 0) as BoxShape3D
	if box == null:
		push_warning("Footwork ignores %s, because a ladder or water needs a BoxShape3D." % area.get_path())
		return false
	var pose := area.global_transform * area.shape_owner_get_transform(shape_owner)
	var volume := Volume.new(pose, box.size)
	if is_ladder:
		_stack(volume)
	else:
		waters.append(volume)
	return true


func _stack(piece: Volume) -> void:
	for i in range(_stacks.size() - 1, -1, -1):
		if _stacks[i].absorb(piece.pose, piece.half_size):
			piece = _stacks.pop_at(i)
	_stacks.append(piece)


func _fit_ladders() -> void:
	var known := _ladders
	_ladders = {}
	for volume in _stacks:
		var key := [volume.pose, volume.half_size]
		_ladders[key] = known[key] if known.has(key) else Ladder.new(volume, raycast)
	ladders.assign(_ladders.values())


## A capsule with no axis is a sphere.
func _capsule(radius: float, axis: float) -> Shape3D:
	var size := Vector2(radius, axis)
	if not _capsules.has(size):
		var shape: Shape3D = SphereShape3D.new() if axis == 0 else CapsuleShape3D.new()
		shape.set(&"radius", radius)
		shape.set(&"height", axis + 2 * radius)
		# Physics that runs on a thread of its own takes a shape in later, unless it is asked for it.
		PhysicsServer3D.shape_get_data(shape.get_rid())
		_capsules[size] = shape
	return _capsules[size]
