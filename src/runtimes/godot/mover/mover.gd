## Moves a capsule through a space: sliding, stepping, snapping and finding the ground.

const AirMove = preload("air_move.gd")
const Body = preload("body.gd")
const GroundFinder = preload("ground_finder.gd")
const GroundMove = preload("ground_move.gd")
const Hull = preload("hull.gd")
const MoveReport = preload("move_report.gd")
const PlatformMove = preload("platform_move.gd")
const Preset = preload("../preset.gd")
const Senses = preload("senses.gd")
const Space = preload("../level/space.gd")
const TreadFinder = preload("tread_finder.gd")
const Vectors = preload("../geometry/vectors.gd")

var hull: Hull
var ground: GroundFinder
var platforms: PlatformMove
var senses: Senses

var _ground_move: GroundMove
var _air_move: AirMove
var _report := MoveReport.new()


func _init(preset: Preset, space: Space) -> void:
	hull = Hull.new(preset, space)
	var treads := TreadFinder.new(hull)
	ground = GroundFinder.new(hull, treads)
	_ground_move = GroundMove.new(hull, treads, ground)
	_air_move = AirMove.new(hull, ground)
	platforms = PlatformMove.new(hull, _ground_move)
	senses = Senses.new(hull)


## Moves a body that has just been put somewhere out of anything that it overlaps, and finds what holds it.
func place(body: Body) -> void:
	hull.forget(body)
	body.foothold = body.feet
	if not ground.stand_on_contact(body):
		ground.slide_or_fall(body)


## Walks a grounded body, as seen from above, and turns its velocity along the ground that it reaches. A long walk is
## cut into strides, so that a fast body meets every stair as a slow one does.
func walk(body: Body, travel: Vector3) -> MoveReport:
	_report.clear()
	var level := travel * Vectors.LEVEL
	var strides := maxi(1, ceili(level.length() / hull.radius))
	for _stride in strides:
		if body.is_grounded():
			_ground_move.stride(body, level / strides, _report)
		else:
			_air_move.fly(body, level / strides, false, _report)
			deflect(body)
	return _report


## Flies a body, stopping early at a ceiling if it is rising and on ground if it is not. The velocity is left alone,
## since only the caller knows what it was at that moment.
func fly(body: Body, travel: Vector3, rising: bool) -> MoveReport:
	_report.clear()
	_air_move.fly(body, travel, rising, _report)
	return _report


## Takes from the body's velocity what the walls and the ceiling of the latest flight stop.
func deflect(body: Body) -> void:
	body.velocity = _air_move.deflect(body.velocity)
	if _report.hit_ceiling:
		body.velocity.y = minf(0, body.velocity.y)
