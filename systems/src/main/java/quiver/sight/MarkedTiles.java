package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.stream.IntStream;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.tiles.TileVisitor;

/** Tiles that wait for a party's next look. Visiting costs their number, however far apart they are. */
final class MarkedTiles {
    private final TileSet marked;
    private final IntArrayList list = new IntArrayList(1024);

    MarkedTiles(Terrain terrain) {
        marked = new TileSet(terrain.width(), terrain.height());
    }

    void makeRoom(int tiles) {
        list.ensureCapacity(tiles);
    }

    void mark(int x, int y) {
        if (!marked.contains(x, y)) {
            marked.add(x, y);
            list.add(Tile.of(x, y));
        }
    }

    void markAll(int[] tiles) {
        IntStream.of(tiles).forEach(tile -> mark(Tile.x(tile), Tile.y(tile)));
    }

    /** Visits the tiles in reading order, and unmarks them. */
    void drain(TileVisitor visitor) {
        IntArrays.quickSort(list.elements(), 0, list.size());
        try {
            for (int i = 0; i < list.size(); i++) {
                visitor.visit(Tile.x(list.getInt(i)), Tile.y(list.getInt(i)));
            }
        } finally {
            clear();
        }
    }

    void clear() {
        for (int i = 0; i < list.size(); i++) {
            marked.remove(Tile.x(list.getInt(i)), Tile.y(list.getInt(i)));
        }
        list.clear();
    }

    /** In reading order, as a new array. */
    int[] toArray() {
        return list.intStream().sorted().toArray();
    }
}
