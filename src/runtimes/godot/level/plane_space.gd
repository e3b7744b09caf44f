extends "space.gd"
## A world of one plane, for a game that finds the ground and moves the body by itself.

var ground := Plane(Vector3.UP, -INF)


func overlap(base: Vector3, radius: float, _axis: float, margin: float) -> Array[Contact]:
	var separation := ground.distance_to(base) - radius
	if separation > margin:
		return []
	return [_contact_at(ground.project(base), separation)]


func raycast(origin: Vector3, reach: Vector3) -> Contact:
	var point: Variant = ground.intersects_segment(origin, origin + reach) if is_finite(ground.d) else null
	return null if point == null else _contact_at(point, 0)


func _contact_at(point: Vector3, separation: float) -> Contact:
	var contact := Contact.new()
	contact.point = point
	contact.normal = ground.normal
	contact.face_normal = ground.normal
	contact.separation = separation
	return contact
