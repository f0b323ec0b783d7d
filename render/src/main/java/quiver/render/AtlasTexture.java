package quiver.render;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import quiver.internal.atlas.AtlasRegions;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sprites;

/**
 * The atlas on the graphics card. An animation has a region of its own, into which each frame is copied in its turn.
 * So it moves wherever it is drawn, and a lake of animated tiles costs no more than one. Only animations that have
 * been drawn of late are played.
 */
final class AtlasTexture implements AutoCloseable {
    /** An upload between two draws can stall a driver, so an animation that comes and goes is kept playing. */
    private static final int PICTURES_KEPT_PLAYING = 120;

    private static final long STOPPED = -1;
    private static final long FOR_EVER = Long.MAX_VALUE;

    private final Atlas atlas;
    private final DrawCounts counts;
    private final Texture texture;
    private final int[] framePixels;

    // For each sprite. A still one counts as drawn for ever, so that drawing it records nothing.
    private final long[] lastDrawn;
    private final int[] shownFrames;

    /** The first {@link #upToDate} of these show their frame for {@link #shownMillis}. */
    private final IntArrayList playing;

    private int upToDate;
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
        lastDrawn = new long[atlas.size() + 1];
        Arrays.setAll(lastDrawn, sprite -> atlas.isAnimated(sprite) ? STOPPED : FOR_EVER);
        shownFrames = IntStream.rangeClosed(0, atlas.size())
                .map(sprite -> atlas.frame(sprite, 0))
                .toArray();
        int[] areas = IntStream.rangeClosed(1, atlas.size())
                .filter(atlas::isAnimated)
                .map(sprite -> atlas.width(sprite) * atlas.height(sprite))
                .toArray();
        playing = new IntArrayList(areas.length);
        framePixels = new int[Arrays.stream(areas).max().orElse(0)];
    }

    /** Records that a sprite is in this picture. */
    void use(int sprite) {
        drawnUntil(Sprites.unflipped(sprite), counts.pictures);
    }

    /** Records that a sprite is in a layer, which shows it in any number of pictures without saying so. */
    void keep(int sprite) {
        drawnUntil(Sprites.unflipped(sprite), FOR_EVER);
    }

    /** Binds the texture, with each animation in use at its frame for this time. */
    void bind(long millis) {
        if (millis != shownMillis) {
            shownMillis = millis;
            upToDate = 0;
            stopUnused();
        }
        for (; upToDate < playing.size(); upToDate++) {
            int animation = playing.getInt(upToDate);
            int frame = atlas.frame(animation, millis);
            if (frame != shownFrames[animation]) {
                shownFrames[animation] = frame;
                copy(atlas.region(frame), atlas.region(animation));
            }
        }
        texture.bind();
    }

    @Override
    public void close() {
        texture.close();
    }

    private void drawnUntil(int sprite, long picture) {
        if (lastDrawn[sprite] < picture) {
            if (lastDrawn[sprite] == STOPPED) {
                playing.add(sprite);
            }
            lastDrawn[sprite] = picture;
        }
    }

    private void stopUnused() {
        int kept = 0;
        for (int i = 0; i < playing.size(); i++) {
            int animation = playing.getInt(i);
            if (lastDrawn[animation] < counts.pictures - PICTURES_KEPT_PLAYING) {
                lastDrawn[animation] = STOPPED;
            } else {
                playing.set(kept++, animation);
            }
        }
        playing.size(kept);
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
