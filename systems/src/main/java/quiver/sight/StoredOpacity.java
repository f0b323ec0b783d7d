package quiver.sight;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import quiver.internal.storage.StoredColumns;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.tiles.Tile;

/** Saves and restores smoke and opaque entities. A world that has none writes nothing. */
final class StoredOpacity {
    private static final String SMOKE = "smoke";
    private static final String SHARED_SMOKE = "sharedSmoke";
    private static final String ENTITIES = "opaque";

    private final Opacity opacity;
    private final OpaqueEntities opaque;
    private final StoredColumns columns;

    private interface SmokeSetter {
        void set(int x, int y, int amount);
    }

    StoredOpacity(Opacity opacity, OpaqueEntities opaque) {
        this.opacity = opacity;
        this.opaque = opaque;
        columns = new StoredColumns().with("opacity", opaque.amounts);
    }

    void save(StateWriter out) {
        int[] entities = opaque.table.entities();
        if (entities.length > 0) {
            columns.save(entities, out.section(ENTITIES));
        }
        int[] inUse = opacity.tilesInUse();
        saveSmoke(inUse, opacity::smoke, SMOKE, out);
        saveSmoke(inUse, opacity::sharedSmoke, SHARED_SMOKE, out);
    }

    void load(StateReader in) {
        if (in.has(ENTITIES)) {
            in.then(columns.read(in.section(ENTITIES))::restore);
        }
        if (in.has(SMOKE)) {
            loadSmoke(in.section(SMOKE), Opacity.SOLID, opacity::setSmoke);
        }
        if (in.has(SHARED_SMOKE)) {
            loadSmoke(in.section(SHARED_SMOKE), Character.MAX_VALUE, opacity::setSharedSmoke);
        }
    }

    private static void saveSmoke(int[] candidates, IntBinaryOperator smokeAt, String name, StateWriter out) {
        IntUnaryOperator smoke = tile -> smokeAt.applyAsInt(Tile.x(tile), Tile.y(tile));
        int[] tiles = IntStream.of(candidates)
                .filter(tile -> smoke.applyAsInt(tile) > 0)
                .toArray();
        if (tiles.length > 0) {
            out.section(name)
                    .putArray("tiles", tiles)
                    .putArray("amounts", IntStream.of(tiles).map(smoke).toArray());
        }
    }

    private void loadSmoke(StateReader in, int most, SmokeSetter setter) {
        int[] tiles = StoredTiles.read(in, "tiles", opacity.terrain());
        int[] amounts = in.getInts("amounts", tiles.length, 0, most);
        in.then(() -> IntStream.range(0, tiles.length)
                .forEach(i -> setter.set(Tile.x(tiles[i]), Tile.y(tiles[i]), amounts[i])));
    }
}
