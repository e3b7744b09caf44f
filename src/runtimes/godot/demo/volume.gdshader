// Draws a ladder or water as a box that can be seen through, from inside too.
shader_type spatial;
render_mode cull_disabled, unshaded;

uniform vec4 colour : source_color = vec4(0.1, 0.45, 0.8, 0.5);
uniform bool has_rungs = false;

// In metres. The box is drawn this much smaller, so that it does not flicker against a wall that it touches.
const float INSET = 0.01;
const float RUNG_SPACING = 0.3;
const float RUNG_SHARE = 0.25;

varying float height;

void vertex() {
	VERTEX -= sign(VERTEX) * INSET;
	height = VERTEX.y;
}

void fragment() {
	bool is_between_rungs = has_rungs && fract(height / RUNG_SPACING) > RUNG_SHARE;
	ALBEDO = colour.rgb;
	ALPHA = is_between_rungs ? colour.a / 4.0 : colour.a;
}
