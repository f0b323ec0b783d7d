package quiver.maps;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMaps;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quiver.tiles.TerrainType;

/**
 * Which character stands for which terrain, which marks the start, and which name things to spawn. Immutable.
 *
 * <p>If a legend gives the space a meaning, spaces are tiles. The map is then as wide as its longest row, and shorter
 * rows are padded with spaces. An empty line between two rows is a row of spaces, unless the other rows show that
 * nothing was trimmed, by being equally long and having a space at the end of one.
 */
public final class Legend {
    /** {@code #} wall, {@code .} floor, {@code ~} water, {@code +} closed door, {@code @} the start, on floor. */
    public static final Legend ASCII = empty().with('#', TerrainType.WALL)
            .with('.', TerrainType.FLOOR)
            .with('~', TerrainType.WATER)
            .with('+', TerrainType.CLOSED_DOOR)
            .withStart('@', TerrainType.FLOOR);

    /** The usual symbols of Sokoban levels. Boxes and goals are floor, and the player is the start. */
    public static final Legend SOKOBAN = empty().with('#', TerrainType.WALL)
            .with(' ', TerrainType.FLOOR)
            .with('-', TerrainType.FLOOR)
            .with('_', TerrainType.FLOOR)
            .with('.', TerrainType.FLOOR)
            .with('$', TerrainType.FLOOR)
            .with('*', TerrainType.FLOOR)
            .withStart("@+", TerrainType.FLOOR);

    private final Int2ObjectMap<TerrainType> types;
    private final String startSymbols;
    private final Map<Character, String> spawnNames;

    private Legend(Int2ObjectMap<TerrainType> types, String startSymbols, Map<Character, String> spawnNames) {
        this.spawnNames = Map.copyOf(spawnNames);
        this.types = Int2ObjectMaps.unmodifiable(types);
        this.startSymbols = startSymbols;
    }

    public static Legend empty() {
        return new Legend(new Int2ObjectLinkedOpenHashMap<>(), "", Map.of());
    }

    /** This legend with one more symbol, or a new meaning for one. */
    public Legend with(char symbol, TerrainType type) {
        Int2ObjectMap<TerrainType> more = new Int2ObjectLinkedOpenHashMap<>(types);
        more.put(symbol, type);
        return new Legend(
                more, startSymbols.replace(String.valueOf(symbol), ""), spawnNamesWithout(String.valueOf(symbol)));
    }

    /**
     * This legend with a symbol that names a prefab or a spawn table, standing on the given ground. A map lists where it
     * occurs among its {@linkplain LoadedMap#spawnPoints spawn points}.
     */
    public Legend withSpawn(char symbol, String name, TerrainType ground) {
        Legend withGround = with(symbol, ground);
        Map<Character, String> more = new HashMap<>(spawnNames);
        more.put(symbol, name);
        return new Legend(withGround.types, withGround.startSymbols, more);
    }

    /** This legend with a symbol that marks the start, standing on the given ground. */
    public Legend withStart(char symbol, TerrainType ground) {
        return withStart(String.valueOf(symbol), ground);
    }

    /** The same with several symbols, of which a map may hold one. */
    public Legend withStart(String symbols, TerrainType ground) {
        Int2ObjectMap<TerrainType> more = new Int2ObjectLinkedOpenHashMap<>(types);
        symbols.chars().forEach(symbol -> more.put((char) symbol, ground));
        return new Legend(more, symbols, spawnNamesWithout(symbols));
    }

    /**
     * The first symbol that stands for this type. Failing that it is the first for a type that is walked on alike, and
     * if possible seen through alike; and failing that, {@code ?}.
     */
    public char symbolOf(TerrainType type) {
        char best = '?';
        int bestLikeness = 0;
        for (Int2ObjectMap.Entry<TerrainType> entry : types.int2ObjectEntrySet()) {
            int likeness = likeness(entry.getValue(), type);
            char symbol = (char) entry.getIntKey();
            if (likeness > bestLikeness && !isStart(symbol) && spawnNameOf(symbol) == null) {
                best = symbol;
                bestLikeness = likeness;
            }
        }
        return best;
    }

    @Nullable
    TerrainType typeOf(char symbol) {
        return types.get(symbol);
    }

    boolean isStart(char symbol) {
        return startSymbols.indexOf(symbol) >= 0;
    }

    @Nullable
    String spawnNameOf(char symbol) {
        return spawnNames.get(symbol);
    }

    int highestSymbol() {
        return types.keySet().intStream().max().orElse(0);
    }

    String symbols() {
        return types.keySet()
                .intStream()
                .mapToObj(symbol -> symbol == ' ' ? "space" : Character.toString(symbol))
                .collect(Collectors.joining(" "));
    }

    private Map<Character, String> spawnNamesWithout(String symbols) {
        Map<Character, String> fewer = new HashMap<>(spawnNames);
        fewer.keySet().removeIf(symbol -> symbols.indexOf(symbol) >= 0);
        return fewer;
    }

    private static int likeness(TerrainType first, TerrainType second) {
        if (first.equals(second)) {
            return 3;
        }
        if (first.walkable() != second.walkable()) {
            return 0;
        }
        return first.transparent() == second.transparent() ? 2 : 1;
    }
}
