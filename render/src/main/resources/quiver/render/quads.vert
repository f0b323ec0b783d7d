// A sprite of any size: one instance of four corners.
layout(location = 0) in vec4 edges;
layout(location = 1) in uvec4 look;
uniform vec2 display;

noperspective out vec2 texel;
flat out vec4 bounds;
flat out vec4 tint;

void main() {
    bvec2 far = bvec2(gl_VertexID & 1, gl_VertexID & 2);
    vec2 pixel = mix(edges.xy, edges.zw, far);
    if (look.w != 0u) {
        float angle = uintBitsToFloat(look.w);
        vec2 centre = (edges.xy + edges.zw) / 2.0;
        pixel = centre + turned(pixel - centre, vec2(cos(angle), sin(angle)));
    }
    gl_Position = clipPosition(pixel - NUDGE, display);
    vec2 corner = sourceCorner(look.xy);
    vec2 size = sourceSize(look.xy);
    texel = corner + unflipped(look.xy, vec2(far)) * size;
    bounds = vec4(corner, corner + size - 1.0);
    tint = unpackColour(look.z);
}
