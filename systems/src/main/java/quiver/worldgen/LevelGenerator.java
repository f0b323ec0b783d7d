package quiver.worldgen;

import java.util.List;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * Makes levels of one kind and size, again and again.
 *
 * <pre>{@code
 * LevelGenerator generator = LevelKind.OVERWORLD.generator(256, 256);
 * Terrain terrain = generator.generate(1);
 * generator.generate(2, terrain);   // in place
 * }</pre>
 *
 * <p>All walkable ground is connected by straight steps, counting closed doors as passable. A seed gives the same level
 * on every JDK, whatever was generated before. A generator takes all its memory when it is made, so generating in place
 * allocates nothing, and its time is linear in the area. Use one thread at a time.
 */
public interface LevelGenerator {
    /** The least width and height of a level. */
    int MIN_SIDE = 5;

    int width();

    int height();

    /** Replaces every tile of a terrain of this generator's size. Its listeners are notified once. */
    void generate(long seed, Terrain terrain);

    /** Makes a new terrain. */
    default Terrain generate(long seed) {
        Terrain terrain = new Terrain(width(), height(), TerrainType.WALL);
        generate(seed, terrain);
        return terrain;
    }

    /**
     * Makes later levels with a game's own terrain type in place of a ground's. The layout stays as it was, so ground that
     * can be walked on needs a type that can.
     */
    void use(Ground ground, TerrainType type);

    /** A walkable {@link Tile} towards the middle of the last level, or {@link Tile#NONE} before the first. */
    int start();

    /**
     * Picks one more walkable tile of the last level, such as for an exit or a key: about this many tiles from the start on
     * each axis, in a direction that the seed decides. It is never the start or a tile that was picked before, and is
     * {@link Tile#NONE} if none is left. There are at least two, and the first 16 allocate nothing.
     */
    int nextPlace(int dx, int dy);

    /**
     * The rooms of the last level as it was generated, with their doors. Caves and open country have clearings in their
     * place: rectangles of walkable ground from 4x4 to 20x20, without doors. Rooms never overlap or touch. The list is
     * made by the first call for a level, in time linear in its area, and never changes.
     */
    default List<Room> rooms() {
        return List.of();
    }
}
