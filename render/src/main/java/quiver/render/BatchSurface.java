package quiver.render;

import quiver.render.atlas.Colours;
import quiver.render.atlas.Font;

/** Draws characters as sprites of a batch. */
final class BatchSurface implements TextSurface {
    private final Batch batch;
    private final Font font;
    private final int glyphWidth;
    private final int glyphHeight;

    BatchSurface(Batch batch, Font font) {
        this.batch = batch;
        this.font = font;
        glyphWidth = batch.atlas().width(font.glyphs().first());
        glyphHeight = batch.atlas().height(font.glyphs().first());
    }

    @Override
    public float cellWidth(float size) {
        return glyphWidth * dotWidth(size);
    }

    @Override
    public float cellHeight(float size) {
        return glyphHeight * dotHeight(dotWidth(size));
    }

    @Override
    public void put(int character, int mark, float x, float y, float size, int colour, int shadow) {
        if (character != ' ') {
            draw(font.glyph(character), x, y, dotWidth(size), colour, shadow);
        }
        if (mark != NO_MARK && font.has(mark)) {
            draw(font.glyph(mark), x, y, dotWidth(size), colour, shadow);
        }
    }

    private void draw(int glyph, float x, float y, float dotWidth, int colour, int shadow) {
        float dotHeight = dotHeight(dotWidth);
        float width = batch.atlas().width(glyph) * dotWidth;
        float height = glyphHeight * dotHeight;
        if (Colours.alpha(shadow) != 0) {
            batch.draw(glyph, x + dotWidth, y + dotHeight, width, height, 0, shadow);
        }
        batch.draw(glyph, x, y, width, height, 0, colour);
    }

    private float dotWidth(float size) {
        return batch.projection.inWholePixels(size);
    }

    private float dotHeight(float dotWidth) {
        return (float) (dotWidth * batch.projection.scaleX / batch.projection.scaleY);
    }
}
