package quiver.bench.console;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.ScreenUtils;
import quiver.bench.pictures.GdxHost;
import quiver.internal.atlas.AtlasRegions;
import quiver.render.display.Display;

/**
 * libGDX's SpriteBatch, with one texture: all the backgrounds without blending, and then all the glyphs. Those come from
 * a BitmapFont, or are drawn straight from their regions, which skips its layout and is the least that libGDX can do.
 */
final class GdxPage extends Page {
    private final SpriteBatch batch;
    private final BitmapFont font;
    private final TextureRegion white;
    private final TextureRegion[] regions = new TextureRegion[Character.MAX_VALUE];
    private final String[] strings = new String[Character.MAX_VALUE];
    private final Color colour = new Color();
    private final boolean throughFont;
    private final int width = SIZE * atlas.width(atlas.font().glyph(' '));
    private final int height = SIZE * atlas.height(atlas.font().glyph(' '));

    GdxPage(Display display, boolean throughFont) {
        super(display);
        this.throughFont = throughFont;
        GdxHost.start(display);
        batch = new SpriteBatch(CELLS);
        Texture texture = GdxHost.texture(atlas.image());
        white = regionOf(texture, atlas.white());
        BitmapFont.BitmapFontData data = new BitmapFont.BitmapFontData();
        for (int character : alphabet) {
            regions[character] = regionOf(texture, atlas.font().glyph(character));
            strings[character] = Character.toString(character);
            data.setGlyph(character, glyphOf(character));
        }
        font = new BitmapFont(data, new TextureRegion(texture), true);
        data.setScale(SIZE);
    }

    @Override
    public void submit() {
        ScreenUtils.clear(0, 0, 0, 1);
        batch.begin();
        batch.disableBlending();
        for (int y = 0, cell = start; y < ROWS; y++) {
            float bottom = display.height() - (y + 1) * height;
            for (int x = 0; x < COLUMNS; x++, cell++) {
                batch.setPackedColor(packed(backgrounds[cell]));
                batch.draw(white, x * width, bottom, width, height);
            }
        }
        batch.enableBlending();
        for (int y = 0, cell = start; y < ROWS; y++) {
            float bottom = display.height() - (y + 1) * height;
            for (int x = 0; x < COLUMNS; x++, cell++) {
                drawGlyph(cell, x * width, bottom);
            }
        }
        batch.end();
    }

    @Override
    public void finish() {
        display.present();
    }

    private void drawGlyph(int cell, float left, float bottom) {
        if (throughFont) {
            Color.argb8888ToColor(colour, foregrounds[cell]);
            font.setColor(colour);
            font.draw(batch, strings[characters[cell]], left, bottom);
        } else {
            batch.setPackedColor(packed(foregrounds[cell]));
            batch.draw(regions[characters[cell]], left, bottom, width, height);
        }
    }

    private static float packed(int argb) {
        return Color.toFloatBits(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, argb >>> 24);
    }

    private TextureRegion regionOf(Texture texture, int sprite) {
        long region = atlas.region(sprite);
        return new TextureRegion(
                texture, AtlasRegions.x(region), AtlasRegions.y(region), atlas.width(sprite), atlas.height(sprite));
    }

    private BitmapFont.Glyph glyphOf(int character) {
        TextureRegion region = regions[character];
        BitmapFont.Glyph glyph = new BitmapFont.Glyph();
        glyph.id = character;
        glyph.srcX = region.getRegionX();
        glyph.srcY = region.getRegionY();
        glyph.width = region.getRegionWidth();
        glyph.height = region.getRegionHeight();
        glyph.xadvance = glyph.width;
        return glyph;
    }
}
