uniform sampler2D atlas;
uniform vec2 atlasTexel;
uniform vec2 display;

flat in vec4 spriteEdges;
flat in uvec4 spriteLook;

out vec4 colour;

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, display.y - gl_FragCoord.y) + NUDGE;
    if (TURNS) {
        // Turning back adds exactly 0 for an upright sprite, so neighbours agree on which of them has a pixel.
        vec2 turnBack = vec2(ivec2(spriteLook.w << 16, spriteLook.w) >> 16) * vec2(1, -1) / 16384.0;
        pixel += turned(pixel - (spriteEdges.xy + spriteEdges.zw) / 2.0, turnBack);
    }
    bool inside = all(greaterThanEqual(pixel, spriteEdges.xy)) && all(lessThan(pixel, spriteEdges.zw));
    vec2 texel = texelAt(spriteLook.xy, (pixel - spriteEdges.xy) / (spriteEdges.zw - spriteEdges.xy));
    vec4 art = texture(atlas, texel * atlasTexel);
    colour = inside ? premultiplied(art * unpackColour(spriteLook.z)) : vec4(0);
}
