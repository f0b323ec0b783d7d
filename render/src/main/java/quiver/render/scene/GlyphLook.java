package quiver.render.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.Cells;
import quiver.render.Console;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Font;
import quiver.render.atlas.Sprites;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

/**
 * A {@link Scene}'s other look, which shows the ground and the entities as one console. The layers of entities, the
 * camera, fog, light and memory are the same in both.
 *
 * <pre>{@code
 * scene.glyphs().ground(LAVA, '≈', YELLOW, RED);
 * scene.layer(Kinds.CREATURE, goblin).glyph('g', GREEN);
 * if (input.wasPressed(Key.TAB)) scene.glyphs().toggle();
 * }</pre>
 *
 * <p>While it is shown, the camera's tiles have the shape of the font's cells, at the whole zoom that keeps them nearest
 * to their height. Nothing glides, and a large entity has its glyph on each of its tiles. A look's tint colours its
 * glyph too. An entity that has a sprite and no glyph shows as '?'. The console covers what is drawn beneath the ground
 * or by {@link Looks}, and what is drawn overhead stays.
 *
 * <p>A picture costs one draw call and a visit to each tile on the screen. It allocates only for more tiles than ever
 * before.
 */
public final class GlyphLook {
    /** The zoom of glyphs while the camera is set for sprites. */
    private static final float SPRITES = 0;

    private final GroundGlyphs ground = new GroundGlyphs();
    private final List<GlyphRule> rules = new ArrayList<>();
    private final Console console = new Console(1, 1);
    private final Glyph glyph = new Glyph();
    private final int spriteSize;
    private final List<Cells> tints;
    private @Nullable Font font;
    private @Nullable Canvas canvas;
    private boolean shown;

    // The zooms before and after the switch to glyphs, so that switching back changes nothing.
    private float spriteZoom;
    private float glyphZoom = SPRITES;

    // The tile of the console's first cell.
    private int left;
    private int top;

    GlyphLook(int spriteSize, List<Cells> tints) {
        this.tints = tints;
        this.spriteSize = spriteSize;
    }

    /** Sets the glyph of a type of terrain. Until then it has a usual one, such as '#' for a wall. */
    public GlyphLook ground(TerrainType type, int character, int foreground, int background) {
        ground.put(type, character, foreground, background);
        return this;
    }

    /** Adds a rule that may change any tile's glyph, after those before it, as for a bloodstain. */
    public GlyphLook ground(GlyphRule rule) {
        rules.add(rule);
        return this;
    }

    /** Sets the font, which must come from the scene's {@link Scene#art art}. At first it is the built-in one. */
    public GlyphLook font(Font font) {
        this.font = font;
        console.setFont(font);
        shapeTiles();
        return this;
    }

    public boolean isShown() {
        return shown;
    }

    /** Sets whether the scene shows glyphs in place of sprites. At first it does not. */
    public void setShown(boolean shown) {
        if (shown != this.shown) {
            this.shown = shown;
            shapeTiles();
        }
    }

    public void toggle() {
        setShown(!shown);
    }

    void attach(Canvas canvas) {
        this.canvas = canvas;
        shapeTiles();
    }

    /** Starts a picture with the ground. */
    void begin(Camera camera, Terrain terrain, @Nullable FogRenderer fog) {
        int columns = sideFor(camera.maxTileX() - camera.minTileX(), console.columns(), terrain.width());
        int rows = sideFor(camera.maxTileY() - camera.minTileY(), console.rows(), terrain.height());
        left = Math.max(0, Math.min(camera.minTileX(), terrain.width() - columns));
        top = Math.max(0, Math.min(camera.minTileY(), terrain.height() - rows));
        console.resize(columns, rows);
        for (int y = top; y < top + rows; y++) {
            for (int x = left; x < left + columns; x++) {
                putGround(fog == null ? terrain.get(x, y) : fog.terrainAt(x, y), x, y, fog);
            }
        }
    }

    void put(Look look, int tileX, int tileY, int size) {
        int character = look.glyph.character == Glyph.NONE && look.sprite != Sprites.NONE ? '?' : look.glyph.character;
        int foreground = Colours.multiplied(look.glyph.foreground, look.tint);
        if (character == Glyph.NONE || Colours.alpha(foreground) == 0) {
            return;
        }
        for (int y = tileY - top; y < tileY - top + size; y++) {
            for (int x = tileX - left; x < tileX - left + size; x++) {
                console.put(x, y, character, foreground);
                if (Colours.alpha(look.glyph.background) != 0) {
                    console.setBackground(x, y, look.glyph.background);
                }
            }
        }
    }

    void end(Canvas target) {
        target.drawOnMap(console, left, top);
    }

    /** A view touches one tile more or fewer as it moves, and the console keeps the greater size. */
    private static int sideFor(int span, int sideNow, int mapSide) {
        int side = sideNow == span + 1 || sideNow == span + 2 ? sideNow : span + 2;
        return Math.min(side, Math.min(mapSide, Console.MAX_SIDE));
    }

    private void putGround(TerrainType type, int x, int y, @Nullable FogRenderer fog) {
        glyph.copy(ground.of(type));
        for (int i = 0; i < rules.size(); i++) {
            rules.get(i).describe(type, x, y, glyph);
        }
        for (int i = 0; i < tints.size() && (fog == null || fog.isVisible(x, y)); i++) {
            glyph.background = Colours.over(tints.get(i).at(x, y), glyph.background);
        }
        console.put(x - left, y - top, glyph.character, glyph.foreground, glyph.background);
    }

    private void shapeTiles() {
        if (canvas == null) {
            return;
        }
        Camera camera = canvas.camera();
        boolean zoomedSince = camera.zoom() != glyphZoom;
        float height = camera.zoom() * camera.tileHeight();
        if (shown) {
            if (glyphZoom == SPRITES) {
                spriteZoom = camera.zoom();
            }
            int cell = (font == null ? canvas.atlas().font() : font).glyphs().first();
            camera.setTileSize(canvas.atlas().width(cell), canvas.atlas().height(cell));
            glyphZoom = wholeZoom(height / camera.tileHeight(), canvas);
            camera.setZoom(glyphZoom);
        } else if (glyphZoom != SPRITES) {
            camera.setTileSize(spriteSize, spriteSize);
            camera.setZoom(zoomedSince ? wholeZoom(height / spriteSize, canvas) : spriteZoom);
            glyphZoom = SPRITES;
        }
    }

    private static float wholeZoom(float zoom, Canvas canvas) {
        float scale = canvas.display().scale();
        return Math.max(1, Math.round(zoom * scale)) / scale;
    }
}
