uniform sampler2D data;
uniform vec4 start;  // as in tiles.frag
uniform vec2 stride;
uniform ivec4 wrap;
uniform float softness;

out vec4 colour;

void main() {
    vec2 position = start.xy + (gl_FragCoord.xy - start.zw) * stride;
    ivec2 cell = (wrap.xy + ivec2(position)) & wrap.zw;
    colour = texelFetch(data, cell, 0);
    if (softness > 0.0) {
        // From the cell's centre, until within the softness of an edge; from there it runs out to the edge.
        vec2 fromCentre = fract(position) - 0.5;
        vec2 lean = sign(fromCentre) * max(abs(fromCentre) - 0.5 + softness, 0.0) * (0.5 / softness);
        vec4 blended = texture(data, (vec2(cell) + 0.5 + lean) / vec2(wrap.zw + 1));
        // At the edge the blend is half way, so twice the difference meets the neighbour.
        colour = blended.a > colour.a ? clamp(2.0 * blended - colour, 0.0, 1.0) : colour;
    }
}
