extends "turn_model.gd"
## Follows the travel direction by the shorter way round, as a critically damped spring.

const CriticalDamper = preload("../../geometry/critical_damper.gd")

var _damper: CriticalDamper


func _init(preset: Preset) -> void:
	super(preset)
	_damper = CriticalDamper.new(2 / preset.turn.smoothTime, preset.is_exact)


func turn(state: State, _intent: Intent, report: TickReport) -> void:
	var offset := Vectors.wrap_degrees(state.facing - state.travel_yaw)
	var next := _damper.offset_after(offset, state.turn_rate, report.seconds)
	var passed_target := next * offset <= 0
	state.turn_rate = 0.0 if passed_target else _damper.rate_after(offset, state.turn_rate, report.seconds)
	state.facing = Vectors.wrap_degrees(state.travel_yaw + (0.0 if passed_target else next))
