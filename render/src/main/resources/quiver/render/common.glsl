#version 330 core

// How far past its centre a pixel looks. GridPainter.SAMPLE_POINT says why.
const float NUDGE = 1.0 / 64.0;

// A source is a rectangle of the atlas with its flips, as Sources packs it.
vec2 sourceCorner(uvec2 source) {
    return vec2(ivec2(source.x, source.x >> 16) & 0x7FFF);
}

vec2 sourceSize(uvec2 source) {
    return vec2(ivec2(source.y, source.y >> 16) & 0x7FFF);
}

// Which place in the source, from 0 to 1, shows at this place in the picture of it.
vec2 unflipped(uvec2 source, vec2 place) {
    bvec2 mirrored = bvec2(source.x & 0x8000u, source.x & 0x80000000u);
    place = mix(place, 1.0 - place, mirrored);
    return (source.y & 0x80000000u) != 0u ? place.yx : place;
}

// The centre of the texel that shows there, which is never one of a neighbouring sprite.
vec2 texelAt(uvec2 source, vec2 place) {
    vec2 size = sourceSize(source);
    return sourceCorner(source) + min(floor(unflipped(source, place) * size), size - 1.0) + 0.5;
}

vec4 unpackColour(uint argb) {
    return vec4(ivec4(argb >> 16, argb >> 8, argb, argb >> 24) & 0xFF) / 255.0;
}

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb * colour.a, colour.a);
}

// A corner of one triangle that covers the display.
vec2 coveringCorner(int vertex) {
    return vec2((vertex & 1) * 4 - 1, (vertex & 2) * 2 - 1);
}

vec4 clipPosition(vec2 pixel, vec2 display) {
    return vec4((pixel / display * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}

// Multiplies two complex numbers, which turns the first clockwise on the display.
vec2 turned(vec2 offset, vec2 cosAndSin) {
    return cosAndSin.x * offset + cosAndSin.y * vec2(-offset.y, offset.x);
}
