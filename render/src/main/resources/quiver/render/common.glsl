#version 330 core

// How far past its centre a pixel looks. GridPainter.SAMPLE_POINT says why.
const float NUDGE = 1.0 / 64.0;

// A source is a rectangle of the atlas with its flips, as Sources packs it.
ivec2 sourceCorner(uvec2 source) {
    return ivec2(source.x, source.x >> 16) & 0x7FFF;
}

ivec2 sourceSize(uvec2 source) {
    return ivec2(source.y, source.y >> 16) & 0x7FFF;
}

// Which place in the source, from 0 to 1, shows at this place in the picture of it.
vec2 unflipped(uvec2 source, vec2 place) {
    bvec2 mirrored = bvec2(source.x & 0x8000u, source.x & 0x80000000u);
    place = mix(place, 1.0 - place, mirrored);
    return (source.y & 0x80000000u) != 0u ? place.yx : place;
}

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb * colour.a, colour.a);
}
