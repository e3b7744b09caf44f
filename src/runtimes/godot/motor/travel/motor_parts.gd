## The rules that one preset selects, wired to one space. They hold scratch space and no state.

const CrouchJump = preload("../jump/crouch_jump.gd")
const Flight = preload("../jump/flight.gd")
const GroundCheck = preload("../jump/ground_check.gd")
const ImpulseJump = preload("../jump/impulse_jump.gd")
const Intent = preload("../state/intent.gd")
const JumpModel = preload("../jump/jump_model.gd")
const JumpRules = preload("../jump/jump_rules.gd")
const Legs = preload("../jump/legs.gd")
const Mover = preload("../../mover/mover.gd")
const Pads = preload("pads.gd")
const Platforms = preload("platforms.gd")
const Preset = preload("../../preset.gd")
const Space = preload("../../level/space.gd")
const SpringLegs = preload("../jump/spring_legs.gd")
const TickReport = preload("../state/tick_report.gd")
const Transfer = preload("transfer.gd")
const Transitions = preload("transitions.gd")
const Travel = preload("travel.gd")
const Walk = preload("../walk/walk.gd")
const WallBrake = preload("../walk/wall_brake.gd")

var preset: Preset
var report := TickReport.new()
var mover: Mover
var intent: Intent
var ground_check: GroundCheck
var walk: Walk
var legs: Legs
var rules: JumpRules
var flight: Flight
var transfer: Transfer
var pads: Pads
var transitions: Transitions
var travel: Travel
var platforms: Platforms


func _init(settings: Preset, space: Space, tick_seconds: float) -> void:
	preset = settings
	report.seconds = tick_seconds
	var jump: JumpModel = (CrouchJump if preset.crouches else ImpulseJump).new(preset, tick_seconds)
	mover = Mover.new(preset, space)
	intent = Intent.new(preset)
	ground_check = GroundCheck.new(preset, mover.hull)
	walk = Walk.new(preset, intent)
	legs = SpringLegs.new(preset, report) if preset.is_sprung else Legs.new(preset, report)
	rules = JumpRules.new(preset, jump, report)
	flight = Flight.new(preset)
	transfer = Transfer.new(preset, mover.platforms, report)
	pads = Pads.new(transfer)
	transitions = Transitions.new(preset, jump, legs, transfer, pads, report)
	travel = Travel.new(mover, WallBrake.new(preset, walk), legs, flight, transitions, transfer)
	platforms = Platforms.new(mover, transfer, transitions, report)


## How long a timed move really lasts. With stepped integration that is a whole number of ticks, at least one. A tie
## goes to the even number, as in the workbench.
func playable(seconds: float) -> float:
	if preset.is_exact:
		return seconds
	var ticks := seconds / report.seconds
	return maxf(1, 2 * roundf(ticks / 2) if fmod(ticks, 1) == 0.5 else roundf(ticks)) * report.seconds
