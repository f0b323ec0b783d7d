package quiver.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** A terrain in a snapshot: the types in use, in the order that they first appear, and one index a tile. */
final class StoredTerrain {
    private static final List<TerrainType> COMMON = List.of(
            TerrainType.WALL,
            TerrainType.FLOOR,
            TerrainType.WATER,
            TerrainType.TREE,
            TerrainType.CLOSED_DOOR,
            TerrainType.OPEN_DOOR);

    private StoredTerrain() {}

    static void save(Terrain terrain, byte[] indexes, StateWriter out) {
        List<TerrainType> used = new ArrayList<>();
        int[] storedIndexes = new int[Terrain.MAX_TYPES];
        Arrays.fill(storedIndexes, -1);
        byte[] tiles = new byte[indexes.length];
        for (int start = 0; start < tiles.length; start += terrain.width()) {
            int end = start + terrain.width();
            for (int tile = start; (tile = renumber(indexes, storedIndexes, tiles, tile, end)) < end; ) {
                int index = Byte.toUnsignedInt(indexes[tile]);
                storedIndexes[index] = indexIn(used, terrain.palette().get(index));
            }
        }
        out.put("width", terrain.width())
                .put("height", terrain.height())
                .put("names", used.stream().map(TerrainType::name).toList())
                .putArray("walkable", flags(used, TerrainType::walkable))
                .putArray("transparent", flags(used, TerrainType::transparent))
                .putArray("carriesSound", flags(used, TerrainType::carriesSound))
                .putArray("costs", used.stream().mapToInt(TerrainType::cost).toArray())
                .putArray("tiles", tiles);
    }

    static void load(Terrain terrain, StateReader in) {
        long width = in.getLong("width");
        long height = in.getLong("height");
        in.require(
                width == terrain.width() && height == terrain.height(),
                "tiles",
                "are " + width + "x" + height + ", and this world's are " + terrain.width() + "x" + terrain.height()
                        + ". Keep the size in the file's header, and build the world to it");
        List<TerrainType> palette = palette(terrain, in);
        byte[] tiles = in.getArray("tiles", byte[].class, terrain.width() * terrain.height());
        in.checked("tiles", () -> {
            terrain.checkReplacement(palette, tiles);
            return tiles;
        });
        in.then(() -> terrain.replaceChecked(palette, tiles));
    }

    /** Copies indexes under their new numbers, and returns the first tile whose index has none yet, or the end. */
    private static int renumber(byte[] from, int[] numbers, byte[] to, int start, int end) {
        for (int tile = start; tile < end; tile++) {
            int number = numbers[from[tile] & 0xFF];
            if (number < 0) {
                return tile;
            }
            to[tile] = (byte) number;
        }
        return end;
    }

    /** A type is the game's own object wherever an equal one is known, so that comparing by identity goes on working. */
    private static List<TerrainType> palette(Terrain terrain, StateReader in) {
        List<String> names = in.getTexts("names");
        int count = names.size();
        in.require(count <= Terrain.MAX_TYPES, "names", "are too many");
        boolean[] walkable = in.getArray("walkable", boolean[].class, count);
        boolean[] transparent = in.getArray("transparent", boolean[].class, count);
        boolean[] carriesSound = in.getArray("carriesSound", boolean[].class, count);
        int[] costs = in.getInts("costs", count, 1, TerrainType.MAX_COST);
        List<TerrainType> known = new ArrayList<>(in.constants(TerrainType.class));
        known.addAll(terrain.palette());
        known.addAll(COMMON);
        return IntStream.range(0, count)
                .mapToObj(i -> new TerrainType(names.get(i), walkable[i], transparent[i], carriesSound[i], costs[i]))
                .map(type -> known.get(indexIn(known, type)))
                .toList();
    }

    private static int indexIn(List<TerrainType> types, TerrainType type) {
        if (!types.contains(type)) {
            types.add(type);
        }
        return types.indexOf(type);
    }

    private static int[] flags(List<TerrainType> types, Predicate<TerrainType> property) {
        return types.stream().mapToInt(type -> property.test(type) ? 1 : 0).toArray();
    }
}
