package quiver.sight;

import quiver.schema.ColumnValue;
import quiver.tiles.Tile;
import quiver.world.Prefab;

/**
 * What an entity or a type of terrain gives off. See {@link Lights}.
 *
 * @param colour as 0xRRGGBB, which is also its brightness at the source. Any alpha is dropped
 * @param radius from 0 to {@value #MAX_RADIUS} tiles
 * @param falloff from 0 to {@value #MAX_FALLOFF}. At distance d the colour is scaled by 1 - d / (radius + 1), raised to
 *     this power. So 0 is even, 1 fades steadily, and more keeps the light near its source
 * @param flicker from 0 to 100, the percentage by which a picture may dim it. Rules never see that
 */
public record Light(int colour, int radius, int falloff, int flicker) {
    public static final int MAX_RADIUS = Tile.MAX_SIDE;
    public static final int MAX_FALLOFF = 4;

    static final int WHITE = 0xFFFFFF;
    static final int MAX_FLICKER = 100;

    public Light {
        colour &= WHITE;
        check("radius", radius, MAX_RADIUS);
        check("falloff", falloff, MAX_FALLOFF);
        check("flicker", flicker, MAX_FLICKER);
    }

    /** A steady light with a falloff of 1. */
    public Light(int colour, int radius) {
        this(colour, radius, 1, 0);
    }

    public Light withRadius(int radius) {
        return new Light(colour, radius, falloff, flicker);
    }

    public Light withFalloff(int falloff) {
        return new Light(colour, radius, falloff, flicker);
    }

    public Light withFlicker(int flicker) {
        return new Light(colour, radius, falloff, flicker);
    }

    /** A prefab like this one, whose entities give this light. */
    public Prefab addTo(Prefab prefab) {
        return prefab.with(new ColumnValue(Glowing.class, "radius", radius))
                .with(new ColumnValue(Glowing.class, "colour", colour))
                .with(new ColumnValue(Glowing.class, "falloff", falloff))
                .with(new ColumnValue(Glowing.class, "flicker", flicker));
    }

    static void check(String what, int value, int max) {
        if (value < 0 || value > max) {
            throw new IllegalArgumentException(
                    "A light's " + what + " must be from 0 to " + max + ", not " + value + ".");
        }
    }
}
