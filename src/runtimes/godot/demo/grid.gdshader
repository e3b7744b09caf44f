// Draws a line at every metre, on both sides of a surface that has no texture coordinates.
shader_type spatial;
render_mode cull_disabled;

uniform vec3 colour : source_color = vec3(0.6);
// Whether the lines go along with the solid. Otherwise they are the level's own, and show heights.
uniform bool moves = false;
// Whether it is drawn over ground that it is flush with.
uniform bool is_inlay = false;

const float LINE_PIXELS = 1.2;
const float LINE_SHADE = 0.45;
// A face that is this square to an axis has no lines across that axis, since one might cover all of it.
const float SQUARE = 0.99;
// In metres. An inlay is drawn this much higher than it is.
const float INLAY_LIFT = 0.004;

varying vec3 place;
varying vec3 facing;

void vertex() {
	place = moves ? VERTEX : (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	facing = moves ? NORMAL : MODEL_NORMAL_MATRIX * NORMAL;
	VERTEX += is_inlay ? vec3(0.0, INLAY_LIFT, 0.0) * mat3(MODEL_MATRIX) : vec3(0.0);
}

void fragment() {
	vec3 pixel = max(fwidth(place), vec3(1e-6));
	vec3 lines = 1.0 - min(abs(place - round(place)) / (LINE_PIXELS * pixel), vec3(1.0));
	lines *= step(abs(normalize(facing)), vec3(SQUARE));
	// Far lines fade before they are close enough together to shimmer.
	lines *= 1.0 - smoothstep(vec3(0.05), vec3(0.4), pixel);
	ALBEDO = colour * mix(1.0, LINE_SHADE, max(lines.x, max(lines.y, lines.z)));
	ROUGHNESS = 1.0;
}
