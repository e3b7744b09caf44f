extends "settings.gd"
## A preset's JSON, checked against the settings' declarations. A key that the file leaves out keeps its default.

const FORMAT := 1
const HEADER_KEYS: Array[String] = ["format", "name", "description", "target", "$schema"]

## What is wrong with the JSON, in a sentence. If it is not empty, the values are not to be used.
var problem := ""
var crouches: bool
var is_sprung: bool
var is_exact: bool


func _init(json: Variant) -> void:
	problem = _read(json) if json is Dictionary else "It is no JSON object."
	crouches = jump.model == "crouch"
	is_sprung = crouches or legs.model == "spring"
	is_exact = timing.integration == "exact"


func _read(json: Dictionary) -> String:
	var format: Variant = json.get("format", FORMAT)
	if not _is_number(format) or format > FORMAT:
		return "Its format is %s, and these scripts read %d. Export them again." % [format, FORMAT]
	for group: String in json:
		if group in HEADER_KEYS:
			continue
		if json[group] is not Dictionary:
			return '"%s" is no group of settings. Save the preset from Footwork.' % group
		for name: String in json[group]:
			var fault := _fault_of(group + "." + name, json[group][name])
			if not fault.is_empty():
				return fault
			(get(group) as Object).set(name, json[group][name])
	return ""


static func _fault_of(key: String, value: Variant) -> String:
	if not LEGAL.has(key):
		return '"%s" is not a setting that these scripts know. Mend its spelling, or export them again.' % key
	var legal: Array = LEGAL[key]
	if not _is_number(legal[0]):
		return "" if value in legal else "%s is %s, but it must be one of %s." % [key, JSON.stringify(value), legal]
	if _is_number(value) and value >= legal[0] and value <= legal[1]:
		return ""
	return "%s is %s, but it must be from %s to %s." % [key, JSON.stringify(value), legal[0], legal[1]]


static func _is_number(value: Variant) -> bool:
	return value is float or value is int
