extends Node3D
## A part of the ready-made figure, which squats when the character ducks. Your own is left to its animation.

const Character = preload("../footwork_character.gd")

@export var character: Character

@onready var _standing := transform


func _physics_process(_delta: float) -> void:
	transform = _standing.scaled(Vector3(1, character.height_share(), 1))
