// One triangle that covers the display. grid.vert says why uniforms are handed on.
uniform usampler2D data;
uniform vec4 cells; // the position in cells of the display's centre (xy), and from there to its top right (zw)
uniform vec2 glyphSize;
uniform vec2 atlasTexel;
uniform vec4 backdrop;

noperspective out vec2 position;
flat out vec2 flatCellTexel;
flat out vec2 flatGlyphSize;
flat out vec2 flatAtlasTexel;
flat out vec4 flatBackdrop;

void main() {
    vec2 corner = coveringCorner(gl_VertexID);
    gl_Position = vec4(corner, 0, 1);
    position = cells.xy + corner * cells.zw;
    flatCellTexel = 1.0 / vec2(textureSize(data, 0));
    flatGlyphSize = glyphSize;
    flatAtlasTexel = atlasTexel;
    flatBackdrop = backdrop;
}
