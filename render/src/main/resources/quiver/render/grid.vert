// One triangle that covers the display.
uniform vec4 cells; // the position in cells of the display's centre (xy), and from there to its top right (zw)
uniform vec4 window; // a cell in the texture's coordinates (xy), and the centre of the one at position 0 (zw)
uniform vec4 tint;
uniform vec4 backdrop;
uniform vec2 atlasTexel;
uniform float softness;

noperspective out vec2 position;

// Handed on, because llvmpipe checks the bounds of a uniform for every few pixels, which takes a third of the time.
flat out vec4 flatWindow;
flat out vec4 flatTint;
flat out vec4 flatBackdrop;
flat out vec2 flatAtlasTexel;
flat out float flatSoftness;

void main() {
    vec2 corner = coveringCorner(gl_VertexID);
    gl_Position = vec4(corner, 0, 1);
    position = cells.xy + corner * cells.zw;
    flatWindow = window;
    flatTint = tint;
    flatBackdrop = backdrop;
    flatAtlasTexel = atlasTexel;
    flatSoftness = softness;
}
