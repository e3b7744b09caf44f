## The modes and moves that a motor can have, in order of priority. A move that is off is never made, so it costs no
## time and cannot change a run.

const Climb = preload("climb.gd")
const Dash = preload("dash.gd")
const Duck = preload("duck.gd")
const ExactIntegrator = preload("../travel/exact_integrator.gd")
const Glide = preload("glide.gd")
const LedgeGrab = preload("ledge_grab.gd")
const Mode = preload("../travel/mode.gd")
const MotorParts = preload("../travel/motor_parts.gd")
const Move = preload("../travel/move.gd")
const Moves = preload("../travel/moves.gd")
const SteppedIntegrator = preload("../travel/stepped_integrator.gd")
const Swim = preload("swim.gd")
const WallJump = preload("wall_jump.gd")
const WallSlide = preload("wall_slide.gd")


## The modes, and last of them the integrator with the moves that are on.
static func build(parts: MotorParts) -> Array[Mode]:
	var moves := Moves.new(parts, _moves_on(parts))
	var integrator: Mode = (ExactIntegrator if parts.preset.is_exact else SteppedIntegrator).new(parts, moves)
	return [Climb.new(parts), Swim.new(parts), integrator]


static func _moves_on(parts: MotorParts) -> Array[Move]:
	var preset := parts.preset
	var switches := {
		LedgeGrab: preset.ledge.reach,
		Dash: preset.dash.distance,
		WallJump: preset.wall.jumpHeight,
		WallSlide: preset.wall.slideSpeed,
		Duck: preset.duck.height,
		Glide: preset.glide.fallSpeed,
	}
	var moves: Array[Move] = []
	for move: GDScript in switches:
		if switches[move] > 0:
			moves.append(move.new(parts))
	return moves
