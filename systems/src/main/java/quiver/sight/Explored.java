package quiver.sight;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.tiles.Blocks;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;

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
    private final int width;
    private final int height;
    private final TileSet tiles;
    private int count;
    private transient @Nullable Party followed;

    public Explored(Terrain terrain) {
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
                tiles.addBlock(blockX, blockY, discovered);
                count += Long.bitCount(discovered);
            }
        }
    }

    /** Forgets everything, even what is in view now: {@link #reveal} that again to keep it. */
    public void clear() {
        checkMayChange();
        tiles.clear();
        count = 0;
    }

    public boolean contains(int x, int y) {
        return tiles.contains(x, y);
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
    }
}
