package quiver.render.scene;

import java.util.Arrays;
import quiver.sight.ObjectMemory;

/** How each sighting of an {@link ObjectMemory} was last drawn, so that it looks the same when its entity has changed. */
final class LastLooks {
    private static final int SERIAL = 0;
    private static final int SPRITE = 1;
    private static final int TINT = 2;
    private static final int RADIANS = 3;
    private static final int SCALE = 4;
    private static final int OFFSET_X = 5;
    private static final int OFFSET_Y = 6;
    private static final int CHARACTER = 7;
    private static final int FOREGROUND = 8;
    private static final int BACKGROUND = 9;
    private static final int FIELDS = 10;

    private int[] fields = {};

    void cover(int sightings) {
        fields = Arrays.copyOf(fields, Math.max(fields.length, sightings * FIELDS));
    }

    void keep(ObjectMemory memory, int sighting, Look look) {
        int at = sighting * FIELDS;
        if (at >= fields.length) {
            cover(2 * sighting + 1);
        }
        fields[at + SERIAL] = memory.serial(sighting);
        fields[at + SPRITE] = look.sprite;
        fields[at + TINT] = look.tint;
        fields[at + RADIANS] = Float.floatToRawIntBits(look.radians);
        fields[at + SCALE] = Float.floatToRawIntBits(look.scale);
        fields[at + OFFSET_X] = Float.floatToRawIntBits(look.offsetX);
        fields[at + OFFSET_Y] = Float.floatToRawIntBits(look.offsetY);
        fields[at + CHARACTER] = look.glyph.character;
        fields[at + FOREGROUND] = look.glyph.foreground;
        fields[at + BACKGROUND] = look.glyph.background;
    }

    /** Fills in the look and returns true, if this sighting has been drawn. */
    boolean recall(ObjectMemory memory, int sighting, Look look) {
        int at = sighting * FIELDS;
        if (at >= fields.length || fields[at + SERIAL] != memory.serial(sighting)) {
            return false;
        }
        look.sprite = fields[at + SPRITE];
        look.tint = fields[at + TINT];
        look.radians = Float.intBitsToFloat(fields[at + RADIANS]);
        look.scale = Float.intBitsToFloat(fields[at + SCALE]);
        look.offsetX = Float.intBitsToFloat(fields[at + OFFSET_X]);
        look.offsetY = Float.intBitsToFloat(fields[at + OFFSET_Y]);
        look.glyph.set(fields[at + CHARACTER], fields[at + FOREGROUND], fields[at + BACKGROUND]);
        return true;
    }
}
