package quiver.tiled.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import quiver.internal.collections.Palettes;
import quiver.tiled.Origin;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** The terrain of a level while rules are painted on it, at a byte and a bit for each tile. */
final class TerrainPainter {
    private final int width;
    private final int height;
    private final Origin origin;
    private final byte[] typeIndexes;

    /** A bit for each tile that has been put. They are bare words, since {@link BitSet#set} took a tenth of the painting. */
    private final long[] filledWords;

    private final List<TerrainType> types = new ArrayList<>(List.of(TerrainType.FLOOR));
    private final Map<Rule, Brush> brushes = new HashMap<>();

    private long blockingStrokes;

    /** Paints one rule, remembering what it makes of each type. */
    final class Brush {
        private final Rule rule;
        private final boolean fills;
        private final int blocks;
        private final short[] results = new short[Terrain.MAX_TYPES];

        private Brush(Rule rule) {
            this.rule = rule;
            fills = rule.decidesWalking();
            blocks = rule.blocksWalking() ? 1 : 0;
            Arrays.fill(results, (short) -1);
        }

        /** A tile off the level is passed over. */
        void paint(int x, int y, boolean showsTile) {
            if (!Tile.isOnMap(x, y, width, height)) {
                return;
            }
            int at = y * width + x;
            int below = Byte.toUnsignedInt(typeIndexes[at]);
            if (results[below] < 0) {
                results[below] = (short) indexOf(rule.applyTo(types.get(below)));
            }
            typeIndexes[at] = (byte) results[below];
            blockingStrokes += blocks;
            if (showsTile || fills) {
                filledWords[at / Long.SIZE] |= 1L << at;
            }
        }
    }

    TerrainPainter(int width, int height, Origin origin) {
        this.width = width;
        this.height = height;
        this.origin = origin;
        typeIndexes = new byte[width * height];
        filledWords = new long[typeIndexes.length / Long.SIZE + 1];
    }

    Brush brush(Rule rule) {
        return brushes.computeIfAbsent(rule, Brush::new);
    }

    /** How many times a tile has been painted with something that is in the way. */
    long blockingStrokes() {
        return blockingStrokes;
    }

    /** Whether a tile is on the level, and nothing painted so far is in its way. */
    boolean isOpen(int x, int y) {
        return Tile.isOnMap(x, y, width, height) && typeAt(x, y).walkable();
    }

    long countBlocked() {
        return IntStream.range(0, typeIndexes.length)
                .filter(at -> !typeAt(at).walkable())
                .count();
    }

    /** Whether nine in ten of the tiles that have been put are in the way, or there are none. */
    boolean isNearlyAllWalls() {
        BitSet filled = BitSet.valueOf(filledWords);
        long fewWalkable = filled.cardinality() / 10;
        return filled.stream()
                .filter(at -> typeAt(at).walkable())
                .skip(fewWalkable)
                .findAny()
                .isEmpty();
    }

    /** Ends the painting, with this type where nothing has been put. Floor there keeps what was painted on it. */
    void finish(TerrainType empty) {
        if (!empty.equals(TerrainType.FLOOR)) {
            BitSet filled = BitSet.valueOf(filledWords);
            byte index = (byte) indexOf(empty);
            for (int from = filled.nextClearBit(0), to; from < typeIndexes.length; from = filled.nextClearBit(to)) {
                int next = filled.nextSetBit(from);
                to = next < 0 ? typeIndexes.length : next;
                Arrays.fill(typeIndexes, from, to, index);
            }
        }
        dropUnusedTypes();
    }

    Terrain toTerrain() {
        Terrain terrain = new Terrain(width, height, TerrainType.WALL);
        terrain.replace(types, typeIndexes);
        return terrain;
    }

    TerrainType typeAt(int x, int y) {
        return typeAt(y * width + x);
    }

    /** Numbers the types that are left in the order in which they first appear. */
    private void dropUnusedTypes() {
        List<TerrainType> painted = List.copyOf(types);
        int[] newIndexes = new int[Terrain.MAX_TYPES];
        Arrays.fill(newIndexes, -1);
        types.clear();
        for (int at = 0; at < typeIndexes.length; at++) {
            int index = Byte.toUnsignedInt(typeIndexes[at]);
            if (newIndexes[index] < 0) {
                newIndexes[index] = indexOf(painted.get(index));
            }
            typeIndexes[at] = (byte) newIndexes[index];
        }
    }

    private TerrainType typeAt(int at) {
        return types.get(Byte.toUnsignedInt(typeIndexes[at]));
    }

    private int indexOf(TerrainType type) {
        int place = Palettes.placeOf(type, types);
        if (place == Terrain.MAX_TYPES) {
            throw origin.error("the map's properties make more than " + Terrain.MAX_TYPES + " types of terrain");
        }
        return place;
    }
}
