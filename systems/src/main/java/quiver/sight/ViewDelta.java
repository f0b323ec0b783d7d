package quiver.sight;

import quiver.tiles.TileSet;

/**
 * How a view changed: the tiles that came into it and the tiles that left it, one mask per 8x8 block.
 *
 * <p>Each side keeps to the box of its own view, so a teleport costs no more than a step. It allocates only for views
 * larger than any before. As an event it is reused: read it, and copy what you want to keep.
 *
 * <p>A viewer's first delta has its whole view enter, and its last has the whole view leave. Empty deltas are not sent.
 * Deltas arrive in order, so applying them rebuilds the view, and a late subscriber starts from the view as it is. A
 * subscriber may move viewers, change terrain and ask about views. The deltas that it causes wait for the current one.
 */
public final class ViewDelta {
    /** The {@link #viewer} of a delta that no viewer caused. */
    public static final int NO_VIEWER = -1;

    /** Receives the blocks that changed. */
    @FunctionalInterface
    public interface BlockVisitor {
        void visit(int blockX, int blockY, long entered, long left);
    }

    private final TileSet entered = new TileSet();
    private final TileSet left = new TileSet();
    private int viewer = NO_VIEWER;

    /** Becomes the change from one view to another. */
    public void setBetween(TileSet before, TileSet after) {
        entered.setToDifference(after, before);
        left.setToDifference(before, after);
    }

    /** The viewer whose view changed, which in a world is its entity. */
    public int viewer() {
        return viewer;
    }

    public TileSet entered() {
        return entered;
    }

    public TileSet left() {
        return left;
    }

    /** Whether any tile of this block entered or left. */
    public boolean changed(int blockX, int blockY) {
        return (entered.block(blockX, blockY) | left.block(blockX, blockY)) != 0;
    }

    public boolean isEmpty() {
        return entered.isEmpty() && left.isEmpty();
    }

    /** Turns the old view into the new one. The set's window must cover the tiles that entered. */
    public void applyTo(TileSet view) {
        view.addAll(entered);
        view.removeAll(left);
    }

    /** Visits each block that changed, once: first those that tiles entered, then those that tiles only left. */
    public void forEachBlock(BlockVisitor visitor) {
        visitBlocksOf(entered, visitor);
        visitBlocksOf(left, visitor);
    }

    @SuppressWarnings("ReferenceEquality")
    private void visitBlocksOf(TileSet side, BlockVisitor visitor) {
        for (int blockY = side.minBlockY(); blockY <= side.maxBlockY(); blockY++) {
            for (int blockX = side.minBlockX(); blockX <= side.maxBlockX(); blockX++) {
                long in = entered.block(blockX, blockY);
                long out = left.block(blockX, blockY);
                if (side == entered ? in != 0 : in == 0 && out != 0) {
                    visitor.visit(blockX, blockY, in, out);
                }
            }
        }
    }

    void setViewer(int viewer) {
        this.viewer = viewer;
    }
}
