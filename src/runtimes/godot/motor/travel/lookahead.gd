## Finds the moment inside a span at which a move's surroundings change: a wall comes within reach, a roof ends, or the
## ground bends. Near ice, mud, a belt or a pad it also finds where the surface changes. No formula gives that moment in
## a level of any shape. So the span is rehearsed on a trial of the character, and halved until the moment is known.

const Body = preload("../../mover/body.gd")
const MotorParts = preload("motor_parts.gd")
const Moves = preload("moves.gd")
const State = preload("../../state.gd")
const Surface = preload("../../geometry/surface.gd")

## In seconds. Each halving costs a move through the engine's physics, so this is 20 times coarser than the workbench's.
## At the speed of a dash it is 4 mm.
const PRECISION := 2e-4
## Ice keeps an error in speed for seconds, so the edge of a surface is found more finely.
const SURFACE_PRECISION := 2e-5
## A belt can keep turning a walker back at its edge, so that there is no last crossing to find. After so many, the
## rest of a tick is played in spans of this share of it. The workbench can afford more and shorter ones.
const MAX_CROSSINGS := 2
const TREADING_SHARE := 1.0 / 16
## A long span is looked at every so many metres, or a fast body could pass a whole ledge unseen.
const LOOK_SPACING := 0.25
const MAX_LOOKS := 16
## Rough ground changes all the time. After so many cuts, the rest of a tick is played without looking.
const MAX_CUTS := 8
## Ground whose normal has turned by less than this, in radians, is the same ground.
const SAME_GROUND := 1e-3

var _parts: MotorParts
var _moves: Moves
## Takes a trial so many seconds on, and changes nothing else.
var _rehearse: Callable
var _trial := State.new()
var _cuts := 0
var _crossings := 0
## Whether the latest change that was seen was one of surface.
var _crossed := false


func _init(parts: MotorParts, moves: Moves, rehearse: Callable) -> void:
	_parts = parts
	_moves = moves
	_rehearse = rehearse


func start_tick() -> void:
	_cuts = 0
	_crossings = 0


## Seconds until just after the first change, or all of them if there is none.
func until_change(state: State, seconds: float) -> float:
	var body := state.body
	if _crossings == MAX_CROSSINGS and body.is_grounded():
		return minf(seconds, TREADING_SHARE * _parts.report.seconds)
	if not _are_moves_watching() and not (_parts.mover.hull.space.has_surfaces and body.is_grounded()):
		return seconds
	var looks := mini(MAX_LOOKS, 1 + int((body.velocity.length() + body.belt.length()) * seconds / LOOK_SPACING))
	for look in range(1, looks + 1):
		var time := seconds if look == looks else seconds * look / looks
		if _has_changed_after(state, time):
			var moment := _narrow(state, seconds * (look - 1) / looks, time)
			_crossings += int(_crossed)
			_cuts += int(not _crossed)
			return moment
	return seconds


func _are_moves_watching() -> bool:
	return _moves.drive.watching and _cuts < MAX_CUTS


func _narrow(state: State, before: float, after: float) -> float:
	while after - before > (SURFACE_PRECISION if _crossed else PRECISION):
		var middle := (before + after) / 2
		if _has_changed_after(state, middle):
			after = middle
		else:
			before = middle
	return after


func _has_changed_after(state: State, seconds: float) -> bool:
	_trial.become_trial_of(state)
	_rehearse.call(_trial, seconds)
	var crosses := state.body.is_grounded() and not Surface.are_alike(_trial.body.surface, state.body.surface)
	var changed := crosses or (_are_moves_watching() and _concerns_moves(state.body))
	if changed:
		_crossed = crosses
	return changed


func _concerns_moves(body: Body) -> bool:
	var same_ground := (
		_trial.body.is_grounded() and _trial.body.ground_normal.distance_to(body.ground_normal) <= SAME_GROUND
	)
	return (body.is_grounded() and not same_ground) or _moves.would_react(_trial)
