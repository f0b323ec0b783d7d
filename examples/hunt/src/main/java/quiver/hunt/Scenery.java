package quiver.hunt;

import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** Stumps and rocks. Hunters see over them and walk round them, and their shapes stop arrows. */
public final class Scenery {
    // However many stand on the map, there is one copy of each shape.
    public static final ShapeTemplate STUMP = ShapeTemplate.of(Shape.circle(0, 0, 0.35f));
    public static final ShapeTemplate ROCK =
            ShapeTemplate.of(Shape.polygon(-0.45f, -0.3f, 0.05f, -0.15f, 0.4f, -0.45f, 0.45f, 0.35f, -0.3f, 0.45f));

    /** The ground under one. */
    public static final TerrainType COVER = new TerrainType("cover", false, true, true);

    private static final double CHANCE_PER_OPEN_TILE = 0.01;

    private Scenery() {}

    /** Scatters at most this many, never on the start, and only in the open, where they cannot cut a way off. */
    static Colliders scatter(Terrain terrain, int start, int most, long seed) {
        RandomStream random = new RandomStream(seed, "scenery");
        Colliders colliders = new Colliders();
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width() && colliders.size() < most; x++) {
                if (random.chance(CHANCE_PER_OPEN_TILE) && Tile.of(x, y) != start && isInTheOpen(terrain, x, y)) {
                    terrain.set(x, y, COVER);
                    colliders.add(random.chance(0.5) ? STUMP : ROCK, x + 0.5f, y + 0.5f);
                }
            }
        }
        return colliders;
    }

    private static boolean isInTheOpen(Terrain terrain, int x, int y) {
        boolean open = terrain.isWalkable(x, y);
        for (int direction = 0; open && direction < Compass.DIRECTIONS; direction++) {
            open = terrain.isWalkable(x + Compass.dx(direction), y + Compass.dy(direction));
        }
        return open;
    }
}
