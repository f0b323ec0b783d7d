package quiver.render.particles;

import java.util.function.Supplier;
import quiver.particles.ParticleSystem;
import quiver.particles.SpritePixels;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Sprites;
import quiver.render.scene.Scene;

/**
 * An atlas as a {@link ParticleSystem} sees it. A sprite that carries {@linkplain Sprites flips} has the pixels that it
 * shows, so it breaks as it was drawn. Every call takes constant time and allocates nothing.
 *
 * <p>The shards of an animation go on playing, so they are cut from its whole rectangle. To break the frame that is
 * showing, pass {@link Atlas#frame}.
 */
public final class AtlasPixels implements SpritePixels {
    private final Supplier<Atlas> atlas;

    public AtlasPixels(Atlas atlas) {
        this.atlas = () -> atlas;
    }

    /** For the art of a scene, which may be packed later. */
    public AtlasPixels(Scene scene) {
        atlas = scene::atlas;
    }

    @Override
    public int width(int sprite) {
        return isTransposed(sprite) ? atlas.get().height(sprite) : atlas.get().width(sprite);
    }

    @Override
    public int height(int sprite) {
        return isTransposed(sprite) ? atlas.get().width(sprite) : atlas.get().height(sprite);
    }

    @Override
    public boolean isOpaque(int sprite, int x, int y) {
        return atlas.get().isAnimated(sprite)
                || Colours.alpha(atlas.get()
                                .pixel(sprite, storedLeft(sprite, x, y, 1, 1), storedTop(sprite, x, y, 1, 1)))
                        != 0;
    }

    /** Where a rectangle of the sprite as it is shown starts in the sprite as it is stored. */
    int storedLeft(int sprite, int left, int top, int width, int height) {
        return isTransposed(sprite) ? unmirroredTop(sprite, top, height) : unmirroredLeft(sprite, left, width);
    }

    int storedTop(int sprite, int left, int top, int width, int height) {
        return isTransposed(sprite) ? unmirroredLeft(sprite, left, width) : unmirroredTop(sprite, top, height);
    }

    static boolean isTransposed(int sprite) {
        return (sprite & Sprites.FLIP_DIAGONAL) != 0;
    }

    private int unmirroredLeft(int sprite, int left, int width) {
        return (sprite & Sprites.FLIP_X) == 0 ? left : width(sprite) - left - width;
    }

    private int unmirroredTop(int sprite, int top, int height) {
        return (sprite & Sprites.FLIP_Y) == 0 ? top : height(sprite) - top - height;
    }
}
