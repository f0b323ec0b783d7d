package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** A vault's tiles in one orientation, from 0,0 at its top left, and the doorways in its outline. */
final class OrientedVault {
    /** A gap in the outer wall: a straight run of tiles from x,y to the right or down, and the step that leads out. */
    record Doorway(int x, int y, int length, int outX, int outY) {
        int xAt(int along) {
            return x + along * Math.abs(outY);
        }

        int yAt(int along) {
            return y + along * Math.abs(outX);
        }
    }

    final Vault source;
    final Orientation orientation;
    final int width;
    final int height;

    /** Each {@link Tile} that is part of the vault. */
    final int[] tiles;

    final List<Doorway> doorways = new ArrayList<>();

    private final TerrainType[] types;
    private final BitGrid drawn;
    private final BitGrid passable;

    OrientedVault(Vault vault, Orientation orientation, Predicate<TerrainType> isPassable) {
        source = vault;
        this.orientation = orientation;
        width = orientation.swapsAxes ? vault.height() : vault.width();
        height = orientation.swapsAxes ? vault.width() : vault.height();
        types = new TerrainType[width * height];
        drawn = new BitGrid(width, height);
        passable = new BitGrid(width, height);
        IntArrayList found = new IntArrayList();
        for (int y = 0; y < vault.height(); y++) {
            for (int x = 0; x < vault.width(); x++) {
                TerrainType type = vault.typeAt(x, y);
                if (!type.equals(TerrainType.VOID)) {
                    int tile = orientation.apply(x, y, vault.width(), vault.height());
                    found.add(tile);
                    types[Tile.y(tile) * width + Tile.x(tile)] = type;
                    drawn.set(Tile.x(tile), Tile.y(tile));
                    passable.setIf(Tile.x(tile), Tile.y(tile), isPassable.test(type));
                }
            }
        }
        tiles = found.toIntArray();
        for (int tile : tiles) {
            for (int side = 0; side < Sides.COUNT; side++) {
                findDoorway(new Doorway(Tile.x(tile), Tile.y(tile), 0, Sides.dx(side), Sides.dy(side)));
            }
        }
    }

    TerrainType typeAt(int tile) {
        return types[Tile.y(tile) * width + Tile.x(tile)];
    }

    boolean isDrawn(int x, int y) {
        return Tile.isOnMap(x, y, width, height) && drawn.get(x, y);
    }

    boolean isPassable(int x, int y) {
        return Tile.isOnMap(x, y, width, height) && passable.get(x, y);
    }

    /** Whether the vault's own walls shut some of its ground in, so that it could be reached in no level. */
    boolean isSealed() {
        Pockets pockets = new Pockets(width, height);
        pockets.begin(passable);
        for (int tile : tiles) {
            if (Sides.any(Tile.x(tile), Tile.y(tile), (x, y) -> !isDrawn(x, y))) {
                pockets.take(tile);
            }
        }
        return pockets.next() != Tile.NONE;
    }

    /** Adds the doorway that starts on a tile and faces one way, if there is one. */
    private void findDoorway(Doorway from) {
        if (!isWall(from.xAt(-1), from.yAt(-1))) {
            return;
        }
        int length = 0;
        while (isPassable(from.xAt(length), from.yAt(length))
                && !isDrawn(from.xAt(length) + from.outX, from.yAt(length) + from.outY)) {
            length++;
        }
        if (length > 0 && isWall(from.xAt(length), from.yAt(length))) {
            doorways.add(new Doorway(from.x, from.y, length, from.outX, from.outY));
        }
    }

    private boolean isWall(int x, int y) {
        return isDrawn(x, y) && !isPassable(x, y);
    }
}
