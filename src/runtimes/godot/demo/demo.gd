extends Node3D
## Starts the character of an exported level in step with its moving solids, and respawns it after a fall or a crush.

const Character = preload("../footwork_character.gd")
const State = preload("../state.gd")

@export var character: Character
## The character has fallen off when its feet are under this height, in metres.
@export var fall_height := -10.0
## In metres a second. A respawn is at rest.
@export var start_velocity := Vector3.ZERO

var _spawn: Vector3
var _has_started := false
var _is_crushed := false


func _ready() -> void:
	if character.motor == null:
		set_physics_process(false)  # The character has said what is wrong with its preset.
		return
	_spawn = character.global_position
	character.crushed.connect(func() -> void: _is_crushed = true)
	process_physics_priority = character.process_physics_priority + 1
	_set_off(character.motor.state)
	# A moving solid takes its place in the step after it is set, so the character gives it a start of one tick.
	character.set_physics_process(false)


func _physics_process(_delta: float) -> void:
	if not _has_started:
		_has_started = true
		character.set_physics_process.call_deferred(true)
	elif _is_crushed or character.global_position.y < fall_height:
		respawn()


## Puts the character back where it started, at rest. As in the workbench, it keeps the way that it faces.
func respawn() -> void:
	character.teleport(_spawn)
	_is_crushed = false


func _set_off(state: State) -> void:
	if start_velocity != Vector3.ZERO:
		state.body.velocity = start_velocity
		state.velocity = Vector2(start_velocity.x, -start_velocity.z)
