package quiver.sight;

import org.jspecify.annotations.Nullable;
import quiver.internal.storage.IdArrays;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.internal.storage.StoredColumns;
import quiver.internal.tiles.Blocks;
import quiver.parallel.ChangeGuard;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/** The table of the entities whose sight needs light, and the filter that takes dark tiles out of their views. */
final class DarkSight implements ViewFilter {
    private static final int NONE = -1;

    final RecordTable table = new RecordTable("NeedsLight", NeedsLight.class, Lights.class, new IdArrays(), this::has);
    final StoredColumns stored = new StoredColumns();

    private final Lights lights;
    private final ChangeGuard guard;
    private final @Nullable Viewers viewers;
    private int[] radii = {};
    private int count;

    DarkSight(Lights lights, ChangeGuard guard, @Nullable Viewers viewers) {
        this.lights = lights;
        this.guard = guard;
        this.viewers = viewers;
        table.arrays.add(new int[] {NONE}, grown -> radii = grown);
        RecordColumn.Setter setter = (entity, radius) -> set(entity, (int) radius);
        RecordColumn column = new RecordColumn("beyond", int.class, entity -> radii[entity]).within(0, Tile.MAX_SIDE);
        stored.with("beyond", table.addColumn(column.restoredBy(setter).grantedBy(setter)));
        if (viewers != null) {
            viewers.setFilter(this);
            // An entity may be given sight after this row, as a prefab's order has it.
            viewers.table.addRowListener(entity -> {
                if (has(entity)) {
                    setFiltered(entity, true);
                }
            });
        }
    }

    boolean has(int entity) {
        return entity >= 0 && entity < radii.length && radii[entity] != NONE;
    }

    void set(int entity, int radius) {
        guard.checkMayChange("change who needs light");
        if (radii[entity] != radius) {
            setFiltered(entity, false);
            count += has(entity) ? 0 : 1;
            radii[entity] = radius;
            setFiltered(entity, true);
            table.updateMarker(entity);
        }
    }

    void remove(int entity) {
        if (has(entity)) {
            guard.checkMayChange("change who needs light");
            setFiltered(entity, false);
            count--;
            table.clear(entity);
        }
    }

    void lightChanged(int left, int top, int right, int bottom) {
        if (count > 0 && viewers != null) {
            viewers.refilter(left, top, right, bottom);
        }
    }

    @Override
    public void narrow(int viewer, int x, int y, TileSet view) {
        lights.update();
        if (!has(viewer) || Lights.levelOf(lights.ambient()) >= lights.darkBelow()) {
            return;
        }
        // Half a tile more, so that a radius of 1 has all eight neighbours.
        int near = radii[viewer] * (radii[viewer] + 1);
        for (int blockY = view.minBlockY(); blockY <= view.maxBlockY(); blockY++) {
            for (int blockX = view.minBlockX(); blockX <= view.maxBlockX(); blockX++) {
                view.removeBlock(blockX, blockY, unseen(blockX, blockY, view.block(blockX, blockY), x, y, near));
            }
        }
    }

    private long unseen(int blockX, int blockY, long tiles, int eyeX, int eyeY, int nearSquared) {
        long unseen = 0;
        for (long rest = tiles; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            int x = Blocks.tileX(blockX, bit);
            int y = Blocks.tileY(blockY, bit);
            if ((x - eyeX) * (x - eyeX) + (y - eyeY) * (y - eyeY) > nearSquared
                    && lights.levelFrom(x, y, eyeX, eyeY) < lights.darkBelow()) {
                unseen |= 1L << bit;
            }
        }
        return unseen;
    }

    private void setFiltered(int entity, boolean filtered) {
        if (viewers != null && viewers.contains(entity)) {
            viewers.setFiltered(entity, filtered);
        }
    }
}
