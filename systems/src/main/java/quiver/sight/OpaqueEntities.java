package quiver.sight;

import quiver.index.Crowd;
import quiver.index.TileIndex;
import quiver.internal.storage.IdArrays;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.tiles.Tile;

/** The entities that block or dim sight. It adds the amount of each to the {@link Opacity} of the tiles that it covers. */
final class OpaqueEntities {
    // A record is the amount with the size above it, and the top left tile at which that amount was added.
    private static final int AMOUNT_AND_SIZE = 0;
    private static final int CORNER = 1;
    private static final int FIELDS = 2;
    private static final int SIZE_SHIFT = 8;

    final RecordTable table =
            new RecordTable("Opacities", Opaque.class, SightSystem.class, new IdArrays(), entity -> amount(entity) > 0);
    final RecordColumn amounts;
    private final Opacity opacity;
    private final TileIndex tiles;
    private int[] fields = {};
    private int count;

    OpaqueEntities(Opacity opacity, TileIndex tiles) {
        this.opacity = opacity;
        this.tiles = tiles;
        table.arrays.add(new int[] {0, Tile.NONE}, grown -> fields = grown);
        RecordColumn.Setter setter = (entity, amount) -> set(entity, (int) amount);
        amounts = table.addColumn(new RecordColumn("opacity", int.class, this::amount)
                .within(0, Opacity.SOLID)
                .restoredBy(setter)
                .grantedBy(setter));
    }

    int amount(int entity) {
        return entity >= 0 && entity < table.arrays.capacity()
                ? fields[entity * FIELDS + AMOUNT_AND_SIZE] & Opacity.SOLID
                : 0;
    }

    void set(int entity, int amount) {
        opacity.checkMayChange();
        Opacity.checkAmount(amount);
        count += Integer.signum(amount) - Integer.signum(amount(entity));
        place(entity, amount);
        table.updateMarker(entity);
    }

    void remove(int entity) {
        if (count > 0 && amount(entity) > 0) {
            set(entity, 0);
        }
    }

    /** Catches up with where an entity is now. */
    void follow(int entity) {
        if (count > 0 && amount(entity) > 0) {
            place(entity, amount(entity));
        }
    }

    void follow(Crowd crowd) {
        for (int i = 0; count > 0 && i < crowd.size(); i++) {
            if (crowd.hasStepped(i)) {
                follow(crowd.entity(i));
            }
        }
    }

    /** Adds before it takes away, so that the tiles which a large entity stays on do not stop blocking in between. */
    private void place(int entity, int amount) {
        int record = entity * FIELDS;
        int former = fields[record + AMOUNT_AND_SIZE];
        int formerCorner = fields[record + CORNER];
        fields[record + AMOUNT_AND_SIZE] = tiles.size(entity) << SIZE_SHIFT | amount;
        fields[record + CORNER] = amount == 0 ? Tile.NONE : tiles.tile(entity);
        if (fields[record + AMOUNT_AND_SIZE] != former || fields[record + CORNER] != formerCorner) {
            cover(fields[record + CORNER], tiles.size(entity), amount);
            cover(formerCorner, former >> SIZE_SHIFT, -(former & Opacity.SOLID));
        }
    }

    private void cover(int corner, int size, int amount) {
        for (int i = 0; corner != Tile.NONE && i < size * size; i++) {
            opacity.addEntity(Tile.x(corner) + i % size, Tile.y(corner) + i / size, amount);
        }
    }
}
