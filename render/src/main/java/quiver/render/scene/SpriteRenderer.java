package quiver.render.scene;

import com.artemis.World;
import com.artemis.annotations.SkipWire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.index.TileIndex;
import quiver.render.Canvas;
import quiver.render.atlas.Sprites;
import quiver.tiles.Tile;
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
 */
@RunsAfter({FollowCamera.class, MouseCamera.class})
public final class SpriteRenderer extends RenderSystem {
    private final List<SpriteLayer> layers = new ArrayList<>();
    private final Glides glides = new Glides();
    private final RowOrder order = new RowOrder();
    private final Look look = new Look();
    private int[] ownSprites = {};
    private int refreshes;

    /** How far the largest sprite of the atlas reaches, once a picture has needed to know. */
    private int atlasReach;

    private boolean anyOwnSprite;

    @SkipWire
    private @Nullable FogRenderer fog;

    @SuppressWarnings("NullAway.Init")
    private TileIndex tiles;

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

    /** This comes before any system initialises, so all of them may set sprites as they do. */
    @Override
    protected void setWorld(World artemis) {
        super.setWorld(artemis);
        world.trackCapacity(capacity -> {
            glides.cover(capacity);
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
        for (int i = 0; i < layers.size(); i++) {
            draw(layers.get(i), canvas);
        }
        glides.endPicture();
    }

    private void draw(SpriteLayer layer, Canvas canvas) {
        if (atlasReach == 0) {
            atlasReach = Reach.ofLargestSprite(canvas);
        }
        layer.reachAtLeast(layer.looks != null || anyOwnSprite ? atlasReach : Reach.ofSprite(canvas, layer.sprite));
        order.collect(tiles, canvas.camera(), layer);
        for (int i = 0; i < order.size(); i++) {
            int entity = order.entity(i);
            int tile = tiles.tile(entity);
            // Hidden entities are followed too, so that they glide into sight.
            glides.observe(entity, tile, layer.glideMillis);
            int size = tiles.size(entity);
            if (isShown(layer, Tile.x(tile), Tile.y(tile), size)) {
                look.reset(ownSprites[entity] == Sprites.NONE ? layer.sprite : ownSprites[entity]);
                if (layer.looks != null) {
                    glides.describe(entity, look);
                    layer.looks.describe(entity, look);
                }
                drawLook(canvas, layer, glides.x(entity), glides.y(entity), size);
            }
        }
    }

    private void drawLook(Canvas canvas, SpriteLayer layer, float x, float y, int size) {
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

    private boolean isShown(SpriteLayer layer, int left, int top, int size) {
        boolean shown = isShown(layer, left, top);
        for (int i = 1; !shown && i < size * size; i++) {
            shown = isShown(layer, left + i % size, top + i / size);
        }
        return shown;
    }

    private boolean isShown(SpriteLayer layer, int x, int y) {
        return fog == null || (layer.remembered ? fog.isKnown(x, y) : fog.isVisible(x, y));
    }

    private void observe(int entity) {
        keepUpWith(canvas());
        glides.observe(entity, Tile.of(tiles.x(entity), tiles.y(entity)), glideMillisOf(tiles.kind(entity)));
    }

    private int glideMillisOf(long kind) {
        for (int i = 0; i < layers.size(); i++) {
            if ((layers.get(i).kinds & kind) != 0) {
                return layers.get(i).glideMillis;
            }
        }
        return SpriteLayer.DEFAULT_GLIDE_MILLIS;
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
