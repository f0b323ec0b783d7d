package quiver.tiled;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tilesets of a map or a template, each from its first global id up to that of the next. */
final class Tilesets {
    private final TreeMap<Integer, Tileset> byFirstGid = new TreeMap<>();

    Tilesets(List<Node> entries, Documents documents) {
        for (Node entry : entries) {
            int firstGid = entry.get("firstgid").asInt(1, Cell.gid(-1));
            Tileset tileset = documents.tileset(entry);
            // An empty tileset takes no ids, so Tiled gives the next one the same first id.
            Tileset earlier = byFirstGid.put(firstGid, tileset);
            if (earlier != null && earlier.tileCount() > 0) {
                throw entry.origin.error("two tilesets have the firstgid " + firstGid);
            }
        }
    }

    List<Tileset> all() {
        return List.copyOf(byFirstGid.values());
    }

    @Nullable
    TilesetTile tile(int cell) {
        Map.Entry<Integer, Tileset> entry = byFirstGid.floorEntry(Cell.gid(cell));
        return entry == null ? null : entry.getValue().tile(Cell.gid(cell) - entry.getKey());
    }
}
