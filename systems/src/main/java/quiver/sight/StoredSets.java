package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.IntFunction;
import quiver.internal.tiles.Blocks;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.tiles.TileSet;

/** Some sets of tiles in a snapshot: the 8x8 blocks that each has tiles in, and those tiles, laid end to end. */
final class StoredSets {
    private final int[] starts;
    private final int[] blockX;
    private final int[] blockY;
    private final long[] tiles;

    /** Checks that there are this many, all on the map. */
    StoredSets(StateReader in, int count, int width, int height) {
        tiles = in.getArray("tiles", long[].class, in.length("tiles"));
        blockX = in.getInts("blockX", tiles.length, 0, Blocks.of(width - 1));
        blockY = in.getInts("blockY", tiles.length, 0, Blocks.of(height - 1));
        starts = in.getStarts("lengths", count, tiles.length);
        for (int i = 0; i < tiles.length; i++) {
            in.require((tiles[i] & ~Blocks.onMap(blockX[i], blockY[i], width, height)) == 0, "tiles", "leave the map");
        }
    }

    static void save(int count, IntFunction<TileSet> sets, StateWriter out) {
        int[] lengths = new int[count];
        IntArrayList blockX = new IntArrayList();
        IntArrayList blockY = new IntArrayList();
        LongArrayList tiles = new LongArrayList();
        for (int i = 0; i < count; i++) {
            TileSet set = sets.apply(i);
            for (int y = set.minBlockY(); y <= set.maxBlockY(); y++) {
                for (int x = set.minBlockX(); x <= set.maxBlockX(); x++) {
                    if (set.block(x, y) != 0) {
                        blockX.add(x);
                        blockY.add(y);
                        tiles.add(set.block(x, y));
                        lengths[i]++;
                    }
                }
            }
        }
        out.putArray("lengths", lengths)
                .putArray("blockX", blockX.elements(), blockX.size())
                .putArray("blockY", blockY.elements(), blockY.size())
                .putArray("tiles", tiles.elements(), tiles.size());
    }

    /** Whether the box of a set is at most this many blocks. */
    boolean fits(int set, int wide, int high) {
        return span(blockX, set) <= wide && span(blockY, set) <= high;
    }

    /** Replaces a tile set with a stored one, and returns it. */
    TileSet get(int set, TileSet into) {
        into.clearToCover(least(blockX, set), least(blockY, set), span(blockX, set), span(blockY, set));
        for (int i = starts[set]; i < starts[set + 1]; i++) {
            into.addBlock(blockX[i], blockY[i], tiles[i]);
        }
        return into;
    }

    private int least(int[] blocks, int set) {
        int least = starts[set] == starts[set + 1] ? 0 : blocks[starts[set]];
        for (int i = starts[set]; i < starts[set + 1]; i++) {
            least = Math.min(least, blocks[i]);
        }
        return least;
    }

    private int span(int[] blocks, int set) {
        int greatest = 0;
        for (int i = starts[set]; i < starts[set + 1]; i++) {
            greatest = Math.max(greatest, blocks[i]);
        }
        return greatest - least(blocks, set) + 1;
    }
}
