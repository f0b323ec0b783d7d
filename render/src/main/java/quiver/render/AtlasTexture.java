package quiver.render;

import java.util.Arrays;
import java.util.stream.IntStream;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasRegions;
import quiver.render.atlas.Image;

/**
 * The atlas on the graphics card. An animation has a region of its own, into which each frame is copied in its turn.
 * So it moves wherever it is drawn, and a lake of animated tiles costs no more than one.
 */
final class AtlasTexture implements AutoCloseable {
    private final Atlas atlas;
    private final DrawCounts counts;
    private final Texture texture;
    private final int[] animations;
    private final int[] shownFrames;
    private final int[] framePixels;
    private long shownMillis;

    AtlasTexture(Atlas atlas, DrawCounts counts) {
        Image image = atlas.image();
        if (Math.max(image.width(), image.height()) > Texture.maxSide()) {
            throw new IllegalArgumentException("The atlas is " + image.width() + "x" + image.height()
                    + " pixels, and this driver takes " + Texture.maxSide() + " a side. Use fewer or smaller sprites.");
        }
        this.atlas = atlas;
        this.counts = counts;
        texture = new Texture(Program.ATLAS_UNIT, Texture.Format.COLOURS);
        texture.clampToEdges();
        texture.resize(image.width(), image.height());
        texture.upload(0, 0, image.width(), image.height(), image.pixels());
        animations =
                IntStream.rangeClosed(1, atlas.size()).filter(atlas::isAnimated).toArray();
        shownFrames =
                Arrays.stream(animations).map(sprite -> atlas.frame(sprite, 0)).toArray();
        framePixels = new int
                [Arrays.stream(animations)
                        .map(sprite -> atlas.width(sprite) * atlas.height(sprite))
                        .max()
                        .orElse(0)];
    }

    /** Binds the texture, with each animation at its frame for this time. */
    void bind(long millis) {
        texture.bind();
        if (millis == shownMillis) {
            return;
        }
        shownMillis = millis;
        for (int i = 0; i < animations.length; i++) {
            int frame = atlas.frame(animations[i], millis);
            if (frame != shownFrames[i]) {
                shownFrames[i] = frame;
                copy(atlas.region(frame), atlas.region(animations[i]));
            }
        }
    }

    @Override
    public void close() {
        texture.close();
    }

    private void copy(long from, long to) {
        Image image = atlas.image();
        int width = AtlasRegions.width(from);
        for (int row = 0; row < AtlasRegions.height(from); row++) {
            int start = (AtlasRegions.y(from) + row) * image.width() + AtlasRegions.x(from);
            System.arraycopy(image.pixels(), start, framePixels, row * width, width);
        }
        texture.upload(AtlasRegions.x(to), AtlasRegions.y(to), width, AtlasRegions.height(to), framePixels);
        counts.framesUploaded++;
    }
}
