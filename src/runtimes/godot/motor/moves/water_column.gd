## The water along a body's axis. Volumes that touch, or nearly do, are one body of water.

const Volume = preload("../../level/volume.gd")

## Water closes a gap of this many metres between two volumes.
const SEAM := 0.1
const EMPTY := Vector2(INF, -INF)

## From x to y metres over the feet, like every stretch here.
var _water := EMPTY
var _height: float


## Finds the water that the body is in, and follows it over seams for one body's height each way.
func find(waters: Array[Volume], feet: Vector3, height: float) -> void:
	_height = height
	var window := Vector2(0, height)
	while _gather(waters, feet, window):
		var wider := _cover(window, Vector2(maxf(-height, _water.x - SEAM), minf(2 * height, _water.y + SEAM)))
		if wider == window or waters.size() == 1:
			return
		window = wider


## Metres from the feet up to the surface.
func surface() -> float:
	return _water.y


## The share of the body that would be under water if it were so many metres higher.
func submerged(rise: float) -> float:
	return maxf(0, minf(_water.y, rise + _height) - maxf(_water.x, rise)) / _height


## Joins the volumes that reach into a stretch, and returns whether there are any.
func _gather(waters: Array[Volume], feet: Vector3, window: Vector2) -> bool:
	_water = EMPTY
	var beside := EMPTY
	var in_seam := false
	for volume in waters:
		var part := volume.cut(feet)
		if _overlap(part, window) > 0:
			_water = _cover(_water, part)
		elif part.y <= part.x:
			part = volume.cut(feet, SEAM)
			if _overlap(part, window) > 0:
				# One volume beside the axis is a shore. Two at the same height have a seam between them.
				in_seam = in_seam or _overlap(beside, part) > SEAM
				beside = _cover(beside, part)
	if in_seam:
		_water = _cover(_water, beside)
	return _water.y > _water.x


static func _overlap(a: Vector2, b: Vector2) -> float:
	return minf(a.y, b.y) - maxf(a.x, b.x)


static func _cover(a: Vector2, b: Vector2) -> Vector2:
	return Vector2(minf(a.x, b.x), maxf(a.y, b.y))
