package quiver.paths;

import quiver.internal.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * The regions of a {@link WalkMap}: the groups of tiles that are joined on foot. Portals lead between regions and do not
 * merge them, so use {@link WalkMap#connected} to ask where a creature can get to.
 *
 * <p>A region's id is its first {@link Tile} in reading order. So ids depend on nothing but the map as it is now, and a
 * region keeps its id while it keeps that tile and gains none before it. Methods that take a region accept any of its
 * tiles, and treat a wall or {@link Tile#NONE} as an empty region.
 *
 * <p>The first question counts the whole map. After a change, only the 32x32 tiles around it are counted again, with the
 * borders of the larger rectangles that hold them. It allocates only when one of those is split into more pieces than
 * ever before. Threads may share it whenever they may share its map.
 *
 * <p>The map is halved again and again down to 32x32 tiles, and each rectangle records only how its border tiles are
 * connected inside it. This takes about two and a half bytes a tile, and more on a map with very many tiny regions.
 */
public final class Regions {
    private final WalkMap map;
    private final RegionLabels labels;

    Regions(WalkMap map, RegionLabels labels) {
        this.map = map;
        this.labels = labels;
    }

    /** The region of a tile, or {@link Tile#NONE} where a creature cannot stand. It takes time logarithmic in the map. */
    public int idAt(int x, int y) {
        if (!map.canStand(x, y)) {
            return Tile.NONE;
        }
        long key = labels.keyAt(x, y);
        return labels.talliedPatch(key).tally().firstTiles[Patch.labelOf(key)];
    }

    /** How many tiles a region has. */
    public int size(int region) {
        if (!exists(region)) {
            return 0;
        }
        long key = keyOf(region);
        return labels.talliedPatch(key).tally().sizes[Patch.labelOf(key)];
    }

    public int count() {
        return wholeMap().tally().regions;
    }

    /** The region with the most tiles, the first of them in a tie, or {@link Tile#NONE} if there is no region. */
    public int largest() {
        return wholeMap().tally().largest;
    }

    /** Replaces the set with a region's tiles, and returns it. It reads only the 32x32 squares that the region touches. */
    public TileSet tiles(int region, TileSet into) {
        clearToCoverMap(into);
        if (exists(region)) {
            long key = keyOf(region);
            labels.talliedPatch(key).addTiles(key, into);
        }
        return into;
    }

    /** Replaces the set with the first tile of every region, and returns it. */
    public TileSet ids(TileSet into) {
        clearToCoverMap(into);
        wholeMap().addFirstTiles(into);
        return into;
    }

    private boolean exists(int region) {
        return map.canStand(Tile.x(region), Tile.y(region));
    }

    private long keyOf(int region) {
        return labels.keyAt(Tile.x(region), Tile.y(region));
    }

    private Patch wholeMap() {
        map.checkOpen();
        return labels.talliedRoot();
    }

    private void clearToCoverMap(TileSet set) {
        set.clearToCover(
                0,
                0,
                Blocks.covering(map.terrain().width()),
                Blocks.covering(map.terrain().height()));
    }
}
