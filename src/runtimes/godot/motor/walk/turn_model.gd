## A rule for which way the figure faces. This one faces where the player looks.

const Intent = preload("../state/intent.gd")
const Preset = preload("../../preset.gd")
const State = preload("../../state.gd")
const TickReport = preload("../state/tick_report.gd")
const Vectors = preload("../../geometry/vectors.gd")

var _preset: Preset


func _init(preset: Preset) -> void:
	_preset = preset


## Updates the facing for one tick.
func turn(state: State, intent: Intent, _report: TickReport) -> void:
	state.facing = Vectors.wrap_degrees(intent.look_yaw)
