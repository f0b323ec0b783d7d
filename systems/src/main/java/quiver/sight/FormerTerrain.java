package quiver.sight;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import quiver.internal.collections.Palettes;
import quiver.internal.tiles.Blocks;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/** What tiles were made of when they were last seen. Only those that have changed since are stored. */
final class FormerTerrain {
    /** The tiles that are no longer as they were seen. */
    final TileSet outdated;

    private final Terrain terrain;
    private final TileNumbers typeByTile = new TileNumbers();
    private final List<TerrainType> types = new ArrayList<>(Terrain.MAX_TYPES);

    FormerTerrain(Terrain terrain) {
        this.terrain = terrain;
        outdated = new TileSet(terrain.width(), terrain.height());
    }

    boolean isEmpty() {
        return typeByTile.isEmpty();
    }

    TerrainType get(int x, int y) {
        return outdated.contains(x, y) ? types.get(typeByTile.get(Tile.of(x, y))) : terrain.get(x, y);
    }

    void keep(int x, int y, TerrainType type) {
        typeByTile.put(Tile.of(x, y), Palettes.placeOf(type, types));
        outdated.add(x, y);
    }

    /** Has those of a block's tiles follow the terrain again, and returns the ones that did not before. */
    long drop(int blockX, int blockY, long tiles) {
        long dropped = isEmpty() ? 0 : tiles & outdated.block(blockX, blockY);
        for (long rest = dropped; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            typeByTile.remove(Tile.of(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit)));
            outdated.removeBlock(blockX, blockY, 1L << bit);
        }
        return dropped;
    }

    /** The types are stored as a terrain of one row, so that they load as the map's own do. */
    void save(StateWriter out) {
        int[] tiles = typeByTile.tiles();
        List<TerrainType> kept = IntStream.of(tiles)
                .mapToObj(tile -> get(Tile.x(tile), Tile.y(tile)))
                .toList();
        List<TerrainType> used = kept.stream().distinct().toList();
        out.putArray("tiles", tiles)
                .putArray("types", kept.stream().mapToInt(used::indexOf).toArray());
        Terrain row = new Terrain(used.size(), 1, used.get(0));
        IntStream.range(0, used.size()).forEach(i -> row.set(i, 0, used.get(i)));
        row.save(out.section("palette"));
    }

    /** Returns the tiles that will be outdated once the load is done. */
    int[] load(StateReader in) {
        StateReader palette = in.section("palette");
        int count = palette.getInt("width", 1, Terrain.MAX_TYPES);
        Terrain row = new Terrain(count, 1, TerrainType.WALL);
        // A load prefers the objects in a terrain's palette to equal ones of its own making.
        row.replace(terrain.palette(), new byte[count]);
        row.load(palette);
        int[] tiles = StoredTiles.read(in, "tiles", terrain);
        int[] kept = in.getInts("types", tiles.length, 0, count - 1);
        in.then(() -> IntStream.range(0, tiles.length)
                .forEach(i -> keep(Tile.x(tiles[i]), Tile.y(tiles[i]), row.get(kept[i], 0))));
        return tiles;
    }
}
