package quiver.sight;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;

/**
 * The merged view of some viewers: every tile that at least one of them sees. It follows their moves, the terrain and
 * their removal by itself. A viewer may be in several parties.
 *
 * <p>It counts the members that see each tile, so a member's step costs the blocks that changed, however many members
 * there are. Memory is two bits per map tile, and one more for each binary digit of the greatest member count; it
 * allocates only when that grows.
 */
public final class Party implements AutoCloseable {
    private final Viewers viewers;
    private final Outbox outbox;
    private final @Nullable String name;
    private final long serial;
    private final int width;
    private final int height;
    private final TileSet view;
    private final BitSet members = new BitSet();
    private final EventChannel<ViewDelta> changes = new EventChannel<>(ViewDelta::new);
    private final ViewDelta.BlockVisitor counter = this::countBlock;
    private final ViewDelta joinOrLeave = new ViewDelta();
    private final TileSet nothing = new TileSet();

    /** Set i holds binary digit i of each tile's count, so that one addition serves the 64 tiles of a block. */
    private final List<TileSet> countDigits = new ArrayList<>();

    /** What a rendering system is given while the view of a member is stale. */
    private final TileSet preview;

    private long previewedIn = -1;
    private boolean previewDiffers;
    private int size;

    /** The rest of the digits are reserved, and cost a step nothing. */
    private int digitsInUse;

    private boolean tilesHaveLeft;
    private boolean closed;

    Party(Viewers viewers, Outbox outbox, Terrain terrain, @Nullable String name, long serial) {
        this.viewers = viewers;
        this.outbox = outbox;
        this.name = name;
        this.serial = serial;
        width = terrain.width();
        height = terrain.height();
        view = new TileSet(width, height);
        preview = viewers.isSimulated() ? new TileSet(width, height) : nothing;
    }

    /** Adds a viewer, unless it is a member already. */
    public void add(int viewer) {
        viewers.checkMayChange("change a party");
        if (closed) {
            throw new IllegalStateException("This party is closed. Start a new one.");
        }
        if (contains(viewer)) {
            return;
        }
        viewers.aboutToJoinParty(viewer);
        addMember(viewer);
        merge(viewer, joinOrLeave);
        outbox.deliver();
    }

    /** Removes a member, if it is one. It stays a viewer. */
    public void remove(int viewer) {
        viewers.checkMayChange("change a party");
        if (contains(viewer)) {
            joinOrLeave.setBetween(viewers.lastCastView(viewer), nothing);
            forget(viewer);
            merge(viewer, joinOrLeave);
            outbox.deliver();
        }
    }

    public boolean contains(int viewer) {
        return viewer >= 0 && members.get(viewer);
    }

    public int size() {
        return size;
    }

    /**
     * The merged view, after {@link Viewers#update}. It is the party's own set, the same each time: only read it. A
     * parallel loop may ask for it if no view has gone stale since the last update. A rendering system causes no update,
     * and if one is due gets the same tiles in another set, which is good until that system ends.
     */
    public TileSet view() {
        if (!viewers.guard.isWriter() && viewers.queued.isEmpty()) {
            return view;
        }
        if (viewers.isAskedWhileDrawing()) {
            return preview();
        }
        viewers.update();
        if (tilesHaveLeft) {
            view.shrinkBox();
            tilesHaveLeft = false;
        }
        return view;
    }

    /** The party's own set as the deltas so far have left it, with no update. Only read it. */
    public TileSet publishedView() {
        return view;
    }

    /** The changes of the merged view, each naming the member that caused it. */
    public EventChannel<ViewDelta> changes() {
        return changes;
    }

    /** Removes every member, and frees the party's memory. */
    @Override
    public void close() {
        viewers.checkMayChange("close a party");
        closed = true;
        for (int member = members.nextSetBit(0); member >= 0; member = members.nextSetBit(member + 1)) {
            remove(member);
        }
        viewers.parties().disband(this);
    }

    void checkMayChange(String change) {
        viewers.checkMayChange(change);
    }

    /** Has a listener called after each update, when the published view is what the members see. */
    void afterLooking(Runnable listener) {
        viewers.parties().afterLooking(listener);
    }

    /** Has {@code world.reserve} make room here for every viewer that it makes room for. */
    void expectAllViewers() {
        viewers.parties().expectAllIn(this);
    }

    /** Makes room for this many more members. */
    void reserve(int more) {
        makeRoomToCount((long) size + more);
        // Setting a bit is the only way to enlarge a BitSet, and no viewer has this number.
        members.set(viewers.capacity());
        members.clear(viewers.capacity());
    }

    @Nullable
    String name() {
        return name;
    }

    /** An order that a loaded world has too: the unnamed as they were made, and then the rest by name. */
    boolean comesBefore(Party other) {
        if (name == null) {
            return other.name != null || serial < other.serial;
        }
        return other.name != null && name.compareTo(other.name) < 0;
    }

    int[] members() {
        return members.stream().toArray();
    }

    /** Adds a member of a saved party, without publishing a delta. */
    void restore(int viewer) {
        if (!contains(viewer)) {
            addMember(viewer);
            joinOrLeave.forEachBlock(counter);
        }
    }

    /** Drops a member whose view is not counted. */
    void forget(int viewer) {
        viewers.parties().left(viewer, this);
        members.clear(viewer);
        size--;
    }

    private TileSet preview() {
        if (previewedIn != viewers.guard.drawings()) {
            previewedIn = viewers.guard.drawings();
            previewDiffers = false;
            for (int member = members.nextSetBit(0); member >= 0; member = members.nextSetBit(member + 1)) {
                previewDiffers |= viewers.isStale(member);
            }
            if (previewDiffers) {
                preview.clear();
                for (int member = members.nextSetBit(0); member >= 0; member = members.nextSetBit(member + 1)) {
                    preview.addAll(viewers.borrowView(member));
                }
            }
        }
        return previewDiffers ? preview : view;
    }

    /** Leaves the member's view to be counted. */
    private void addMember(int viewer) {
        viewers.parties().joined(viewer, this);
        members.set(viewer);
        size++;
        makeRoomToCount(size);
        digitsInUse = Math.max(digitsInUse, Integer.SIZE - Integer.numberOfLeadingZeros(size));
        joinOrLeave.setBetween(nothing, viewers.lastCastView(viewer));
    }

    private void makeRoomToCount(long most) {
        while (most >> countDigits.size() != 0) {
            countDigits.add(new TileSet(width, height));
        }
    }

    void merge(int member, ViewDelta delta) {
        ViewDelta merged = outbox.post(changes, member);
        merged.entered().setToDifference(delta.entered(), view);
        delta.forEachBlock(counter);
        merged.left().setToDifference(delta.left(), view);
    }

    private void countBlock(int blockX, int blockY, long entered, long left) {
        long carries = entered;
        long borrows = left;
        long seen = 0;
        for (int i = 0; i < digitsInUse; i++) {
            TileSet digits = countDigits.get(i);
            long was = digits.block(blockX, blockY);
            long is = was ^ carries ^ borrows;
            digits.removeBlock(blockX, blockY, ~is);
            digits.addBlock(blockX, blockY, is);
            carries &= was;
            borrows &= ~was;
            seen |= is;
        }
        view.removeBlock(blockX, blockY, ~seen);
        view.addBlock(blockX, blockY, seen);
        tilesHaveLeft |= seen == 0;
    }
}
