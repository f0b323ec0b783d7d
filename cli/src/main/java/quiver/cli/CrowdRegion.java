package quiver.cli;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/** The largest region of a map as it was at first, from which {@code map crowd} draws its tiles. */
final class CrowdRegion {
    private static final int TRIES_PER_RADIUS = 256;

    private final Terrain terrain;
    private final TileSet set = new TileSet();
    private final IntArrayList list = new IntArrayList();

    CrowdRegion(WalkMap map) {
        terrain = map.terrain();
        int largest = map.regions().largest();
        if (largest == Tile.NONE || map.regions().size(largest) < 2) {
            throw new IllegalArgumentException(
                    "The map has no two walkable tiles side by side, so nobody can walk on it.");
        }
        map.regions().tiles(largest, set).forEach((x, y) -> list.add(Tile.of(x, y)));
    }

    int size() {
        return list.size();
    }

    int anyTile(RandomStream random) {
        return list.getInt(random.nextInt(list.size()));
    }

    /** Another tile within a distance. Where few tiles that near are in the region, it looks nearer still. */
    int tileNear(int tile, int distance, RandomStream random) {
        int radius = Math.min(distance, terrain.width() + terrain.height());
        for (int tries = 1; ; tries++) {
            // The square around the tile is the better source until it is larger than the region.
            int drawn = 4L * radius * radius > size()
                    ? anyTile(random)
                    : Tile.of(
                            Tile.x(tile) + random.between(-radius, radius),
                            Tile.y(tile) + random.between(-radius, radius));
            long dx = (long) Tile.x(drawn) - Tile.x(tile);
            long dy = (long) Tile.y(drawn) - Tile.y(tile);
            if (drawn != tile
                    && dx * dx + dy * dy <= (long) radius * radius
                    && set.contains(Tile.x(drawn), Tile.y(drawn))) {
                return drawn;
            }
            if (tries % TRIES_PER_RADIUS == 0) {
                radius = (radius + 1) / 2;
            }
        }
    }
}
