package quiver.sight;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.WeakListeners;
import quiver.internal.tiles.Blocks;
import quiver.internal.tiles.TerrainUsers;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;
import quiver.tiles.TileVisitor;

/**
 * The tiles that have ever been in view. Subscribe it to a party's changes, or to every viewer's.
 *
 * <pre>{@code
 * Explored explored = new Explored(terrain);
 * explored.follow(party);
 * }</pre>
 *
 * <p>A world saves and resets it if it is a service, or is in a {@link quiver.state.Saved} field of one or of a system.
 *
 * <p>Memory is one bit per map tile. A delta costs the blocks of the new view, and allocates nothing.
 */
@SavedAs("explored")
public final class Explored implements Consumer<ViewDelta>, Stateful {
    private static final WeakListeners.News<TileVisitor> TILE_CHANGED = TileVisitor::visit;

    private final Terrain terrain;
    private final WeakListeners<TileVisitor> listeners = new WeakListeners<>();
    private final int width;
    private final int height;
    private final TileSet tiles;
    private int count;
    private transient @Nullable Party followed;

    public Explored(Terrain terrain) {
        this.terrain = terrain;
        width = terrain.width();
        height = terrain.height();
        tiles = new TileSet(width, height);
    }

    /** Remembers what the party sees now and whatever it sees from now on. */
    public void follow(Party party) {
        party.checkMayChange("follow a party");
        followed = party;
        reveal(party.view());
        party.changes().subscribe(this);
    }

    @Override
    public void accept(ViewDelta delta) {
        reveal(delta.entered());
    }

    /** Remembers these tiles, as a map scroll would. Those off the map are ignored. */
    public void reveal(TileSet seen) {
        checkMayChange();
        for (int blockY = seen.minBlockY(); blockY <= seen.maxBlockY(); blockY++) {
            for (int blockX = seen.minBlockX(); blockX <= seen.maxBlockX(); blockX++) {
                long onMap = Blocks.onMap(blockX, blockY, width, height);
                long discovered = seen.block(blockX, blockY) & onMap & ~tiles.block(blockX, blockY);
                if (discovered != 0) {
                    finishLoops();
                    tiles.addBlock(blockX, blockY, discovered);
                    count += Long.bitCount(discovered);
                    tellListeners(blockX, blockY, discovered);
                }
            }
        }
    }

    /** Forgets everything, even what is in view now: {@link #reveal} that again to keep it. */
    public void clear() {
        checkMayChange();
        finishLoops();
        for (int blockY = tiles.minBlockY(); blockY <= tiles.maxBlockY(); blockY++) {
            for (int blockX = tiles.minBlockX(); blockX <= tiles.maxBlockX(); blockX++) {
                long forgotten = tiles.block(blockX, blockY);
                tiles.removeBlock(blockX, blockY, forgotten);
                count -= Long.bitCount(forgotten);
                tellListeners(blockX, blockY, forgotten);
            }
        }
        tiles.shrinkBox();
    }

    public Terrain terrain() {
        return terrain;
    }

    public boolean contains(int x, int y) {
        return tiles.contains(x, y);
    }

    /** Whether a tile is explored and one of the eight around it is not. Tiles off the map do not count. */
    public boolean bordersUnknown(int x, int y) {
        for (int nearY = y - 1; nearY <= y + 1; nearY++) {
            for (int nearX = x - 1; nearX <= x + 1; nearX++) {
                if (!contains(nearX, nearY) && terrain.contains(nearX, nearY)) {
                    return contains(x, y);
                }
            }
        }
        return false;
    }

    /**
     * Adds the listener of a cache, which is told of each tile that has been revealed or forgotten, and must change
     * nothing here. It is held weakly, so the cache must keep it in a field.
     */
    public void addWeakListener(TileVisitor listener) {
        listeners.add(listener);
    }

    public void removeListener(TileVisitor listener) {
        listeners.remove(listener);
    }

    /** How many tiles are explored, in constant time. */
    public int count() {
        return count;
    }

    /** The memory's own set: only read it. */
    public TileSet tiles() {
        return tiles;
    }

    @Override
    public void save(StateWriter out) {
        StoredSets.save(1, only -> tiles, out);
    }

    @Override
    public void load(StateReader in) {
        StoredSets stored = new StoredSets(in, 1, width, height);
        in.then(() -> reveal(stored.get(0, new TileSet())));
    }

    @Override
    public void reset() {
        clear();
    }

    private void checkMayChange() {
        if (followed != null) {
            followed.checkMayChange("change what has been explored");
        }
        if (!listeners.isEmpty()) {
            TerrainUsers.of(terrain).checkMayChange("change what has been explored");
        }
    }

    /** Loops in the background may be reading the listeners' caches. */
    private void finishLoops() {
        if (!listeners.isEmpty()) {
            TerrainUsers.of(terrain).finishLoops();
        }
    }

    private void tellListeners(int blockX, int blockY, long changed) {
        for (long rest = listeners.isEmpty() ? 0 : changed; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            listeners.tell(TILE_CHANGED, Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit));
        }
    }
}
