## Brings a walker back down on to the ground after a stride, if there is ground within reach.

const Body = preload("body.gd")
const Collider = preload("../geometry/collider.gd")
const Contact = preload("../geometry/contact.gd")
const GroundFinder = preload("ground_finder.gd")
const Hull = preload("hull.gd")
const TreadFinder = preload("tread_finder.gd")
const Vectors = preload("../geometry/vectors.gd")

const MAX_SLIDES := 3
## In metres a second. Ground that falls away more slowly would give a hop of under 5 mm in Earth's gravity.
const UNSEEN_PARTING_SPEED := 0.3
## In metres: a seam between two floors that is too small to be seen.
const UNSEEN_GAP := 0.002
## Rounding can give the edge of a steep face for the face itself. Their normals are then this near, as a cosine.
const SAME_FACE := 0.999

var _hull: Hull
var _ground: GroundFinder
var _treads: TreadFinder
var _raised := Body.new()
var _perched := Body.new()


func _init(hull: Hull, ground: GroundFinder, treads: TreadFinder) -> void:
	_hull = hull
	_ground = ground
	_treads = treads


## Returns whether the body now stands on ground. If not, it is where it was. Any height that it has gained since the
## start of the stride is taken back, even with snapping off.
func settle(body: Body, start: Body, stride: float, stepped: bool) -> bool:
	# A stride that stepped up, or left an edge, all but surely ends in the air.
	if not stepped and not start.is_on_edge() and _ground.stand_on_contact(body):
		return true
	if _hull.snap_distance > 0:
		return _come_down(body, start, stride, stepped, maxf(_hull.snap_distance, stride * _hull.steepest_grade))
	if _come_down(body, start, stride, stepped, 0.0):
		return true
	# Even with snapping off, a walker keeps to the next facet of a smooth surface. A brink or a crest lets it go.
	var gap := UNSEEN_GAP + stride * minf(_hull.steepest_grade, UNSEEN_PARTING_SPEED / body.velocity.length())
	var beneath := _hull.ground_under_axis(body, gap)
	if beneath == null or body.velocity.dot(beneath.normal) >= UNSEEN_PARTING_SPEED:
		return false
	return _come_down(body, start, stride, stepped, gap)


## Takes back any height that the stride gained, and goes down by up to the pull, in metres, more.
func _come_down(body: Body, start: Body, stride: float, stepped: bool, pull: float) -> bool:
	var risen := body.feet.y - start.feet.y
	var reach := maxf(0, risen) + _hull.collider.arrived + pull
	_raised.copy_from(body)
	if _hull.advance(body, Vector3.DOWN * reach) != Collider.MISS:
		var steep := _hull.collider.hit
		if not (stepped and _treads.is_too_high_from_perch(body, steep)):
			var dropped := _raised.feet.y - body.feet.y
			if _ground.stand_on_contact(body):
				return true
			if dropped - risen <= _hull.collider.slop:
				if _ground.stand_on_edge(body, steep):
					return true
			elif _descend(body, steep, reach - dropped, start.feet, stride):
				return true
	body.copy_from(_raised)
	return false


## The body has come down on something steep. That is the nose of a stair if more ground lies just below, and the brink
## of a drop if none does. At the foot of a steep face, it slips the last little way, if that is no short cut.
func _descend(body: Body, steep: Contact, reach: float, from: Vector3, stride: float) -> bool:
	_perched.copy_from(body)
	if not _slide_to_ground(body, steep, reach):
		return false
	if _ground.stand_on_edge(_perched, steep):
		body.copy_from(_perched)
		return true
	return ((body.feet - from) * Vectors.LEVEL).length() <= stride + _hull.touch


func _slide_to_ground(body: Body, hit: Contact, left: float) -> bool:
	for _slide in MAX_SLIDES:
		# With no gap, rounding can make the slide meet the edge that it is leaving, and take that for more ground.
		body.feet += hit.normal * _hull.collider.slop
		var downhill := Vector3.DOWN.slide(hit.normal)
		var share := _hull.advance(body, downhill * left / -downhill.y) if downhill.y < 0 else Collider.MISS
		if share == Collider.MISS:
			return false
		var is_same_face := _hull.collider.hit.normal.dot(hit.normal) > SAME_FACE
		hit = _hull.collider.hit
		if _ground.stand_on_contact(body) or (not is_same_face and _ground.stand_on_edge(body, hit)):
			return true
		if hit.normal.y >= _hull.walkable_cosine:
			return false
		left *= 1 - share
	return false
