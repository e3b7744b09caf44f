## One step of the quickest spring that does not swing: x(t) = (x + (v + w x) t) exp(-w t).

## In radians a second.
var _frequency: float
var _exact: bool


## A damper that is not exact uses the stand-in for the exponential that Unity's SmoothDamp has.
func _init(frequency: float, exact: bool) -> void:
	_frequency = frequency
	_exact = exact


func offset_after(offset: float, rate: float, seconds: float) -> float:
	return (offset + (rate + _frequency * offset) * seconds) * _decay(seconds)


func rate_after(offset: float, rate: float, seconds: float) -> float:
	return (rate - _frequency * (rate + _frequency * offset) * seconds) * _decay(seconds)


func _decay(seconds: float) -> float:
	var x := _frequency * seconds
	return exp(-x) if _exact else 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x)
