## A rule that turns the stick into velocity. It comes in two forms, one for each kind of integration.

const Preset = preload("../../preset.gd")
const Stride = preload("stride.gd")
const Vectors = preload("../../geometry/vectors.gd")

## Whether the rule itself says what happens on steep ground.
var handles_steep_ground := false
## Whether a change of slope in a stepped tick leaves the level velocity as it is, and not the speed.
var keeps_level_velocity := false
## Whether a stepped flight that rises by its mean velocity also crosses by it, and not by the new one.
var flies_by_mean_velocity := false

var _preset: Preset


func _init(preset: Preset) -> void:
	_preset = preset


## Changes the velocity once, for a whole tick, as an engine's script does.
func step(stride: Stride, seconds: float) -> void:
	integrate(stride, seconds)


## Changes the velocity and sets the travel as the same rule would with infinitely short ticks.
func integrate(stride: Stride, seconds: float) -> void:
	stride.travel = stride.velocity * seconds
