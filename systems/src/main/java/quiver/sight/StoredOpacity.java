package quiver.sight;

import java.util.stream.IntStream;
import quiver.internal.storage.StoredColumns;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.tiles.Tile;

/** Saves and restores smoke and opaque entities. A world that has none writes nothing. */
final class StoredOpacity {
    private static final String SMOKE = "smoke";
    private static final String ENTITIES = "opaque";

    private final Opacity opacity;
    private final OpaqueEntities opaque;
    private final StoredColumns columns;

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
        int[] tiles = opacity.smokyTiles();
        if (tiles.length > 0) {
            int[] amounts = IntStream.of(tiles)
                    .map(tile -> opacity.smoke(Tile.x(tile), Tile.y(tile)))
                    .toArray();
            out.section(SMOKE).putArray("tiles", tiles).putArray("amounts", amounts);
        }
    }

    void load(StateReader in) {
        if (in.has(ENTITIES)) {
            in.then(columns.read(in.section(ENTITIES))::restore);
        }
        if (in.has(SMOKE)) {
            StateReader smoke = in.section(SMOKE);
            int[] tiles = smoke.getInts("tiles", smoke.length("tiles"), 0, Integer.MAX_VALUE);
            int[] amounts = smoke.getInts("amounts", tiles.length, 0, Opacity.SOLID);
            smoke.require(
                    IntStream.of(tiles).allMatch(tile -> opacity.terrain().contains(Tile.x(tile), Tile.y(tile))),
                    "tiles",
                    "leave the map");
            in.then(() -> IntStream.range(0, tiles.length)
                    .forEach(i -> opacity.setSmoke(Tile.x(tiles[i]), Tile.y(tiles[i]), amounts[i])));
        }
    }
}
