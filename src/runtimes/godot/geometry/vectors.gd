## The few operations on vectors and angles that Godot lacks. Up is always +Y.

## Keeps the level part of a vector when it is multiplied by this.
const LEVEL := Vector3(1, 0, 1)
## Below this squared length a vector has no usable direction.
const NEGLIGIBLE_SQUARED := 1e-14


## Moves a vector up or down into the plane of a normal, so that it looks the same from above.
static func lift(vector: Vector3, normal: Vector3) -> Vector3:
	vector.y -= vector.dot(normal) / normal.y
	return vector


## The level unit vector that is so many degrees to the left of -Z.
static func at_yaw(degrees: float) -> Vector3:
	var radians := deg_to_rad(degrees)
	return Vector3(-sin(radians), 0, -cos(radians))


## How many degrees a direction is to the left of -Z.
static func yaw_of(direction: Vector3) -> float:
	return rad_to_deg(atan2(-direction.x, -direction.z))


## The same angle, between -180 and 180 degrees. A half turn keeps its sign, which decides the way of an about-face.
static func wrap_degrees(degrees: float) -> float:
	return degrees if absf(degrees) <= 180 else degrees - 360 * roundf(degrees / 360)
