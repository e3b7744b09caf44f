@tool
## Splits a transform into the position and rotation that a level can state, and a stretch that it cannot.

const DECIMALS := 5
## The least size that a level may give, in metres.
const LEAST_LENGTH := 1e-4
## A stretch with less shear than this, for each unit of its scale, keeps right angles.
const SHEAR_TOLERANCE := 1e-5
## An X axis with less than this across Z lies along Z, so a turn about Z adds nothing to one about X.
const ALONG_Z := 1e-6

## The scale, shear and mirroring that come before the rotation.
var stretch: Basis

var _position: Vector3
var _turn: Basis


func _init(pose: Transform3D) -> void:
	_position = pose.origin
	_turn = pose.basis.orthonormalized()
	if _turn.determinant() < 0:
		_turn.x = -_turn.x
	stretch = _turn.transposed() * pose.basis


## Whether a box is still a box.
func keeps_right_angles() -> bool:
	var y := stretch.y.normalized()
	var z := stretch.z.normalized()
	return Vector3(y.x, z.x, z.y).length() < SHEAR_TOLERANCE


## Returns the entry, with its position and any rotation added.
func add_to(entry: Dictionary) -> Dictionary:
	entry["position"] = numbers(_position)
	var rotation := _degrees()
	if rotation.any(func(angle: float) -> bool: return angle != 0):
		entry["rotation"] = rotation
	return entry


## About X, then Y, then Z. Basis.get_euler loses too much near a quarter turn about Y, which levels are full of.
func _degrees() -> Array[float]:
	var across := Vector2(_turn.x.x, _turn.x.y)
	var z := atan(across.y / across.x) if across.length() > ALONG_Z else 0.0
	var rest := Basis(Vector3.BACK, -z) * _turn
	var x := atan2(-rest.z.y, rest.y.y)
	var y := atan2(-rest.x.z, rest.x.x)
	return [rounded(rad_to_deg(x)), rounded(rad_to_deg(y)), rounded(rad_to_deg(z))]


static func lengths(size: Vector3) -> Array[float]:
	return numbers(size.abs().max(Vector3.ONE * LEAST_LENGTH))


static func numbers(vector: Vector3) -> Array[float]:
	return [rounded(vector.x), rounded(vector.y), rounded(vector.z)]


## Adding zero turns -0 into 0.
static func rounded(value: float) -> float:
	return roundf(value * 10.0 ** DECIMALS) / 10.0 ** DECIMALS + 0.0
