package quiver.tiled.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quiver.tiled.Origin;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** The terrain of a level while rules are painted on it, at a byte and a bit for each tile. */
final class Ground {
    private final int width;
    private final int height;
    private final Origin origin;
    private final byte[] typeIndexes;
    private final BitSet filled;
    private final List<TerrainType> types = new ArrayList<>(List.of(TerrainType.FLOOR));
    private final Map<Rule, Brush> brushes = new HashMap<>();

    /** Paints one rule, remembering what it makes of each type. */
    final class Brush {
        private final Rule rule;
        private final boolean fills;
        private final short[] results = new short[Terrain.MAX_TYPES];

        private Brush(Rule rule) {
            this.rule = rule;
            fills = rule.decidesWalking();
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
            if (showsTile || fills) {
                filled.set(at);
            }
        }
    }

    Ground(int width, int height, Origin origin) {
        this.width = width;
        this.height = height;
        this.origin = origin;
        typeIndexes = new byte[width * height];
        filled = new BitSet(typeIndexes.length);
    }

    Brush brush(Rule rule) {
        return brushes.computeIfAbsent(rule, Brush::new);
    }

    /** Whether nine in ten of the tiles that have been put are in the way, or there are none. */
    boolean isNearlyAllWalls() {
        long fewWalkable = filled.cardinality() / 10;
        return filled.stream()
                .filter(at -> typeAt(at).walkable())
                .skip(fewWalkable)
                .findAny()
                .isEmpty();
    }

    /** The terrain, with this type where nothing has been put. Floor there keeps what was painted on it. */
    Terrain toTerrain(TerrainType empty) {
        if (!empty.equals(TerrainType.FLOOR)) {
            byte index = (byte) indexOf(empty);
            for (int at = filled.nextClearBit(0); at < typeIndexes.length; at = filled.nextClearBit(at + 1)) {
                typeIndexes[at] = index;
            }
        }
        TerrainType first = typeAt(0);
        Terrain terrain = new Terrain(width, height, first);
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++, at++) {
                if (typeIndexes[at] != typeIndexes[0]) {
                    terrain.set(x, y, typeAt(at));
                }
            }
        }
        return terrain;
    }

    private TerrainType typeAt(int at) {
        return types.get(Byte.toUnsignedInt(typeIndexes[at]));
    }

    private int indexOf(TerrainType type) {
        if (!types.contains(type)) {
            if (types.size() == Terrain.MAX_TYPES) {
                throw origin.error("the map's properties make more than " + Terrain.MAX_TYPES + " types of terrain");
            }
            types.add(type);
        }
        return types.indexOf(type);
    }
}
