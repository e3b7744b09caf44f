## How a granted jump gets its speed.

const LegState = preload("../state/leg_state.gd")
const Preset = preload("../../preset.gd")
const State = preload("../../state.gd")

## Whether the speed comes on the press. Otherwise the feet must really be down, whatever the ground check says.
var is_instant := true

var _preset: Preset


func _init(preset: Preset, _tick_seconds: float) -> void:
	_preset = preset


## Starts a jump with the feet on the ground. The legs then carry it to lift-off.
func start(_state: State) -> void:
	pass


## The launch speed of a jump that is granted with nothing to push against: in coyote time, or sliding.
func speed_without_footing(_state: State) -> float:
	return 0


## Has the last word on the legs' state at the lift-off of a jump.
func lift_off(_legs: LegState) -> void:
	pass
