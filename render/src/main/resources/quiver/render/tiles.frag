uniform sampler2D atlas;
uniform usampler2D data;

noperspective in vec2 position;
flat in vec4 flatWindow;
flat in vec4 flatTint;
flat in vec4 flatBackdrop;
flat in vec2 flatAtlasTexel;

out vec4 colour;

void main() {
    vec2 cell = floor(position);
    uvec2 source = texture(data, cell * flatWindow.xy + flatWindow.zw).xy;
    vec4 art = texture(atlas, texelAt(source, position - cell) * flatAtlasTexel) * flatTint;
    float alpha = sourceSize(source).x == 0.0 ? 0.0 : art.a;
    colour = mix(flatBackdrop, vec4(art.rgb, 1), alpha);
}
