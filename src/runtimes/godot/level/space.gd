## All that the motor asks of the world around it. This one is empty, and engine/physics_space.gd asks Godot.
## A capsule is upright, and is given by the centre of its lower sphere, its radius, and the height of its axis.

const Contact = preload("../geometry/contact.gd")
const Ladder = preload("ladder.gd")
const Platform = preload("platform.gd")
const Volume = preload("volume.gd")

## The platforms, ladders and waters that are near the character.
var platforms: Array[Platform] = []
var ladders: Array[Ladder] = []
var waters: Array[Volume] = []
## Whether any ground near the character is other than plain.
var has_surfaces := false


## One contact for each convex piece or triangle that is within a margin of a capsule.
func overlap(_base: Vector3, _radius: float, _axis: float, _margin: float) -> Array[Contact]:
	return []


## Where a ray first meets a surface, or null.
func raycast(_origin: Vector3, _reach: Vector3) -> Contact:
	return null


## The ground that passes through a point, with its surface; or null. A surface wins over plain ground that is flush
## with it.
func ground_at(_point: Vector3) -> Contact:
	return null


## Overlaps leave this platform out, until this is called with null.
func ignore(_platform: Platform) -> void:
	pass
