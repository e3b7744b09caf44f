extends "../travel/move.gd"
## Holding jump while falling caps the fall, and steers at the glide's own speed.

const GlideWalk = preload("../walk/glide_walk.gd")
const Leap = preload("../state/move_states.gd").Leap

var _walk: GlideWalk


func _init(parts: MotorParts) -> void:
	super(parts)
	_walk = GlideWalk.new(parts.preset)


func react(state: State) -> void:
	state.moves.gliding = (
		_intent.jump_held
		and state.body.support == Body.Support.AIR
		and state.is_falling()
		and not state.moves.is_taken_over()
		and not state.moves.wall.sliding
		and state.moves.leap != Leap.ALOFT
	)


func amend(state: State, drive: Drive) -> float:
	if state.moves.gliding:
		drive.fall_cap = _parts.preset.glide.fallSpeed
		drive.walk = _walk
	return Drive.FOR_NOW
