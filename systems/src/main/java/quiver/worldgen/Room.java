package quiver.worldgen;

import java.util.List;
import quiver.tiles.Tile;

/**
 * A rectangle of a level: the floor of a room without its walls, a clearing, or the whole of a stamped vault. Immutable.
 *
 * @param x the leftmost column
 * @param y the top row
 * @param doors each gap in the walls as a {@link Tile}, whether or not a door hangs in it, in reading order
 */
public record Room(int x, int y, int width, int height, List<Integer> doors) {
    public Room {
        if (Math.min(width, height) < 1
                || Math.min(x, y) < 0
                || x > Tile.MAX_SIDE - width
                || y > Tile.MAX_SIDE - height) {
            throw new IllegalArgumentException("A room must have tiles and fit on a map, but this one is " + width + "x"
                    + height + " at " + x + "," + y + ".");
        }
        doors = List.copyOf(doors);
    }

    /** A rectangle without doors, such as a part of the level to place things in. */
    public Room(int x, int y, int width, int height) {
        this(x, y, width, height, List.of());
    }

    public boolean contains(int tileX, int tileY) {
        return Tile.isOnMap(tileX - x, tileY - y, width, height);
    }

    /** The middle {@link Tile}, which may be in a pool. {@link Placer#freeTile(Room)} gives one to stand on. */
    public int centre() {
        return Tile.of(x + width / 2, y + height / 2);
    }
}
