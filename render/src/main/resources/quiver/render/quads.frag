uniform sampler2D atlas;

noperspective in vec2 texel;
flat in vec4 bounds;
flat in vec4 tint;

out vec4 colour;

void main() {
    colour = premultiplied(texelFetch(atlas, ivec2(clamp(texel, bounds.xy, bounds.zw)), 0) * tint);
}
