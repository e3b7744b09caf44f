## Sweeps a capsule through a space, with nothing but overlaps. The engine's own sweeps stop short by a varying amount,
## and sometimes miss a floor, but its overlaps give the nearest points to within a tenth of a millimetre.

const Contact = preload("contact.gd")
const Space = preload("../level/space.gd")

## How deep a sweep may graze a surface without being stopped, in metres. A capsule that rests on a floor grazes every
## seam in it, and this is why it catches on none.
const SLOP := 2e-4
## What a sweep returns when it meets nothing.
const MISS := INF
## A sweep has arrived when the gap is this small, in metres.
const ARRIVED := 2e-5
## A sweep goes in pieces of so many radii, so that the capsule's axis never gets inside a solid.
const PIECE_IN_RADII := 0.5
## A corner that is grazed anywhere in a piece is still within so many radii at its end: sqrt(1 + 0.5^2) - 1.
const MARGIN_IN_RADII := 0.12
## Two contacts are taken for the same surface if the cosine between their normals is over this.
const SAME_SURFACE := 0.7
## A motion that heads into a surface by more than this sine is no graze, however short it is.
const GRAZING := 0.06
## The same for the very face that stopped the sweep before, which can be no seam.
const LEANING := 1e-3
## Two normals are the same if the cosine between them is over this.
const SAME_WAY := 0.9999
## A coordinate is rounded by up to this share of its size.
const SINGLE_PRECISION := 1.2e-7
const MAX_NEWTON_STEPS := 8

## What stopped the latest sweep.
var hit := Contact.new()
## The two tolerances, widened by the rounding of a position, which is half a millimetre at 5 km from the origin.
var slop := SLOP
var arrived := ARRIVED
## The height of the capsule's axis. Call forget after changing it.
var axis: float

var _space: Space
var _radius: float
var _known_base := Vector3.INF
var _known: Array[Contact]
var _around_base := Vector3.INF
var _around_gap := 0.0
var _around: Array[Contact]
## Whether the capsule has not moved freely since a sweep was last stopped.
var _was_stopped := false


func _init(space: Space, radius: float, standing_axis: float) -> void:
	_space = space
	_radius = radius
	axis = standing_axis


## To be called whenever the space may have changed, with the place where the capsule is.
func forget(place: Vector3) -> void:
	_known_base = Vector3.INF
	_around_base = Vector3.INF
	var grain := place.length() * SINGLE_PRECISION
	slop = SLOP + grain
	arrived = ARRIVED + grain / 2


## The surfaces that are near the capsule. A move mostly ends where its sweep last looked, so that answer is kept.
func near(base: Vector3) -> Array[Contact]:
	if base != _known_base:
		_known = _space.overlap(base, _radius, axis, MARGIN_IN_RADII * _radius)
		_known_base = base
	return _known


## The same, with at least all that is within a gap, in metres. Several moves ask this in one place, so it is kept too.
## The engine's depth is rough, so it is asked for a margin more.
func around(base: Vector3, gap: float) -> Array[Contact]:
	if base != _around_base or gap > _around_gap:
		_around = _space.overlap(base, _radius, axis, gap + MARGIN_IN_RADII * _radius)
		_around_base = base
		_around_gap = gap
	return _around


## Returns the share of a motion that the capsule can make, or MISS if nothing is in the way. A capsule that starts in
## an overlap may make any motion that does not deepen it.
func sweep(base: Vector3, motion: Vector3) -> float:
	var length := motion.length()
	if length > 0 and (_was_stopped or base == _known_base) and _leans_on_something(near(base), motion / length):
		return 0
	var pieces := ceili(length / (PIECE_IN_RADII * _radius))
	for piece in pieces:
		var end := (piece + 1.0) / pieces
		var back := _distance_since_touch(near(base + motion * end), motion / length, length / pieces)
		if back > 0:
			_was_stopped = true
			return _close_in(base, motion, float(piece) / pieces, end, end - back / length)
	_was_stopped = _was_stopped and base == _known_base
	return MISS


## A body that presses on a wall is stopped at once, which spares the overlaps along the motion.
func _leans_on_something(contacts: Array[Contact], direction: Vector3) -> bool:
	var squarest := -GRAZING
	for contact in contacts:
		if contact.separation < arrived and contact.normal.dot(direction) < squarest:
			squarest = contact.normal.dot(direction)
			hit = contact
	return squarest < -GRAZING


## Finds the contact whose point the capsule ran into first on its way here, and returns how far back that was.
func _distance_since_touch(contacts: Array[Contact], direction: Vector3, length: float) -> float:
	var furthest := 0.0
	for contact in contacts:
		var distance := _radius + contact.separation
		var passed_by := distance * contact.normal.dot(direction)
		if passed_by < length and _was_run_into(contact, passed_by, length):
			var half_chord := sqrt(maxf(0, _radius * _radius - distance * distance + passed_by * passed_by))
			var back := maxf(arrived, passed_by + half_chord)
			if back > furthest:
				furthest = back
				hit = contact
	return furthest


## The capsule's axis has gone so many metres past its nearest approach to the point, or has that far to go if negative.
func _was_run_into(contact: Contact, passed_by: float, length: float) -> bool:
	var distance := _radius + contact.separation
	if passed_by < -(LEANING if contact.normal.dot(hit.normal) > SAME_WAY else GRAZING) * distance:
		return contact.separation < arrived
	var nearest := sqrt(distance * distance - passed_by * passed_by) if passed_by > 0 else distance
	return nearest < _radius - slop and absf(passed_by) * length > arrived * distance


## Newton's method on the gap, kept between a share of the motion that is free and one that is too far.
func _close_in(base: Vector3, motion: Vector3, free: float, too_far: float, guess: float) -> float:
	var leaning := hit.separation - hit.normal.dot(motion) * (too_far - free) < arrived
	var share := free if leaning else maxf(free, guess)
	for _step in MAX_NEWTON_STEPS:
		var contact := _obstacle(near(base + motion * share), motion)
		if contact == null:
			free = share
			share = (free + too_far) / 2
			continue
		hit = contact
		if absf(contact.separation) <= arrived or (contact.separation < 0 and share == free):
			return share
		if contact.separation > 0:
			free = share
		else:
			too_far = share
		share = clampf(share - contact.separation / contact.normal.dot(motion), free, too_far)
	return share


## Of the surfaces that a motion heads into, the deepest; or, if none is deep, the one that is being closed in on.
func _obstacle(contacts: Array[Contact], motion: Vector3) -> Contact:
	var deepest: Contact = null
	var same: Contact = null
	var likeness := SAME_SURFACE
	for contact in contacts:
		if contact.normal.dot(motion) > -minf(arrived, LEANING * motion.length()):
			continue
		if contact.separation < (-slop if deepest == null else deepest.separation):
			deepest = contact
		if contact.normal.dot(hit.normal) > likeness:
			same = contact
			likeness = contact.normal.dot(hit.normal)
	return deepest if deepest != null else same
