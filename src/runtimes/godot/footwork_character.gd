extends CharacterBody3D
## Moves a Godot 4 body by a Footwork preset. The body's origin is at its feet, and it should not be rotated.

const Preset = preload("preset.gd")
const Motor = preload("motor.gd")
const Controls = preload("controls.gd")

## The capsule floats at least this far over the ground, where the motor holds it.
const LEAST_SKIN = 0.005

@export var preset: JSON
## A child that turns with the character, and dips with its legs.
@export var model: Node3D
## The stick is relative to this, usually the camera.
@export var view: Node3D
@export var reads_keyboard := true

var motor: Motor

var _controls := Controls.new()
var _radius: float
var _skin: float


func _ready() -> void:
	var settings := Preset.new(preset.data)
	_radius = settings.body.radius
	_skin = max(LEAST_SKIN, settings.body.skin)
	var collider := CollisionShape3D.new()
	var capsule := CapsuleShape3D.new()
	capsule.radius = _radius
	capsule.height = max(2 * _radius, settings.body.height)
	collider.shape = capsule
	collider.position.y = _skin + capsule.height / 2
	add_child(collider)
	floor_max_angle = deg_to_rad(settings.body.slopeLimit)
	floor_snap_length = 0
	motor = Motor.new(settings, 1.0 / Engine.physics_ticks_per_second)
	if not settings.is_exact and settings.timing.tickRate != Engine.physics_ticks_per_second:
		push_warning("This preset was tuned at %s Hz. Set the physics ticks to match." % settings.timing.tickRate)


## Sets the controls. A press that is let go before the next tick still counts.
func drive(stick: Vector2, jump: bool, sprint: bool) -> void:
	_controls.stick = stick
	_controls.jump_pressed = _controls.jump_pressed or (jump and not _controls.jump_held)
	_controls.jump_held = jump
	_controls.sprint = sprint


func _physics_process(delta: float) -> void:
	if reads_keyboard:
		var stick := Vector2(_key(KEY_D) - _key(KEY_A), _key(KEY_W) - _key(KEY_S))
		drive(stick, _key(KEY_SPACE) > 0, _key(KEY_SHIFT) > 0)
	_controls.yaw = rad_to_deg(view.global_rotation.y) if view else 0.0
	_tick_motor()
	_controls.jump_pressed = false

	var before := global_position
	velocity = Vector3(motor.state.travel.x, motor.state.rise, -motor.state.travel.y) / delta
	move_and_slide()
	var made := global_position - before
	motor.moved(Vector2(made.x, -made.z), made.y)

	if model:
		model.position.y = motor.body_offset()
		model.rotation.y = deg_to_rad(motor.state.facing)


## A test move stops short by a varying amount, so the gap is worked out from where it touched.
func _tick_motor() -> void:
	var hit := move_and_collide(Vector3.DOWN * motor.ground_search(), true)
	if hit == null:
		motor.tick(_controls, INF, Vector2.ZERO)
		return
	var normal := hit.get_normal()
	var gap := global_position.y + _radius * (1 - normal.y) - hit.get_position().y
	motor.tick(_controls, gap, Vector2(normal.x, -normal.z))


func _key(code: Key) -> float:
	return 1.0 if Input.is_physical_key_pressed(code) else 0.0
