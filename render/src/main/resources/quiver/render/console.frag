uniform sampler2D atlas;
uniform usampler2D data; // as ConsoleTexture packs it

noperspective in vec2 position;
flat in vec2 flatCellTexel;
flat in vec2 flatGlyphSize;
flat in vec2 flatAtlasTexel;
flat in vec4 flatBackdrop;

out vec4 colour;

vec4 glyphAt(uint corner, vec2 place) {
    vec2 size = flatGlyphSize * vec2((corner & 0x8000u) != 0u ? 2.0 : 1.0, 1.0);
    vec2 texel = sourceCorner(uvec2(corner, 0)) + min(floor(place * size), size - 1.0) + 0.5;
    return texture(atlas, texel * flatAtlasTexel);
}

vec4 over(vec4 top, vec4 bottom) {
    return mix(bottom, vec4(top.rgb, 1), top.a);
}

void main() {
    vec2 cell = floor(position);
    uvec4 own = texture(data, (cell + 0.5) * flatCellTexel);
    vec4 ink = glyphAt(own.x, position - cell);
#ifdef MARKS
    vec4 mark = glyphAt(own.y, position - cell);
    ink = mark.a > ink.a ? mark : ink;
#endif
    colour = over(ink * unpackColour(own.z), over(unpackColour(own.w), flatBackdrop));
}
