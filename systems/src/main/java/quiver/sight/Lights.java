package quiver.sight;

import com.artemis.annotations.SkipWire;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.internal.parallel.SafeToRead;
import quiver.internal.storage.RecordTables;
import quiver.internal.storage.StoredColumns;
import quiver.internal.tiles.TerrainUsers;
import quiver.relations.Containment;
import quiver.relations.Relation;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;
import quiver.world.Restart;
import quiver.world.WorldService;

/**
 * The light on each tile: an ambient colour, plus the {@link Light} of every entity and tile that has a clear line to it.
 * Add it to a world as a service, after the {@link TileIndex} and any {@link Containment}. A scene then draws it.
 *
 * <pre>{@code
 * lights.set(torch, new Light(0xFFB060, 8));
 * boolean hidden = lights.level(x, y) < 40;
 * }</pre>
 *
 * <p>An entity shines from its centre. One that is directly inside a {@link Kinds#CREATURE} shines from the creature's, so
 * a torch in a hand gives light, and one in a chest or a bag does not. If the world has a {@link SightSystem}, smoke and
 * opaque entities stop light as they stop sight, but no entity stops its own. A wall, or any other tile that blocks sight,
 * is as bright as the open tile in front of it, so each side has its own light.
 * Answers are whole numbers that are always up to date, and the same on every machine.
 *
 * <p>A light is cast again on the first read after it has moved or changed, or a tile within its radius has changed
 * transparency, at the cost of the tiles that it lights. Still lights cost nothing, and a read takes constant time.
 * Memory is 8 bytes a tile, and about 130 a light up to radius 8. It allocates only for more lights than before, and for
 * the first light of each radius and falloff. A radius over 40 costs more for each tile. While nothing changes, any number of threads may read it.
 */
@SkipWire
@SavedAs("lights")
@SafeToRead
public final class Lights implements WorldService, Stateful {
    private static final int USUAL_DARK_BELOW = 16;

    final Terrain terrain;
    final LightMap map;

    private final TileLights tileLights;
    private @Nullable Attachment attachment;
    private @Nullable Relation carrying;
    private long carriers = Kinds.CREATURE;
    private int ambient;
    private int darkBelow = USUAL_DARK_BELOW;
    private long changes;

    /** Set by a load, since the services that say where lights are may be loaded after this one. */
    private volatile boolean misplaced;

    /** @param ambient and {@code darkBelow} as they were when the world was built, for a reset */
    private record Attachment(
            QuiverWorld world, EntityLights entities, DarkSight darkSight, int ambient, int darkBelow) {}

    /** Total darkness, until there are lights or an {@linkplain #setAmbient ambient} colour. */
    public Lights(Terrain terrain) {
        this.terrain = terrain;
        map = new LightMap(terrain, this::changed);
        tileLights = new TileLights(terrain, map);
    }

    @Override
    public void attach(QuiverWorld world) {
        if (attachment != null) {
            throw new IllegalStateException("These Lights belong to another world. Give each world its own.");
        }
        TileIndex tiles = world.service(TileIndex.class);
        tiles.checkCovers(terrain);
        EntityLights entities = new EntityLights(map, tiles, world.workers().guard());
        SightSystem sight = world.getSystem(SightSystem.class);
        DarkSight darkSight = new DarkSight(this, world.workers().guard(), sight == null ? null : sight.viewers());
        attachment = new Attachment(world, entities, darkSight, ambient, darkBelow);
        if (sight != null) {
            map.castThrough(sight.opacity());
        }
        if (carrying != null || world.hasService(Containment.class)) {
            entities.carryBy(carrying != null ? carrying : world.service(Containment.class), carriers);
        }
        world.service(RecordTables.class).add(entities.table);
        world.service(RecordTables.class).add(darkSight.table);
        world.onDespawn(entities::remove);
        world.onDespawn(darkSight::remove);
        world.events(Restart.class).subscribe(restart -> placeLoaded());
    }

    /**
     * Has lights that are off the map shine from their target in this relation, such as a game's own {@code WieldedBy}, in
     * place of their holder. Call it before the world is built.
     */
    public void carryBy(Relation relation) {
        carryBy(relation, Kinds.ANY);
    }

    /** The same for only the targets of some kinds. The default is the {@link Containment} and {@link Kinds#CREATURE}. */
    public void carryBy(Relation relation, long kinds) {
        if (attachment != null) {
            throw new IllegalStateException("These Lights have a world already. Call carryBy() before building it.");
        }
        carrying = Objects.requireNonNull(relation, "relation");
        carriers = kinds;
    }

    /** Has a living entity give this light, in place of any before, until it despawns. */
    public void set(int entity, Light light) {
        attached().world.checkAlive(entity);
        attached().entities.set(entity, light.colour(), light.radius(), light.falloff(), light.flicker());
    }

    /** Puts an entity's light out, if it has one. */
    public void remove(int entity) {
        attached().entities.remove(entity);
    }

    public boolean has(int entity) {
        return attached().entities.has(entity);
    }

    /** An entity's light as a new object, or null if it has none. */
    public @Nullable Light get(int entity) {
        EntityLights entities = attached().entities;
        return entities.has(entity)
                ? new Light(
                        entities.get(entity, LightSources.COLOUR),
                        entities.get(entity, LightSources.RADIUS),
                        entities.get(entity, LightSources.FALLOFF),
                        entities.get(entity, LightSources.FLICKER))
                : null;
    }

    /**
     * Has every tile of a type give this light, now and as the terrain changes. An opaque tile shines on all its sides.
     * This is a rule of the game and is not saved, so set it while building the world. It reads the whole map.
     */
    public void set(TerrainType type, Light light) {
        checkMayChange();
        tileLights.set(type, Objects.requireNonNull(light, "light"));
    }

    public void remove(TerrainType type) {
        checkMayChange();
        tileLights.set(type, null);
    }

    /**
     * Has a living entity see only lit tiles beyond a radius. With 1 it makes out the eight tiles around it in the dark,
     * and with more it has darkvision. It sees a wall if the side that faces it is lit. Its views, parties and deltas all
     * follow the light from then on, at the cost of a cast whenever the light within its range may have changed.
     */
    public void setNeedsLight(int entity, int beyond) {
        if (beyond < 0 || beyond > Tile.MAX_SIDE) {
            throw new IllegalArgumentException(
                    "The radius seen without light must be from 0 to " + Tile.MAX_SIDE + ", not " + beyond + ".");
        }
        attached().world.checkAlive(entity);
        attached().darkSight.set(entity, beyond);
    }

    /** Has an entity see whether or not there is light, as all do at first. */
    public void setSeesInDark(int entity) {
        attached().darkSight.remove(entity);
    }

    /** The colour that every tile has besides any lights, as 0xRRGGBB. */
    public int ambient() {
        return ambient;
    }

    /** Sets the ambient colour, which is black at first. It is saved, and recasts no light. Any alpha is dropped. */
    public void setAmbient(int colour) {
        setLevels(colour & Light.WHITE, darkBelow);
    }

    /** The least {@link #level} at which a tile counts as lit. */
    public int darkBelow() {
        return darkBelow;
    }

    /** Sets that level, from 0 to 255. It is 16 at first, and is saved. */
    public void setDarkBelow(int level) {
        Light.check("level", level, Channels.FULL);
        setLevels(ambient, level);
    }

    /** The light on a tile as 0xRRGGBB, with each channel cut at 255. A wall has that of its brightest side. */
    public int colour(int x, int y) {
        update();
        long brightest = channels(x, y);
        for (int side = 0; side < 9 && isWall(x, y); side++) {
            brightest = brighter(brightest, x + side % 3 - 1, y + side / 3 - 1);
        }
        return Channels.colour(brightest);
    }

    /** As {@link #colour}, but a wall has the light of the sides that face another tile, such as a viewer's. */
    public int colourFrom(int x, int y, int fromX, int fromY) {
        update();
        long brightest = channels(x, y);
        if (isWall(x, y)) {
            int nearX = x + Long.signum((long) fromX - x);
            int nearY = y + Long.signum((long) fromY - y);
            brightest = brighter(brighter(brighter(brightest, nearX, y), x, nearY), nearX, nearY);
        }
        return Channels.colour(brightest);
    }

    /** How bright a tile is, from 0 to 255: the greatest channel of its {@link #colour}. Off the map it is 0. */
    public int level(int x, int y) {
        return levelOf(colour(x, y));
    }

    /** The greatest channel of {@link #colourFrom}. */
    public int levelFrom(int x, int y, int fromX, int fromY) {
        return levelOf(colourFrom(x, y, fromX, fromY));
    }

    /** Whether a tile's {@link #level} is at least {@link #darkBelow}. */
    public boolean isLit(int x, int y) {
        return level(x, y) >= darkBelow;
    }

    /** How many times a light has been cast. */
    public long lightsCast() {
        return map.casts();
    }

    @Override
    public void save(StateWriter out) {
        EntityLights entities = attached().entities;
        out.put("ambient", ambient).put("darkBelow", darkBelow);
        entities.stored.save(entities.table.entities(), out);
        DarkSight darkSight = attached().darkSight;
        darkSight.stored.save(darkSight.table.entities(), out.section("needsLight"));
    }

    @Override
    public void load(StateReader in) {
        int storedAmbient = in.getInt("ambient", 0, Light.WHITE);
        int storedDarkBelow = in.getInt("darkBelow", 0, Channels.FULL);
        StoredColumns.Loaded loaded = attached().entities.stored.read(in);
        StoredColumns.Loaded needy = attached().darkSight.stored.read(in.section("needsLight"));
        in.then(() -> {
            setLevels(storedAmbient, storedDarkBelow);
            loaded.restore();
            needy.restore();
            misplaced = true;
        });
    }

    @Override
    public void reset() {
        Attachment built = attached();
        if (built.world.entityCount() > 0) {
            IntStream.of(built.entities.table.entities()).forEach(built.entities::remove);
            IntStream.of(built.darkSight.table.entities()).forEach(built.darkSight::remove);
        }
        setLevels(built.ambient, built.darkBelow);
    }

    /** Grows whenever any tile's light may have changed. */
    long changes() {
        return changes;
    }

    void update() {
        if (misplaced) {
            placeLoaded();
        }
        map.update();
    }

    /** The {@link Channels} that fall on a tile itself, after {@link #update}. */
    long channels(int x, int y) {
        return terrain.contains(x, y) ? Channels.of(ambient) + map.sum(x, y) : 0;
    }

    private boolean isWall(int x, int y) {
        return !map.open().get(x, y) && terrain.contains(x, y);
    }

    /** Of some light and that on a tile, if it is open, the brighter. Channels are cut first, so ties are the same. */
    private long brighter(long channels, int x, int y) {
        long other = map.open().get(x, y) ? channels(x, y) : 0;
        return levelOf(Channels.colour(other)) > levelOf(Channels.colour(channels)) ? other : channels;
    }

    static int levelOf(int colour) {
        return Channels.brightest(Channels.of(colour));
    }

    private synchronized void placeLoaded() {
        if (misplaced) {
            attached().entities.followAll();
            misplaced = false;
        }
    }

    private void setLevels(int newAmbient, int newDarkBelow) {
        checkMayChange();
        if (newAmbient != ambient || newDarkBelow != darkBelow) {
            ambient = newAmbient;
            darkBelow = newDarkBelow;
            changed(0, 0, terrain.width() - 1, terrain.height() - 1);
        }
    }

    private void changed(int left, int top, int right, int bottom) {
        changes++;
        // During a load no view is cast before the lights are placed, and the saved queue of stale views must stand.
        if (attachment != null && !misplaced) {
            attachment.darkSight.lightChanged(
                    Math.max(left, 0),
                    Math.max(top, 0),
                    Math.min(right, terrain.width() - 1),
                    Math.min(bottom, terrain.height() - 1));
        }
    }

    private void checkMayChange() {
        TerrainUsers.of(terrain).checkMayChange("change the lighting");
    }

    private Attachment attached() {
        if (attachment == null) {
            throw new IllegalStateException("These Lights have no world. Add them to one with WorldBuilder.service().");
        }
        return attachment;
    }
}
