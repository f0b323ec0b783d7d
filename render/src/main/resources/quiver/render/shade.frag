uniform sampler2D data;

noperspective in vec2 position;
flat in vec4 flatWindow;
flat in vec4 flatBackdrop;
flat in float flatSoftness;

out vec4 colour;

vec4 shadeOf(vec2 cell) {
    return texture(data, cell * flatWindow.xy + flatWindow.zw);
}

vec4 denser(vec4 own, vec4 other) {
    return other.a > own.a ? other : own;
}

// Each edge and corner has the densest shade of the cells that meet there, and a cell fades to those near them.
void main() {
    vec2 cell = floor(position);
    vec2 fromCentre = position - cell - 0.5;
    vec2 towards = sign(fromCentre);
    vec4 own = shadeOf(cell);
    vec4 edgeX = denser(own, shadeOf(cell + vec2(towards.x, 0)));
    vec4 edgeY = denser(own, shadeOf(cell + vec2(0, towards.y)));
    vec4 corner = denser(denser(edgeX, edgeY), shadeOf(cell + towards));
    vec2 nearness = max(abs(fromCentre) - 0.5 + flatSoftness, 0.0) / max(flatSoftness, 1e-3);
    vec4 shade = mix(mix(own, edgeX, nearness.x), mix(edgeY, corner, nearness.x), nearness.y);
    colour = shade + flatBackdrop * (1.0 - shade.a);
}
