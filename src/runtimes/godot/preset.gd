# A preset's JSON. A key that the file leaves out keeps its default.

var gravity = {
	"acceleration": 20.0, "fallScale": 1.0, "apexScale": 1.0, "apexSpeed": 2.0, "maxFallSpeed": 50.0,
	"airDrag": 0.0, "airDragFade": 0.0,
}
var jump = {
	"model": "impulse", "height": 1.2, "crouchAcceleration": 92.0, "crouchDepth": 0.35, "pushOffDamping": 0.0,
	"repeatable": true, "hold": "none", "extraHeight": 0.75, "holdGravityScale": 0.6, "releaseFactor": 0.5,
	"bufferTime": 0.15, "bufferNeedsHold": false, "coyoteTime": 0.1, "cooldown": 0.0, "airJumps": 0,
	"fromSlide": false, "slopeTilt": 0.0, "steepTilt": 0.5, "relaunch": false,
}
var legs = {"model": "rigid", "stiffness": 200.0, "damping": 22.0, "travel": 0.8}
var walk = {
	"model": "approach", "speed": 5.0, "sprintSpeed": 8.0, "acceleration": 40.0, "deceleration": 50.0,
	"airAcceleration": 15.0, "changeRate": 10.0, "friction": 0.4, "drag": 12.0, "stickExponent": 1.0,
	"backwardFactor": 1.0, "uphillSlowdown": 0.0, "wallBraking": false,
}
var turn = {"model": "smoothDamp", "smoothTime": 0.12, "smoothing": 0.8}
var body = {"height": 1.8, "radius": 0.3, "skin": 0.02, "slopeLimit": 45.0, "snapDistance": 0.3}
var ground = {"probe": "contact", "probeReach": 0.14, "stickSpeed": 2.0}
var timing = {"integration": "exact", "tickRate": 60.0}

var crouches: bool
var is_sprung: bool
var is_exact: bool


func _init(json: Dictionary):
	for group in ["gravity", "jump", "legs", "walk", "turn", "body", "ground", "timing"]:
		for key in json.get(group, {}):
			get(group)[key] = json[group][key]
	crouches = jump.model == "crouch"
	is_sprung = crouches or legs.model == "spring"
	is_exact = timing.integration == "exact"
