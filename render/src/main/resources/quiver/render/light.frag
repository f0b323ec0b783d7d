uniform sampler2D data;

noperspective in vec2 position;
flat in vec4 flatWindow;

out vec4 colour;

// A cell's colour times its weight, and that weight. Squaring lets an open cell outweigh a wall almost entirely.
vec4 weighted(vec2 cell) {
    vec4 light = texture(data, cell * flatWindow.xy + flatWindow.zw);
    return vec4(light.rgb, 1) * (light.a * light.a);
}

// Each edge and corner has the weighted mean of the cells that meet there, and a cell blends to those from its centre.
void main() {
    vec2 cell = floor(position);
    vec2 fromCentre = position - cell - 0.5;
    vec2 towards = sign(fromCentre);
    vec4 texel = texture(data, cell * flatWindow.xy + flatWindow.zw);
    vec4 own = vec4(texel.rgb, 1) * max(texel.a * texel.a, 1e-6);
    vec4 edgeX = own + weighted(cell + vec2(towards.x, 0));
    vec4 edgeY = own + weighted(cell + vec2(0, towards.y));
    vec4 corner = edgeX + edgeY - own + weighted(cell + towards);
    vec2 nearness = texel.a > 0.0 ? 2.0 * abs(fromCentre) : vec2(0);
    vec3 near = mix(texel.rgb, edgeX.rgb / edgeX.a, nearness.x);
    vec3 far = mix(edgeY.rgb / edgeY.a, corner.rgb / corner.a, nearness.x);
    colour = vec4(mix(near, far, nearness.y), 1);
}
