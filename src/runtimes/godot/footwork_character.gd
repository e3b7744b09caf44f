class_name FootworkCharacter
extends CharacterBody3D
## Moves a character by a Footwork preset, as the workbench does. The body's origin is at its feet.
##
## It adds its own capsule, and collides with whatever its collision mask holds. Any [AnimatableBody3D] is a platform.
## An [Area3D] with a [BoxShape3D] is a ladder in the group "footwork_ladder", and water in the group "footwork_water".
## The metadata "footwork_traction", "footwork_speed_factor", "footwork_belt" and "footwork_launch" make a body ice,
## mud, a belt or a pad. A [member StaticBody3D.constant_linear_velocity] is a belt too.

## A jump has left the ground, or has begun in the air, on a ladder or in water.
signal jumped
## The feet have met ground, coming down at so many metres a second.
signal landed(speed: float)
## The feet have left walkable ground, by a jump, off an edge, or for a ladder or water.
signal left_ground
## A platform has left no room for the character. What happens then is for the game to decide.
signal crushed
## A move has begun or ended. See [member current_move].
signal move_changed(move: MoveKind)
## A changed preset has been taken up while the game runs.
signal retuned

## Which way a model looks in its own space. Imported models look along +Z. AUTO takes that for granted, unless the
## model is a wrapper whose child has been turned round.
enum ModelFront { AUTO, PLUS_Z, MINUS_Z }


const Controls = preload("controls.gd")
const FloorFlag = preload("engine/floor_flag.gd")
const InputActions = preload("engine/input_actions.gd")
const LiveLink = preload("engine/live_link.gd")
const ModelPose = preload("engine/model_pose.gd")
const Motor = preload("motor.gd")
const MoveKind = preload("motor/state/move_states.gd").MoveKind
const PhysicsSpace = preload("engine/physics_space.gd")
const Preset = preload("preset.gd")
const Recorder = preload("engine/recorder.gd")

## The capsule that others collide with floats at least this far over the ground, in metres.
const LEAST_SKIN := 0.005
## What is shown of a duck follows the capsule at this many metres a second.
const SHOWN_DUCK_SPEED := 8.0

@export var preset: JSON
## A child that turns with the character, and dips with its legs.
@export var model: Node3D
@export var model_front := ModelFront.AUTO
## The stick is relative to this, which is usually the camera.
@export var view: Node3D
## Whether the footwork_ actions of the InputMap drive it, from the keyboard or a gamepad. If not, call [method drive].
@export var reads_keyboard := true

var motor: Motor
## The preset's values.
var settings: Preset
## Records play for the workbench. In a debug build, F9 starts and stops it.
var recorder := Recorder.new()
## Whether the feet are on ground that can be walked on. [method CharacterBody3D.is_on_floor] says the same.
var grounded: bool:
	get:
		return motor != null and motor.state.grounded
## The move that the character is making, for an animation to follow.
var current_move := MoveKind.NONE
## Metres by which ducking has lowered the head. The capsule changes at once, and this follows, for an eye or a model.
var duck_depth := 0.0

var _controls := Controls.new()
var _space := PhysicsSpace.new(self)
var _collider := CollisionShape3D.new()
## How far the collider is ducked.
var _collider_duck := 0.0
var _live_link: LiveLink
var _model_pose: ModelPose
## Where this script last put the body. If it is anywhere else, the game has moved it.
var _last_position := Vector3.INF


func _ready() -> void:
	add_child(_collider)
	var read := Preset.new(preset.data) if preset != null else null
	if read == null or not read.problem.is_empty():
		var cause := "Drag preset.json on to its Preset field." if read == null else read.problem
		push_error("Footwork: %s has no preset that it can use. %s" % [get_path(), cause])
		set_physics_process(false)
		return
	motor = Motor.new(read, _nominal_tick(), _space)
	motor.state.facing = rad_to_deg(global_rotation.y)
	motor.state.travel_yaw = motor.state.facing
	_fit_to(read)
	_find_first_ground()
	InputActions.add_missing()
	if OS.is_debug_build() and not preset.resource_path.is_empty():
		_live_link = LiveLink.new(preset.resource_path)
		recorder.folder = preset.resource_path.get_base_dir().path_join(Recorder.FOLDER)


func _exit_tree() -> void:
	recorder.stop()


## Sets the controls. The stick's x is to the right and its y forward. A press that is let go before the next tick
## still counts.
func drive(stick: Vector2, jump: bool, sprint: bool, dash := false, duck := false) -> void:
	_controls.stick = stick
	_controls.jump_pressed = _controls.jump_pressed or (jump and not _controls.jump_held)
	_controls.dash_pressed = _controls.dash_pressed or (dash and not _controls.dash_held)
	_controls.duck_pressed = _controls.duck_pressed or (duck and not _controls.duck_held)
	_controls.jump_held = jump
	_controls.dash_held = dash
	_controls.duck_held = duck
	_controls.sprint = sprint


## Puts the feet somewhere else, at rest, as a respawn does. Setting the position instead keeps the velocity.
func teleport(feet: Vector3) -> void:
	global_position = feet
	reset_physics_interpolation()
	_last_position = Vector3.INF
	if motor != null:
		motor.state.settle()


## The share of its standing height that the body is shown with: 1, or less while it ducks.
func height_share() -> float:
	return 1 - duck_depth / settings.body.height if settings != null else 1.0


func _physics_process(delta: float) -> void:
	if motor == null or delta <= 0:
		return
	_take_up_changed_preset()
	_read_controls()
	var state := motor.state
	var from := global_position
	_look_around(delta)
	var was_grounded := state.grounded
	recorder.before_tick(state, _controls)
	motor.report.seconds = delta
	motor.advance(_controls)
	_controls.forget_presses()
	recorder.after_tick(state, delta)
	_follow_motor(from, delta)
	_announce(was_grounded)


## A platform underfoot has to be known before it first moves. Ground may also join the scene later, so a
## character that finds none looks again in its first tick. So does one whose physics is on another thread.
func _find_first_ground() -> void:
	if not ProjectSettings.get_setting("physics/3d/run_on_separate_thread"):
		_look_around(_nominal_tick())
	if not grounded:
		_last_position = Vector3.INF


## Finds what is near, and follows the body if the game has moved it.
func _look_around(delta: float) -> void:
	_space.survey(global_position, settings.body.height, motor.state.ride.carrier, delta)
	if global_position != _last_position:
		motor.place(global_position)
		_last_position = global_position


func _take_up_changed_preset() -> void:
	var changed: Preset = _live_link.poll() if _live_link != null else null
	if changed != null:
		motor.retune(changed, _nominal_tick())
		_fit_to(changed)
		retuned.emit()


func _fit_to(read: Preset) -> void:
	settings = read
	_fit_collider()
	if not read.is_exact and absf(read.timing.tickRate * _nominal_tick() - 1) > 0.01:
		push_warning("Footwork: this preset was tuned at %s Hz. Set the physics ticks to match." % read.timing.tickRate)


func _fit_collider() -> void:
	_collider_duck = motor.state.body.duck_depth
	var capsule := CapsuleShape3D.new()
	capsule.radius = settings.body.radius
	capsule.height = maxf(2 * settings.body.radius, settings.body.height - _collider_duck)
	_collider.shape = capsule
	_collider.position.y = maxf(LEAST_SKIN, settings.body.skin) + capsule.height / 2


func _read_controls() -> void:
	if reads_keyboard:
		drive(
			InputActions.stick(),
			Input.is_action_pressed(InputActions.JUMP),
			Input.is_action_pressed(InputActions.SPRINT),
			Input.is_action_pressed(InputActions.DASH),
			Input.is_action_pressed(InputActions.DUCK)
		)
		_controls.jump_pressed = _controls.jump_pressed or Input.is_action_just_pressed(InputActions.JUMP)
		_controls.dash_pressed = _controls.dash_pressed or Input.is_action_just_pressed(InputActions.DASH)
		_controls.duck_pressed = _controls.duck_pressed or Input.is_action_just_pressed(InputActions.DUCK)
		if _live_link != null and Input.is_action_just_pressed(InputActions.RECORD):
			recorder.toggle()
	var look := view.global_rotation_degrees if view != null else Vector3.ZERO
	_controls.yaw = look.y
	_controls.pitch = -look.x


func _follow_motor(from: Vector3, delta: float) -> void:
	var state := motor.state
	global_position = state.body.feet
	if _collider_duck != state.body.duck_depth:
		_fit_collider()
	duck_depth = move_toward(duck_depth, _collider_duck, SHOWN_DUCK_SPEED * delta)
	if is_on_floor() != state.grounded:
		FloorFlag.set_to(self, state.grounded, state.body.foothold, settings.body.skin + settings.body.radius)
	_last_position = global_position
	velocity = (state.body.feet - from) / delta
	if model != null:
		if _model_pose == null or _model_pose.model != model:
			_model_pose = ModelPose.new(model, _is_model_facing_plus_z())
		_model_pose.show(state.facing - global_rotation_degrees.y, state.body_offset())


func _is_model_facing_plus_z() -> bool:
	return model_front == ModelFront.PLUS_Z or (model_front == ModelFront.AUTO and not ModelPose.wraps_a_turn(model))


func _announce(was_grounded: bool) -> void:
	var report := motor.report
	var move_before := current_move
	current_move = motor.state.moves.current()
	if report.landed:
		landed.emit(report.landing_speed)
	if (was_grounded or report.landed) and not grounded:
		left_ground.emit()
	if report.jumped:
		jumped.emit()
	if current_move != move_before:
		move_changed.emit(current_move)
	if report.crushed:
		crushed.emit()


static func _nominal_tick() -> float:
	return 1.0 / Engine.physics_ticks_per_second
