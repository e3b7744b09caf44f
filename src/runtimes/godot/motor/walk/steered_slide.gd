extends "approach_walk.gd"
## Rides steep ground at a speed set by its steepness, which the stick can change and steer.


func _init(preset: Preset) -> void:
	super(preset)
	handles_steep_ground = true


func integrate(stride: Stride, seconds: float) -> void:
	var downhill := (stride.normal * Vectors.LEVEL).normalized()
	var stick := (stride.direction * Vectors.LEVEL).normalized() * stride.stick_length
	var along := stick.dot(downhill)
	var way := (stick - downhill * along) * _preset.slide.sideControl
	way += downhill * (1 + _preset.slide.speedControl * along)
	var speed := way.length() * _preset.gravity.acceleration * rad_to_deg(acos(stride.normal.y)) / 90
	approach(stride, Vectors.lift(way, stride.normal).normalized() * speed, _preset.walk.acceleration, seconds)
