## What carries the body over the feet. These legs have no give, so the body moves with the feet.

const LegState = preload("../state/leg_state.gd")
const Preset = preload("../../preset.gd")
const State = preload("../../state.gd")
const TickReport = preload("../state/tick_report.gd")

## The depth at rest, in metres.
var standing_depth := 0.0

var _report: TickReport


func _init(_preset: Preset, report: TickReport) -> void:
	_report = report


## Fits a state that was made under other settings to these legs.
func adopt(state: State) -> void:
	state.legs.settle(0)
	if state.is_on_legs():
		state.phase = State.Phase.NONE
		state.jump.jumping = false


## Bears the body exactly, for some seconds or until it lifts off, and returns the time used.
func bear(_state: State, seconds: float) -> float:
	_report.elapsed += seconds
	return seconds


## Bears the body for one engine-style tick. A depth below 0 is then the rise left over for the feet.
func step(_state: State, _seconds: float, _skip_forces: bool) -> void:
	pass


## Takes a landing at a speed, with so many metres of the tick's descent still to go.
func absorb(_state: State, _speed: float, _fall: float) -> void:
	pass


## Lets the body follow a step that moved the feet up at once.
func cushion(_state: State, _rise: float) -> void:
	pass


## Advances that following, and the end of a landing, by one tick.
func relax(state: State) -> void:
	if state.phase == State.Phase.LAND:
		state.phase = State.Phase.NONE
