package quiver.render.scene;

import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

/** The entities of some kinds, and how a {@link SpriteRenderer} draws them. Its settings can change at any time. */
public final class SpriteLayer {
    static final int DEFAULT_GLIDE_MILLIS = 100;

    final long kinds;
    final int sprite;
    final @Nullable Looks looks;
    final Glyph glyph = new Glyph();
    int glideMillis = DEFAULT_GLIDE_MILLIS;
    int reach = Reach.LEAST;
    boolean reachIsSet;
    int pile = Integer.MAX_VALUE;
    boolean remembered;
    boolean live;

    @Nullable
    Looks rememberedLooks;

    SpriteLayer(long kinds, int sprite, @Nullable Looks looks) {
        this.kinds = kinds;
        this.sprite = sprite;
        this.looks = looks;
    }

    /** Sets how these entities show in the {@link GlyphLook}, unless their {@link Looks} say otherwise. */
    public SpriteLayer glyph(int character, int colour) {
        glyph.set(character, colour);
        return this;
    }

    /**
     * Sets how long a step to the next tile takes on the screen; 100 ms at first, and 0 for no gliding. Motion is even
     * if this is the time between steps, such as a projectile's time per tile.
     */
    public SpriteLayer glide(int millis) {
        glideMillis = atLeastZero("glide", millis);
        return this;
    }

    /**
     * Draws these entities out of sight where and how they were last seen. Kinds that the world's {@link
     * quiver.sight.ObjectMemory} does not hold are drawn {@link #live}.
     *
     * <p>Looks are not saved. After a load, an entity that has a look of its own is drawn as it looks now, and not at all if
     * it is gone. To avoid that, use {@link #remembered(Looks)}.
     */
    public SpriteLayer remembered() {
        remembered = true;
        live = false;
        return this;
    }

    /**
     * As {@link #remembered()}, and says how they look out of sight. In place of an entity, the function is given the
     * {@linkplain quiver.sight.ObjectMemory#appearance appearance} that was remembered.
     */
    public SpriteLayer remembered(Looks byAppearance) {
        rememberedLooks = byAppearance;
        return remembered();
    }

    /** Draws these entities on every explored tile as they are now, as for the player's own markers. */
    public SpriteLayer live() {
        live = true;
        remembered = false;
        return this;
    }

    /**
     * Sets how many tiles beyond the screen to look for entities that reach into it. Until then it is 2, or as far as
     * the layer's sprites need: where entities have looks of their own, the atlas's largest sprite, or any scaled or
     * offset one drawn so far.
     */
    public SpriteLayer reach(int tiles) {
        reach = Math.min(atLeastZero("reach", tiles), Tile.MAX_SIDE);
        reachIsSet = true;
        return this;
    }

    /** Sets how many of the entities on one tile are drawn, counting from the top of the pile; all at first. */
    public SpriteLayer pile(int most) {
        pile = atLeastZero("pile", most);
        return this;
    }

    void reachAtLeast(int tiles) {
        if (!reachIsSet) {
            reach = Math.max(reach, tiles);
        }
    }

    private static int atLeastZero(String what, int value) {
        if (value < 0) {
            throw new IllegalArgumentException("The " + what + " must be 0 or more, not " + value + ".");
        }
        return value;
    }
}
