#version 330 core

uniform sampler2D picture;
uniform mat3x2 to_picture;  // So that an old picture follows the camera until the next is ready.
uniform vec3 background;

in vec2 place;
out vec4 color;

void main() {
    vec2 at = to_picture * vec3(place, 1.0);
    bool is_inside = at == clamp(at, 0.0, 1.0);
    color = vec4(is_inside ? texture(picture, at).rgb : background, 1.0);
}
