package quiver.walkers;

import static quiver.walkers.WalkerTable.NONE;

import quiver.index.TileIndex;
import quiver.index.TileQueries;
import quiver.paths.WalkMap;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** Where walkers can stand, and who stands there. */
@SuppressWarnings("NullAway.Init")
final class Floor {
    /** Going round an obstacle is worth so many steps. If the way round is longer, a walker waits for it to move. */
    static final int MAX_DETOUR = 200;

    TileIndex tiles;
    final WalkMap[] maps;

    final Settings settings;

    private final WalkerTable walkers;
    private TileQueries others;
    private int excepted;

    Floor(WalkMap[] maps, WalkerTable walkers, Settings settings) {
        this.settings = settings;
        this.maps = maps;
        this.walkers = walkers;
    }

    void attach(TileIndex index) {
        index.checkCovers(maps[0].terrain());
        tiles = index;
        others = tiles.where(entity -> entity != excepted);
    }

    WalkMap map(int walker) {
        return maps[walkers.get(walker, WalkerTable.RULE)];
    }

    int waited(int walker) {
        return walkers.get(walker, WalkerTable.WAITED);
    }

    /** Something solid on a tile, or {@link WalkerTable#NONE}. */
    int occupant(int tile) {
        return tiles.first(Tile.x(tile), Tile.y(tile), settings.solidKinds);
    }

    /** Something solid in a square, other than one entity. */
    int occupantExcept(int entity, int topLeft, int size) {
        excepted = entity;
        for (int i = 0; i < size * size; i++) {
            int other = others.first(Tile.x(topLeft) + i % size, Tile.y(topLeft) + i / size, settings.solidKinds);
            if (other != NONE) {
                return other;
            }
        }
        return NONE;
    }

    /** Whether an entity never makes way: it is no walker, stands still and may not be pushed, or has the wrong size. */
    boolean isObstacle(int entity) {
        return !walkers.contains(entity)
                || (walkers.get(entity, WalkerTable.PUSHABLE) == 0 && !walkers.isWalking(entity))
                || !fitsRule(entity);
    }

    boolean hasObstacle(int topLeft, int size) {
        for (int i = 0; i < size * size; i++) {
            int other = occupant(topLeft + Tile.of(i % size, i / size));
            if (other != NONE && isObstacle(other)) {
                return true;
            }
        }
        return false;
    }

    /** The game may have resized it, and then its rule would lead it into walls. */
    boolean fitsRule(int walker) {
        return tiles.size(walker) == map(walker).rule().size();
    }

    /** The first tile of a square that is a closed door, or {@link Tile#NONE}. */
    int closedDoorIn(int topLeft, int size) {
        for (int i = 0; i < size * size; i++) {
            int x = Tile.x(topLeft) + i % size;
            int y = Tile.y(topLeft) + i / size;
            if (maps[0].terrain().get(x, y).hasTag(TerrainType.CLOSED_DOOR_TAG)) {
                return Tile.of(x, y);
            }
        }
        return Tile.NONE;
    }

    boolean canStep(int walker, int from, int to) {
        return map(walker).canStep(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to));
    }
}
