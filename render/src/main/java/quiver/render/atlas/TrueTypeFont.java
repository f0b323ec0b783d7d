package quiver.render.atlas;

import static org.lwjgl.stb.STBTruetype.stbtt_FindGlyphIndex;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointBitmapBoxSubpixel;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointHMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetFontOffsetForIndex;
import static org.lwjgl.stb.STBTruetype.stbtt_GetFontVMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;
import static org.lwjgl.stb.STBTruetype.stbtt_MakeCodepointBitmapSubpixel;
import static org.lwjgl.stb.STBTruetype.stbtt_ScaleForPixelHeight;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.system.MemoryUtil;
import quiver.internal.unicode.Characters;

/** Draws the characters of a TrueType or OpenType file into cells, which are as wide as its digits. */
final class TrueTypeFont {
    private static final int LEAST_HEIGHT = 4;
    private static final int GREATEST_HEIGHT = 256;

    /** A quarter of the largest atlas, and 256 MB. */
    private static final long MOST_PIXELS = 1 << 26;

    private final STBTTFontinfo font;
    private final int height;
    private final int width;
    private final float baseline;
    private final float scaleX;
    private final float scaleY;

    private TrueTypeFont(STBTTFontinfo font, int height) {
        this.font = font;
        this.height = height;
        scaleY = stbtt_ScaleForPixelHeight(font, height);
        int[] ascent = new int[1];
        stbtt_GetFontVMetrics(font, ascent, null, null);
        baseline = ascent[0] * scaleY;
        int digit = Math.max(1, advance('0'));
        width = Math.max(1, Math.round(digit * scaleY));
        // Stretched to a whole number of pixels, so that the lines of boxes meet.
        scaleX = (float) width / digit;
    }

    static Font addTo(AtlasBuilder atlas, byte[] file, String name, int height, IntPredicate wanted) {
        if (height < LEAST_HEIGHT || height > GREATEST_HEIGHT) {
            throw new IllegalArgumentException("A font's lines must be " + LEAST_HEIGHT + " to " + GREATEST_HEIGHT
                    + " pixels high, not " + height + ".");
        }
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length + 1).order(ByteOrder.BIG_ENDIAN);
        try (STBTTFontinfo font = STBTTFontinfo.calloc()) {
            bytes.put(file).flip();
            int start = file.length < FontTables.HEADER_BYTES + FontTables.RECORD_BYTES
                    ? -1
                    : stbtt_GetFontOffsetForIndex(bytes, 0);
            Optional<String> damage = start < 0 ? Optional.empty() : FontTables.findDamage(bytes, start);
            if (damage.isPresent()) {
                throw new ImageException("Cannot read font " + name + ": " + damage.get() + ".", null);
            }
            if (start < 0 || !stbtt_InitFont(font, bytes, start)) {
                throw new ImageException(
                        "Cannot read font " + name + ": it is not a TrueType or OpenType font with outlines.", null);
            }
            return new TrueTypeFont(font, height).addTo(atlas, name, wanted);
        } finally {
            MemoryUtil.memFree(bytes.clear());
        }
    }

    private Font addTo(AtlasBuilder atlas, String name, IntPredicate wanted) {
        // The space comes first in any case, since a font's first glyph gives the size of a cell.
        int[] characters = IntStream.rangeClosed(' ', Character.MAX_CODE_POINT)
                .filter(c -> c == ' ' || (wanted.test(c) && stbtt_FindGlyphIndex(font, c) != 0))
                .toArray();
        if (Arrays.stream(characters).mapToLong(this::widthOf).sum() * height > MOST_PIXELS) {
            throw new IllegalArgumentException("The " + characters.length + " characters of " + name
                    + " take too much room at a height of " + height
                    + " pixels. Use a smaller height, or say which characters you need.");
        }
        return new Font(atlas.row(Arrays.stream(characters).mapToObj(this::draw).toList()), characters);
    }

    private int widthOf(int character) {
        return Characters.cells(character) == 2 ? 2 * width : width;
    }

    /** A glyph is centred in its cell, and squeezed if it is wider. An accent with no width hangs left of its origin. */
    private Image draw(int character) {
        Image glyph = new Image(widthOf(character), height);
        int advance = advance(character);
        float scale = Math.min(scaleX, (float) glyph.width() / Math.max(advance, 1));
        float origin = advance == 0 ? width : Math.max(0, (glyph.width() - advance * scale) / 2);
        // Letters are sharpest on a whole pixel, but boxes and blocks must span the cell exactly.
        float line = character >= '─' && character <= '▟' ? baseline : Math.round(baseline);
        int[] left = new int[1];
        int[] top = new int[1];
        int[] right = new int[1];
        int[] bottom = new int[1];
        stbtt_GetCodepointBitmapBoxSubpixel(
                font, character, scale, scaleY, origin % 1, line % 1, left, top, right, bottom);
        int wide = right[0] - left[0];
        int high = bottom[0] - top[0];
        if (character != ' ' && wide > 0 && high > 0) {
            ByteBuffer ink = MemoryUtil.memCalloc(wide, high);
            try {
                stbtt_MakeCodepointBitmapSubpixel(
                        font, ink, wide, high, wide, scale, scaleY, origin % 1, line % 1, character);
                int x = advance == 0 && left[0] >= 0 ? left[0] : (int) origin + left[0];
                copy(ink, wide, high, glyph, x, (int) line + top[0]);
            } finally {
                MemoryUtil.memFree(ink);
            }
        }
        return glyph;
    }

    private static void copy(ByteBuffer ink, int wide, int high, Image glyph, int left, int top) {
        for (int y = Math.max(0, top); y < Math.min(glyph.height(), top + high); y++) {
            for (int x = Math.max(0, left); x < Math.min(glyph.width(), left + wide); x++) {
                glyph.set(x, y, ink.get((y - top) * wide + x - left) << 24 | 0xFFFFFF);
            }
        }
    }

    private int advance(int character) {
        int[] advance = new int[1];
        stbtt_GetCodepointHMetrics(font, character, advance, null);
        return advance[0];
    }
}
