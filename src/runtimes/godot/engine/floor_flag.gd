## Makes a body's is_on_floor() agree with the motor, so that animation code that asks it keeps working. Godot offers no
## way to set that flag but to move the body, so this makes a move that sets it, and then puts the body back.

const ANY_SLOPE := 89.0


## The foothold is a point of the ground, and the reach is how far over it the capsule may float, in metres.
static func set_to(body: CharacterBody3D, on_floor: bool, foothold: Vector3, reach: float) -> void:
	var position := body.global_position
	if on_floor:
		body.global_position = Vector3(foothold.x, maxf(foothold.y, position.y), foothold.z)
		body.floor_snap_length = reach
		body.floor_max_angle = deg_to_rad(ANY_SLOPE)
		body.apply_floor_snap()
		if not body.is_on_floor():
			# On a slope that runs up to a wall, a body over its foothold is in that wall.
			body.global_position = position
			body.apply_floor_snap()
	else:
		# To a floating body nothing is a floor.
		body.motion_mode = CharacterBody3D.MOTION_MODE_FLOATING
		body.velocity = Vector3.ZERO
		body.move_and_slide()
		body.motion_mode = CharacterBody3D.MOTION_MODE_GROUNDED
	body.global_position = position
