#version 330 core

// From 0 to 1 across the viewport, with y downward.
out vec2 place;

// One triangle that covers it.
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0, 1.0);
}
