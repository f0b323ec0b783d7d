layout(location = 0) in vec4 edges;
layout(location = 1) in uvec4 look;
uniform vec2 display;

out vec2 texel;
flat out vec4 bounds;
flat out vec4 tint;

void main() {
    bvec2 far = bvec2(gl_VertexID & 1, gl_VertexID & 2);
    vec2 pixel = mix(edges.xy, edges.zw, far);
    if (look.w != 0u) {
        float radians = uintBitsToFloat(look.w);
        vec2 centre = (edges.xy + edges.zw) / 2.0;
        pixel = centre + mat2(cos(radians), sin(radians), -sin(radians), cos(radians)) * (pixel - centre);
    }
    gl_Position = vec4(((pixel - NUDGE) / display * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    vec2 corner = vec2(sourceCorner(look.xy));
    vec2 size = vec2(sourceSize(look.xy));
    texel = corner + unflipped(look.xy, vec2(far)) * size;
    bounds = vec4(corner, corner + size - 1.0);
    tint = vec4(uvec4(look.z >> 16, look.z >> 8, look.z, look.z >> 24) & 0xFFu) / 255.0;
}
