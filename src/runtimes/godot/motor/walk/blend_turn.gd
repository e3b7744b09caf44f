extends "turn_model.gd"
## Gives up a fixed share of the remaining turn in each moment, on the ground and with the stick well over.

## The smoothing is stated for one tick at this rate, in hertz.
const REFERENCE_RATE := 50.0
const STICK_THRESHOLD := 0.1


func turn(state: State, intent: Intent, report: TickReport) -> void:
	if report.seconds_on_ground > 0 and intent.stick_length > STICK_THRESHOLD:
		var kept := pow(_preset.turn.smoothing, REFERENCE_RATE * report.seconds_on_ground)
		var offset := Vectors.wrap_degrees(state.facing - state.travel_yaw)
		state.facing = Vectors.wrap_degrees(state.travel_yaw + kept * offset)
