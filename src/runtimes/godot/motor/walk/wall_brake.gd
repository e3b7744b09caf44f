## Keeps running into a wall from turning into running along it, if the preset asks for that.

const Body = preload("../../mover/body.gd")
const Preset = preload("../../preset.gd")
const State = preload("../../state.gd")
const Vectors = preload("../../geometry/vectors.gd")
const Walk = preload("walk.gd")

## The stepped rule brakes less at higher tick rates. The exact one always brakes as it does with this tick.
const REFERENCE_TICK := 1.0 / 50
## Braking and walking act in turn, so while both are at work an exact span has to be this short.
const BRAKING_SPAN := 1.0 / 120
## The workbench can afford shorter spans, in which the braking takes effect sooner.
const WORKBENCH_SPAN := 1.0 / 600
## Slower than this into a wall, in metres a second, a body was leaning on it already.
const LEANING_SPEED := 0.01

## How much less far those shorter spans would have taken the body. It comes off the next move.
var overrun := Vector3.ZERO

var _preset: Preset
var _walk: Walk


func _init(preset: Preset, walk: Walk) -> void:
	_preset = preset
	_walk = walk


## After a move: if it met a wall, keeps only as much of the velocity as went where it was meant to.
## Before is the velocity that the body had until the wall took its part.
func apply(state: State, met_wall: bool, before: Vector3, made: Vector3, intended: Vector3, seconds: float) -> void:
	overrun = Vector3.ZERO
	state.wall_braked = met_wall and _preset.walk.wallBraking
	if state.wall_braked and (intended * Vectors.LEVEL).length_squared() >= Vectors.NEGLIGIBLE_SQUARED:
		_brake(state.body, before * Vectors.LEVEL, made * Vectors.LEVEL, intended * Vectors.LEVEL, seconds)


func _brake(body: Body, before: Vector3, made: Vector3, intended: Vector3, seconds: float) -> void:
	var level := body.velocity * Vectors.LEVEL
	if _preset.is_exact:
		level *= _exact_share(level, before - level, seconds)
	else:
		level = made * (clampf(made.dot(intended) / intended.length_squared(), 0, 1) / seconds)
	level.y = body.velocity.y
	body.velocity = Vectors.lift(level, body.ground_normal) if body.is_grounded() else level


## The share is the squared cosine between the velocity and the wall. An impact pays it once. A body that leans on the
## wall with acceleration a lost a t of its velocity, and pays it for each reference tick that passed. The Java motor
## reads that from the lost travel, which is too short here for a position in single precision.
func _exact_share(velocity: Vector3, lost: Vector3, seconds: float) -> float:
	var along := velocity.length()
	var speed := lost.length()
	if along == 0 or speed == 0:
		return 1
	var impact := _walk.start_velocity.dot(lost) / speed
	var into := impact if impact > LEANING_SPEED else speed / seconds * REFERENCE_TICK
	var share := along * along / (along * along + into * into)
	if impact > LEANING_SPEED:
		return share
	var paid := (1 - share) * minf(1, seconds / REFERENCE_TICK)
	overrun = velocity * (paid * maxf(0, seconds - WORKBENCH_SPAN) / 2)
	return 1 - paid
