package quiver.worldgen;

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

    /** Replaces every tile of a terrain of this generator's size. Its listeners are told once. */
    void generate(long seed, Terrain terrain);

    /** Makes a new terrain. */
    default Terrain generate(long seed) {
        Terrain terrain = new Terrain(width(), height(), TerrainType.WALL);
        generate(seed, terrain);
        return terrain;
    }

    /**
     * Where to start on the last level, as a {@link Tile}, or {@link Tile#NONE} before the first. The start and the two
     * places for stairs are three different walkable tiles.
     */
    int start();

    /** A place for stairs up, near the start. The terrain there is ordinary ground. */
    int stairsUp();

    /** A place for stairs down, a walk away from the start. */
    int stairsDown();
}
