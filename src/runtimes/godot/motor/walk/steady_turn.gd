extends "turn_model.gd"
## Turns toward the stick by the shorter way round at a steady rate, for as long as the stick is pushed.


func turn(state: State, intent: Intent, report: TickReport) -> void:
	if intent.is_moving():
		var most := _preset.turn.rate * report.seconds
		var left := Vectors.wrap_degrees(state.travel_yaw - state.facing)
		state.facing = Vectors.wrap_degrees(state.facing + clampf(left, -most, most))
