uniform sampler2D atlas;
uniform usampler2D data;
uniform vec4 start;  // the position in cells (xy) of one pixel (zw)
uniform vec2 stride; // cells to a pixel
uniform ivec4 wrap;  // the cell at position 0 (xy), and the size of the texture less 1 (zw)
uniform vec4 tint;

out vec4 colour;

void main() {
    vec2 position = start.xy + (gl_FragCoord.xy - start.zw) * stride;
    ivec2 cell = ivec2(position);
    uvec2 source = texelFetch(data, (wrap.xy + cell) & wrap.zw, 0).xy;
    ivec2 size = sourceSize(source);
    ivec2 texel = min(ivec2(unflipped(source, position - vec2(cell)) * vec2(size)), size - 1);
    vec4 art = texelFetch(atlas, sourceCorner(source) + max(texel, 0), 0);
    colour = size.x == 0 ? vec4(0) : premultiplied(art * tint);
}
