package quiver.sight;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import quiver.internal.listeners.WeakListeners;
import quiver.internal.tiles.Blocks;
import quiver.internal.tiles.TerrainUsers;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.tiles.TileVisitor;

/**
 * The tiles that have ever been in view, and {@linkplain #terrainAt what they were made of} when they were last seen.
 * Have it follow a party, or subscribe it to every viewer's changes.
 *
 * <pre>{@code
 * Explored explored = new Explored(terrain);
 * explored.follow(party);
 * }</pre>
 *
 * <p>A world saves and resets it if it is a service, or is in a {@link quiver.state.Saved} field of one or of a system.
 *
 * <p>Memory is three bits per map tile, and about 16 bytes for each tile that has changed since it was seen. A delta costs
 * the blocks of the new view. It allocates only when more tiles than ever have changed unseen.
 */
@SavedAs("explored")
public final class Explored implements Consumer<ViewDelta>, Stateful {
    private static final String OUTDATED = "outdated";
    private static final WeakListeners.News<TileVisitor> TILE_CHANGED = TileVisitor::visit;

    private final Terrain terrain;
    private final WeakListeners<TileVisitor> listeners = new WeakListeners<>();
    private final WeakListeners<TileVisitor> changeListeners = new WeakListeners<>();
    private final int width;
    private final int height;
    private final TileSet tiles;
    private int count;
    private final FormerTerrain former;

    /** Changed tiles that were in view at the last look, and will have been seen if they still are at the next. */
    private final MarkedTiles changedInView;

    private final TileVisitor seeIfInView = this::seeIfInView;
    private final TerrainListener terrainListener = new Follower();
    private final transient List<Party> followed = new ArrayList<>();
    private Runnable afterClearing = () -> {};

    private final class Follower implements TerrainListener {
        @Override
        public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
            if (!contains(x, y)) {
                return;
            }
            if (!former.outdated.contains(x, y)) {
                former.keep(x, y, before);
            } else if (former.get(x, y).equals(after)) {
                former.drop(Blocks.of(x), Blocks.of(y), Blocks.bit(x, y));
            }
            if (isInView(x, y)) {
                changedInView.mark(x, y);
            }
        }

        /** The old types are gone by now, so only the tiles that had changed before keep theirs. */
        @Override
        public void terrainReplaced() {}
    }

    public Explored(Terrain terrain) {
        this.terrain = terrain;
        width = terrain.width();
        height = terrain.height();
        tiles = new TileSet(width, height);
        former = new FormerTerrain(terrain);
        changedInView = new MarkedTiles(terrain);
        terrain.addWeakListener(terrainListener);
    }

    /** Remembers what the party sees now and whatever it sees from now on. */
    public void follow(Party party) {
        party.checkMayChange("follow a party");
        followed.add(party);
        reveal(party.view());
        party.changes().subscribe(this);
        party.afterLooking(() -> changedInView.drain(seeIfInView));
    }

    @Override
    public void accept(ViewDelta delta) {
        reveal(delta.entered());
        if (followed.isEmpty()) {
            // With no party to say what is in view, a change there is noticed as its tile leaves.
            see(delta.left(), false);
        }
    }

    /** Remembers these tiles as they are now, as a map scroll would. Those off the map are ignored. */
    public void reveal(TileSet seen) {
        see(seen, true);
    }

    private void see(TileSet seen, boolean explores) {
        checkMayChange();
        for (int blockY = seen.minBlockY(); blockY <= seen.maxBlockY(); blockY++) {
            for (int blockX = seen.minBlockX(); blockX <= seen.maxBlockX(); blockX++) {
                long allowed = explores ? Blocks.onMap(blockX, blockY, width, height) : tiles.block(blockX, blockY);
                seeBlock(blockX, blockY, seen.block(blockX, blockY) & allowed);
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
                tell(changeListeners, blockX, blockY, former.drop(blockX, blockY, forgotten));
                tell(listeners, blockX, blockY, forgotten);
            }
        }
        tiles.shrinkBox();
        changedInView.clear();
        afterClearing.run();
    }

    public Terrain terrain() {
        return terrain;
    }

    public boolean contains(int x, int y) {
        return tiles.contains(x, y);
    }

    /**
     * What a tile was made of when it was last seen or revealed. A change in view is noticed when the party next looks,
     * which is when the {@link SightSystem} runs or the party's view is asked for. A tile that is not explored is given as
     * it is. {@link Terrain#replace} is taken for a new map, so {@link #clear} the memory after it.
     */
    public TerrainType terrainAt(int x, int y) {
        return former.get(x, y);
    }

    /** Whether a tile has changed since it was last seen. */
    public boolean isOutdated(int x, int y) {
        return former.outdated.contains(x, y);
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
     * Adds the listener of a cache, which is told of each tile that has been revealed, forgotten or found
     * changed, and must change nothing here. It is held weakly, so the cache must keep it in a field.
     */
    public void addWeakListener(TileVisitor listener) {
        listeners.add(listener);
    }

    /** As {@link #addWeakListener}, for only the tiles that have stopped being {@linkplain #isOutdated outdated}. */
    public void addWeakChangeListener(TileVisitor listener) {
        changeListeners.add(listener);
    }

    public void removeListener(TileVisitor listener) {
        listeners.remove(listener);
        changeListeners.remove(listener);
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
        if (!former.isEmpty()) {
            former.save(out.section(OUTDATED));
        }
    }

    @Override
    public void load(StateReader in) {
        StoredSets stored = new StoredSets(in, 1, width, height);
        in.then(() -> reveal(stored.get(0, new TileSet())));
        if (in.has(OUTDATED)) {
            int[] outdated = former.load(in.section(OUTDATED));
            in.then(() -> {
                changedInView.markAll(outdated);
                IntStream.of(outdated).forEach(tile -> listeners.tell(TILE_CHANGED, Tile.x(tile), Tile.y(tile)));
            });
        }
    }

    @Override
    public void reset() {
        clear();
    }

    void afterClearing(Runnable listener) {
        afterClearing = listener;
    }

    private boolean isInView(int x, int y) {
        boolean inView = false;
        for (int i = 0; i < followed.size(); i++) {
            inView |= followed.get(i).publishedView().contains(x, y);
        }
        return inView;
    }

    private void seeIfInView(int x, int y) {
        if (isInView(x, y)) {
            seeBlock(Blocks.of(x), Blocks.of(y), Blocks.bit(x, y));
        }
    }

    private void seeBlock(int blockX, int blockY, long seen) {
        long discovered = seen & ~tiles.block(blockX, blockY);
        long updated = former.drop(blockX, blockY, seen);
        if ((discovered | updated) != 0) {
            finishLoops();
            tiles.addBlock(blockX, blockY, discovered);
            count += Long.bitCount(discovered);
            tell(listeners, blockX, blockY, discovered | updated);
            tell(changeListeners, blockX, blockY, updated);
        }
    }

    private void checkMayChange() {
        for (int i = 0; i < followed.size(); i++) {
            followed.get(i).checkMayChange("change what has been explored");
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

    private static void tell(WeakListeners<TileVisitor> listeners, int blockX, int blockY, long changed) {
        for (long rest = listeners.isEmpty() ? 0 : changed; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            listeners.tell(TILE_CHANGED, Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit));
        }
    }
}
