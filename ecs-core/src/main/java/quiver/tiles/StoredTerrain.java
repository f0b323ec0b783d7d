package quiver.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import quiver.internal.collections.Palettes;
import quiver.internal.state.SnapshotWriter;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** A terrain in a snapshot: the types in use, in the order that they first appear, and one index a tile. */
final class StoredTerrain {
    private static final String REGISTERED_AS = "registeredAs";
    private static final String VARIANTS = "variants";
    private static final String TAGS = "tags";
    private static final String TAG_COUNTS = "tagCounts";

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
                storedIndexes[index] = Palettes.placeOf(terrain.palette().get(index), used);
            }
        }
        out.put("width", terrain.width())
                .put("height", terrain.height())
                .put("names", used.stream().map(TerrainType::name).toList())
                .putArray("walkable", flags(used, TerrainType::walkable))
                .putArray("transparent", flags(used, TerrainType::transparent))
                .putArray("carriesSound", flags(used, TerrainType::carriesSound))
                .putArray("costs", used.stream().mapToInt(TerrainType::cost).toArray());
        SnapshotWriter.of(out).takeArray("tiles", tiles);
        if (used.stream().anyMatch(type -> !type.tags().equals(builtInTags(type)))) {
            out.put(TAGS, used.stream().flatMap(type -> type.tags().stream()).toList())
                    .putArray(
                            TAG_COUNTS,
                            used.stream().mapToInt(type -> type.tags().size()).toArray());
        }
        if (!out.isForHash()) {
            List<TerrainType> registered = ownTypes(out.constants(TerrainType.class));
            out.put(
                            REGISTERED_AS,
                            used.stream()
                                    .map(type -> registeredName(type, registered, out))
                                    .toList())
                    .putArray(
                            VARIANTS,
                            flags(
                                    used,
                                    type -> !registered.contains(type)
                                            && !withSameName(type, registered).isEmpty()));
        }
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

    /** A type is the game's own object wherever one is known, so that comparing by identity goes on working. */
    private static List<TerrainType> palette(Terrain terrain, StateReader in) {
        List<String> names = in.getTexts("names");
        int count = names.size();
        in.require(count <= Terrain.MAX_TYPES, "names", "are too many");
        boolean[] walkable = in.getArray("walkable", boolean[].class, count);
        boolean[] transparent = in.getArray("transparent", boolean[].class, count);
        boolean[] carriesSound = in.getArray("carriesSound", boolean[].class, count);
        int[] costs = in.getInts("costs", count, 1, TerrainType.MAX_COST);
        List<TerrainType> stored = withStoredTags(
                IntStream.range(0, count)
                        .mapToObj(i ->
                                new TerrainType(names.get(i), walkable[i], transparent[i], carriesSound[i], costs[i]))
                        .toList(),
                in);
        List<String> registeredAs = in.has(REGISTERED_AS) ? in.getTexts(REGISTERED_AS) : Collections.nCopies(count, "");
        in.require(registeredAs.size() == count, REGISTERED_AS, "are not one for each type");
        boolean[] variants = in.has(VARIANTS) ? in.getArray(VARIANTS, boolean[].class, count) : new boolean[count];
        List<TerrainType> registered = ownTypes(in.constants(TerrainType.class));
        List<TerrainType> known = new ArrayList<>(registered);
        known.addAll(TerrainType.BUILT_IN);
        known.addAll(terrain.palette());
        List<TerrainType> palette = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            TerrainType type = stored.get(i);
            TerrainType today = in.constant(registeredAs.get(i), TerrainType.class);
            // A game that has begun to register a type may have changed it too. Its name identifies it, unless another
            // has it too.
            if (today == null
                    && !variants[i]
                    && !TerrainType.BUILT_IN.contains(type)
                    && withSameName(type, stored).size() == 1
                    && withSameName(type, registered).size() == 1) {
                today = withSameName(type, registered).get(0);
            }
            if (today == null
                    && !in.has(TAGS)
                    && !known.contains(type)
                    && withSameName(type, stored).size() == 1) {
                // The game may have given its type tags since.
                today = known.stream()
                        .filter(type::equalsButForTags)
                        .findFirst()
                        .orElse(null);
            }
            palette.add(today != null ? today : known.get(Palettes.placeOf(type, known)));
        }
        return palette;
    }

    /** A snapshot leaves the tags out if they are only those of built-in types. */
    private static List<TerrainType> withStoredTags(List<TerrainType> types, StateReader in) {
        List<String> tags = in.has(TAGS) ? in.getTexts(TAGS) : List.of();
        int[] starts = in.has(TAGS) ? in.getStarts(TAG_COUNTS, types.size(), tags.size()) : null;
        return IntStream.range(0, types.size())
                .mapToObj(i -> {
                    List<String> own =
                            starts == null ? builtInTags(types.get(i)) : tags.subList(starts[i], starts[i + 1]);
                    return types.get(i).withTags(own.toArray(String[]::new));
                })
                .toList();
    }

    private static List<String> builtInTags(TerrainType type) {
        return TerrainType.BUILT_IN.stream()
                .filter(type::equalsButForTags)
                .findFirst()
                .map(TerrainType::tags)
                .orElse(List.of());
    }

    @SuppressWarnings("ReferenceEquality")
    private static List<TerrainType> ownTypes(List<TerrainType> named) {
        return named.stream()
                .filter(type -> TerrainType.BUILT_IN.stream().noneMatch(builtIn -> builtIn == type))
                .distinct()
                .toList();
    }

    private static String registeredName(TerrainType type, List<TerrainType> registered, StateWriter out) {
        return registered.contains(type) ? out.nameOf(registered.get(registered.indexOf(type))) : "";
    }

    private static List<TerrainType> withSameName(TerrainType type, List<TerrainType> types) {
        return types.stream().filter(other -> other.name().equals(type.name())).toList();
    }

    private static int[] flags(List<TerrainType> types, Predicate<TerrainType> property) {
        return types.stream().mapToInt(type -> property.test(type) ? 1 : 0).toArray();
    }
}
