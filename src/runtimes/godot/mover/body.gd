## The part of a character's state that the mover reads and writes.

const Body = preload("body.gd")
const Platform = preload("../level/platform.gd")
const Surface = preload("../geometry/surface.gd")
const Vectors = preload("../geometry/vectors.gd")

## What really holds a character. SLIDE is ground that is too steep to stand on.
enum Support { GROUND, SLIDE, AIR, LADDER, WATER }

## The capsule's lowest point, skin included.
var feet := Vector3.ZERO
## In metres a second, relative to any platform or belt that carries the body. On the ground it lies along the ground.
var velocity := Vector3.ZERO
## Of the surface underfoot. In the air it is up.
var ground_normal := Vector3.UP
## Where the ground pushes on the foot. On an edge it leans away from the ground's normal.
var contact_normal := Vector3.UP
## The last point of walkable ground, from which the height of a step is measured.
var foothold := Vector3.ZERO
## Metres by which the top of the capsule is lowered. The feet stay where they are. Hull.duck sets it.
var duck_depth := 0.0
var support := Support.GROUND
## The moving solid that is the ground underfoot, or null.
var platform: Platform
## Of the ground underfoot. It is null on plain ground and in the air.
var surface: Surface
## The velocity at which a belt carries the body, along the ground. It lasts until the body is handed over.
var belt := Vector3.ZERO
## The pad that set the velocity, while the body is still on it or rising from it; or null.
var pad: Surface


func copy_from(other: Body) -> void:
	feet = other.feet
	velocity = other.velocity
	ground_normal = other.ground_normal
	contact_normal = other.contact_normal
	foothold = other.foothold
	duck_depth = other.duck_depth
	support = other.support
	platform = other.platform
	surface = other.surface
	belt = other.belt
	pad = other.pad


func is_grounded() -> bool:
	return support == Support.GROUND


func traction() -> float:
	return surface.traction if surface != null else 1.0


func is_on_edge() -> bool:
	return contact_normal != ground_normal


## Turns the velocity along the ground, keeping its heading as seen from above.
func lay_velocity_on_ground(speed: float) -> void:
	velocity = Vectors.lift(velocity, ground_normal).normalized() * speed


func leave_ground() -> void:
	support = Support.AIR
	platform = null
	surface = null
	ground_normal = Vector3.UP
