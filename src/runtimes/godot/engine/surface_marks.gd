@tool
## Reads the marks that make a body ice, mud, a belt or a pad. They are metadata on the node that collides, which may
## also be a CSG shape or a GridMap. A StaticBody3D's constant linear velocity is a belt too.

const Surface = preload("../geometry/surface.gd")

const TRACTION := &"footwork_traction"
const SPEED_FACTOR := &"footwork_speed_factor"
const BELT := &"footwork_belt"
const LAUNCH := &"footwork_launch"
## The range of the two factors, as in a level file.
const LEAST_FACTOR := 0.01
const GREATEST_FACTOR := 10.0


## Whether it has any mark, even one that leaves it plain.
static func is_marked(node: Object) -> bool:
	if node == null or node is Area3D:
		return false
	return (
		node.has_meta(TRACTION)
		or node.has_meta(SPEED_FACTOR)
		or node.has_meta(BELT)
		or node.has_meta(LAUNCH)
		or _constant_velocity(node) != Vector3.ZERO
	)


## The node's surface, or null if it is plain. A mark of the wrong kind is left out.
static func read(node: Object) -> Surface:
	var surface := Surface.new()
	surface.traction = _factor(node, TRACTION)
	surface.speed_factor = _factor(node, SPEED_FACTOR)
	surface.belt = _velocity(node, BELT) + _constant_velocity(node)
	surface.launch = _velocity(node, LAUNCH)
	return null if surface.is_plain() else surface


## What is wrong with the node's marks. Each is the rest of a sentence that starts with the node's name.
static func faults_of(node: Object) -> PackedStringArray:
	var faults := PackedStringArray()
	for key: StringName in [TRACTION, SPEED_FACTOR]:
		if not _is_factor(node.get_meta(key, 1)):
			var legal := "a number from %s to %d" % [LEAST_FACTOR, GREATEST_FACTOR]
			faults.append("has a %s that is left out. Make it %s." % [key, legal])
	for key: StringName in [BELT, LAUNCH]:
		if not _is_velocity(node.get_meta(key, Vector3.ZERO)):
			faults.append("has a %s that is left out. Make it a Vector3." % key)
	return faults


static func _factor(node: Object, key: StringName) -> float:
	var value: Variant = node.get_meta(key, 1)
	return value if _is_factor(value) else 1.0


static func _velocity(node: Object, key: StringName) -> Vector3:
	var value: Variant = node.get_meta(key, Vector3.ZERO)
	return value if _is_velocity(value) else Vector3.ZERO


static func _constant_velocity(node: Object) -> Vector3:
	return (node as StaticBody3D).constant_linear_velocity if node is StaticBody3D else Vector3.ZERO


static func _is_factor(value: Variant) -> bool:
	return (value is float or value is int) and value >= LEAST_FACTOR and value <= GREATEST_FACTOR


static func _is_velocity(value: Variant) -> bool:
	return value is Vector3 and (value as Vector3).is_finite()
