// A small sprite: one square point that covers it, which costs a quarter of the vertices and half the primitives.
// TURNS is a constant, since a software driver runs both sides of any other branch.
layout(location = 0) in vec4 edges;
layout(location = 1) in uvec4 look;
uniform vec2 display;

flat out vec4 spriteEdges;
flat out uvec4 spriteLook; // the angle gives way to its cosine less 1, and its sine, in 16 bits each

void main() {
    vec4 box = edges;
    ivec2 turn = ivec2(0);
    if (TURNS && look.w != 0u) {
        float angle = uintBitsToFloat(look.w);
        // GLSL promises no accuracy here, and a cosine below -1 would overflow its 16 bits.
        vec2 cosAndSin = clamp(vec2(cos(angle), sin(angle)), -1.0, 1.0);
        vec2 centre = (edges.xy + edges.zw) / 2.0;
        vec2 reach = abs(cosAndSin.x) * (edges.zw - centre) + abs(cosAndSin.y) * (edges.zw - centre).yx;
        box = vec4(centre - reach, centre + reach);
        turn = ivec2(round((cosAndSin - vec2(1, 0)) * 16384.0));
    }
    // A point whose centre is off the display may be dropped, so it covers only the pixels on it.
    vec4 pixels = clamp(ceil(box - 0.5 - NUDGE), vec4(0), display.xyxy);
    vec2 size = pixels.zw - pixels.xy;
    float side = max(max(size.x, size.y), 1.0);
    gl_PointSize = side;
    gl_Position = clipPosition(pixels.xy - ceil((side - size) / 2.0) + side / 2.0, display);
    spriteEdges = edges;
    spriteLook = uvec4(look.xyz, turn.x & 0xFFFF | turn.y << 16);
}
