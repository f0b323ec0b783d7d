package quiver.render.scene;

import com.artemis.World;
import com.artemis.annotations.SkipWire;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.index.TileIndex;
import quiver.internal.tiles.Blocks;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Sprites;
import quiver.sight.ObjectMemory;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.RunsAfter;

/**
 * Draws the entities that the {@link TileIndex} finds on the screen, gliding from tile to tile, in one batch. Their
 * looks live here and not in components, so a world simulates and hashes the same with a renderer or without.
 *
 * <pre>{@code
 * sprites.layer(Kinds.OBJECT, potion);
 * sprites.layer(Kinds.CREATURE, (entity, look) -> look.sprite = entity == hero ? knight : goblin).glide(120);
 * }</pre>
 *
 * <p>Layers are drawn in the order they were made. Within one, lower rows lie over higher ones, and the top of a pile
 * over the rest. A picture costs the blocks and entities on the screen, and allocates only when there are more of them
 * than ever before. Memory is 40 bytes an entity id.
 *
 * <p>An entity that has gone further between two pictures than its layer's glide allows has teleported, and does not
 * glide. Nor does a new entity with a reused id, or anything after a load or a reset. A {@link GameLoop} also stops
 * glides when the level changes, and a loop of your own should call {@code canvas.refresh()} then.
 *
 * <p>A large entity is centred on its square and ordered by its lowest row. Its sprite is enlarged by the greatest
 * whole factor, up to its size, that leaves it no wider than the square. It is drawn while any of its tiles is in
 * sight, and even where {@link SpriteLayer#pile} would leave it out.
 */
@RunsAfter({FollowCamera.class, MouseCamera.class})
public final class SpriteRenderer extends RenderSystem {
    private final List<SpriteLayer> layers;
    private final Glides glides = new Glides();
    private final RowOrder order = new RowOrder();
    private final Look look = new Look();
    private final LastLooks lastLooks = new LastLooks();
    private final IntArrayList pile = new IntArrayList();
    private int[] ownSprites = {};
    private int refreshes;

    /** How far the largest sprite of the atlas reaches, once a picture has needed to know. */
    private int atlasReach;

    private boolean anyOwnSprite;
    private @Nullable GlyphLook glyphs;

    @SkipWire
    private @Nullable FogRenderer fog;

    @SuppressWarnings("NullAway.Init")
    private TileIndex tiles;

    public SpriteRenderer() {
        this(new ArrayList<>());
    }

    /** One that draws a scene's layers, which the renderers of all its levels share. */
    SpriteRenderer(List<SpriteLayer> layers) {
        this.layers = layers;
    }

    /** Adds a layer in which every entity of these kinds has the same sprite. */
    public SpriteLayer layer(long kinds, int sprite) {
        return add(new SpriteLayer(kinds, sprite, null));
    }

    /** Adds a layer that asks how each entity of these kinds looks. */
    public SpriteLayer layer(long kinds, Looks looks) {
        return add(new SpriteLayer(kinds, Sprites.NONE, looks));
    }

    /** Gives a living entity a sprite in place of its layer's, until it despawns or is given none. */
    public void setSprite(int entity, int sprite) {
        world.checkAlive(entity);
        ownSprites[entity] = sprite;
        anyOwnSprite = true;
    }

    /** Has a living entity appear on its tile without gliding, as after a teleport too short to be noticed. */
    public void snap(int entity) {
        world.checkAlive(entity);
        glides.forget(entity);
    }

    /** The world position at which this picture shows the centre of an entity that is on the map. */
    public float x(int entity) {
        observe(entity);
        return glides.x(entity) + tiles.size(entity) / 2f;
    }

    public float y(int entity) {
        observe(entity);
        return glides.y(entity) + tiles.size(entity) / 2f;
    }

    /** Has this draw the ground and its entities as glyphs while a scene's glyphs are shown. */
    void yieldTo(GlyphLook glyphs) {
        this.glyphs = glyphs;
    }

    /** This comes before any system initialises, so all of them may set sprites as they do. */
    @Override
    protected void setWorld(World artemis) {
        super.setWorld(artemis);
        world.trackCapacity(capacity -> {
            glides.cover(capacity);
            lastLooks.cover(capacity);
            ownSprites = Arrays.copyOf(ownSprites, capacity);
        });
        world.onDespawn(entity -> {
            glides.forget(entity);
            ownSprites[entity] = Sprites.NONE;
        });
    }

    @Override
    protected void initialize() {
        fog = world.getSystem(FogRenderer.class);
    }

    @Override
    protected void draw(Canvas canvas) {
        keepUpWith(canvas);
        GlyphLook shown = shownGlyphs();
        if (shown != null) {
            shown.begin(canvas.camera(), world.service(Terrain.class), fog);
        }
        for (int i = 0; i < layers.size(); i++) {
            draw(layers.get(i), canvas);
        }
        if (shown != null) {
            shown.end(canvas);
        }
        glides.endPicture();
    }

    private void draw(SpriteLayer layer, Canvas canvas) {
        // Reach counts in tiles of sprites, and the camera's have another shape under glyphs.
        if (atlasReach == 0 && shownGlyphs() == null) {
            atlasReach = Reach.ofLargestSprite(canvas);
        }
        layer.reachAtLeast(layer.looks != null || anyOwnSprite ? atlasReach : Reach.ofSprite(canvas, layer.sprite));
        ObjectMemory memory = layer.remembered && fog != null ? fog.objects() : null;
        long liveKinds = layer.live || layer.remembered ? layer.kinds : 0;
        if (memory != null) {
            liveKinds &= ~memory.kinds();
            drawRemembered(layer, memory, canvas);
        }
        order.collect(tiles, canvas.camera(), layer);
        for (int i = 0; i < order.size(); i++) {
            int entity = order.entity(i);
            int tile = tiles.tile(entity);
            // Hidden entities are followed too, so that they glide into sight.
            glides.observe(entity, tile, glideMillisOf(layer));
            int size = tiles.size(entity);
            if (isShown(tile, size, liveKinds != 0 && (tiles.kind(entity) & liveKinds) != 0)) {
                if (layer.looks != null) {
                    glides.describe(entity, look);
                }
                describe(entity, layer);
                if (memory != null && memory.of(entity) != ObjectMemory.NONE) {
                    lastLooks.keep(memory, memory.of(entity), look);
                }
                drawLook(canvas, layer, glides.x(entity), glides.y(entity), size);
            }
        }
    }

    private void describe(int entity, SpriteLayer layer) {
        look.reset(ownSprites[entity] == Sprites.NONE ? layer.sprite : ownSprites[entity], layer.glyph);
        if (layer.looks != null) {
            layer.looks.describe(entity, look);
        }
    }

    private void drawRemembered(SpriteLayer layer, ObjectMemory memory, Canvas canvas) {
        Camera camera = canvas.camera();
        TileSet occupied = memory.tiles();
        int reach = layer.reach + TileIndex.MAX_SIZE;
        int left = Blocks.of(Math.max(camera.minTileX(), reach) - reach);
        int right = Blocks.of(Math.min(camera.maxTileX(), tiles.width()) + reach);
        int bottom = Math.min(camera.maxTileY(), tiles.height()) + reach;
        for (int y = Math.max(camera.minTileY(), reach) - reach; y <= bottom; y++) {
            long row = Blocks.rowsBetween(Blocks.of(y), y, y);
            for (int blockX = left; blockX <= right; blockX++) {
                for (long rest = occupied.block(blockX, Blocks.of(y)) & row; rest != 0; rest &= rest - 1) {
                    int x = Blocks.tileX(blockX, Long.numberOfTrailingZeros(rest));
                    drawRememberedPile(layer, memory, memory.first(x, y), canvas);
                }
            }
        }
    }

    private void drawRememberedPile(SpriteLayer layer, ObjectMemory memory, int top, Canvas canvas) {
        pile.clear();
        for (int seen = top; seen != ObjectMemory.NONE && pile.size() < layer.pile; seen = memory.next(seen)) {
            if ((memory.kind(seen) & layer.kinds) != 0 && !isShown(memory.tile(seen), memory.size(seen), false)) {
                pile.add(seen);
            }
        }
        for (int i = pile.size() - 1; i >= 0; i--) {
            int seen = pile.getInt(i);
            recall(layer, memory, seen);
            drawLook(canvas, layer, Tile.x(memory.tile(seen)), Tile.y(memory.tile(seen)), memory.size(seen));
        }
    }

    private void recall(SpriteLayer layer, ObjectMemory memory, int seen) {
        look.reset(layer.sprite, layer.glyph);
        look.standStill();
        if (layer.rememberedLooks != null) {
            layer.rememberedLooks.describe(memory.appearance(seen), look);
        } else if (!lastLooks.recall(memory, seen, look) && tiles.isOnMap(memory.entity(seen))) {
            describe(memory.entity(seen), layer);
            lastLooks.keep(memory, seen, look);
        }
    }

    private void drawLook(Canvas canvas, SpriteLayer layer, float x, float y, int size) {
        GlyphLook shown = shownGlyphs();
        if (shown != null) {
            shown.put(look, Math.round(x), Math.round(y), size);
            return;
        }
        float width = canvas.atlas().width(look.sprite);
        float height = canvas.atlas().height(look.sprite);
        boolean transposed = (look.sprite & Sprites.FLIP_DIAGONAL) != 0;
        float pixelsWide = transposed ? height : width;
        float scale = size == 1
                ? look.scale
                : look.scale * enlargement(pixelsWide / canvas.camera().tileWidth(), size);
        float wide = pixelsWide * scale / canvas.camera().tileWidth();
        float high = (transposed ? width : height) * scale / canvas.camera().tileHeight();
        float left = x + look.offsetX + (size - wide) / 2;
        float top = y + look.offsetY + Math.min((size - high) / 2, size - high);
        if (wide > 1 || high > 1 || look.offsetX != 0 || look.offsetY != 0) {
            layer.reachAtLeast(
                    Reach.of(Math.max(wide, high), Math.max(Math.abs(look.offsetX), Math.abs(look.offsetY))));
        }
        canvas.world().draw(look.sprite, left, top, wide, high, look.radians, look.tint);
    }

    /** Art for one tile grows to fill a large entity's square, and art that was drawn for that square stays as it is. */
    private static int enlargement(float tilesWide, int size) {
        return (int) Math.max(1, Math.min(size / tilesWide, size));
    }

    private boolean isShown(int corner, int size, boolean evenInFog) {
        boolean shown = isTileShown(Tile.x(corner), Tile.y(corner), evenInFog);
        for (int i = 1; !shown && i < size * size; i++) {
            shown = isTileShown(Tile.x(corner) + i % size, Tile.y(corner) + i / size, evenInFog);
        }
        return shown;
    }

    private boolean isTileShown(int x, int y, boolean evenInFog) {
        return fog == null || (evenInFog ? fog.isKnown(x, y) : fog.isVisible(x, y));
    }

    private void observe(int entity) {
        keepUpWith(canvas());
        glides.observe(entity, Tile.of(tiles.x(entity), tiles.y(entity)), glideMillisOf(tiles.kind(entity)));
    }

    private int glideMillisOf(long kind) {
        for (int i = 0; i < layers.size(); i++) {
            if ((layers.get(i).kinds & kind) != 0) {
                return glideMillisOf(layers.get(i));
            }
        }
        return SpriteLayer.DEFAULT_GLIDE_MILLIS;
    }

    private int glideMillisOf(SpriteLayer layer) {
        return shownGlyphs() == null ? layer.glideMillis : 0;
    }

    private @Nullable GlyphLook shownGlyphs() {
        return glyphs != null && glyphs.isShown() ? glyphs : null;
    }

    private void keepUpWith(Canvas canvas) {
        if (refreshes != canvas.refreshes()) {
            refreshes = canvas.refreshes();
            glides.forgetAll();
        }
        glides.setTime(world.clock().nanos(), canvas.nanos());
    }

    private SpriteLayer add(SpriteLayer layer) {
        layers.add(layer);
        return layer;
    }
}
