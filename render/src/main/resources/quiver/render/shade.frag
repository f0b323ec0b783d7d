uniform sampler2D data;

noperspective in vec2 position;
flat in vec4 flatWindow;
flat in vec4 flatBackdrop;
flat in float flatSoftness;

out vec4 colour;

void main() {
    vec2 cell = floor(position);
    vec2 centre = cell * flatWindow.xy + flatWindow.zw;
    vec4 own = texelFetch(data, ivec2(fract(centre) / flatWindow.xy), 0);
    // From the cell's centre, until within the softness of an edge; from there it runs out to the edge.
    vec2 fromCentre = position - cell - 0.5;
    vec2 lean = sign(fromCentre) * max(abs(fromCentre) - 0.5 + flatSoftness, 0.0) * 0.5 / max(flatSoftness, 1e-3);
    vec4 blended = texture(data, centre + lean * flatWindow.xy);
    // At the edge the blend is half way, so twice the difference meets the neighbour.
    vec4 shade = blended.a > own.a ? clamp(2.0 * blended - own, 0.0, 1.0) : own;
    colour = shade + flatBackdrop * (1.0 - shade.a);
}
