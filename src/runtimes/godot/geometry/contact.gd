## Where a capsule or a ray is nearest to a surface.

const Platform = preload("../level/platform.gd")
const Surface = preload("surface.gd")

## On the surface.
var point: Vector3
## From the surface toward the capsule's axis. At an edge or a corner it differs from the face's normal.
var normal: Vector3
## The gap to the capsule's surface. It is negative when they overlap.
var separation: float

## The most level face at the point. Only a ray, or Space.identify, fills this in.
var face_normal: Vector3
## The moving solid that the surface belongs to, or null. The same two fill it in.
var platform: Platform
## What the ground there does to a walker, or null if it is plain. Only Space.ground_at fills this in.
var surface: Surface
