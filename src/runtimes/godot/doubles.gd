# Godot 3's own min() and max() round to single precision, which is too coarse to land a span on its event.


static func least(a: float, b: float) -> float:
	return a if a < b else b


static func most(a: float, b: float) -> float:
	return a if a > b else b
