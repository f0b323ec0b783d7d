package quiver.render.debug;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.tiles.Blocks;
import quiver.render.Batch;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Colours;
import quiver.sight.Party;
import quiver.sight.ViewDelta;
import quiver.tiles.Tile;

/**
 * Shows what each change of a party's view touched: the 8x8 blocks framed, tiles that came into view green, and tiles
 * that left it red, fading as the world's time passes. Add it after the fog.
 *
 * <p>It listens to the party only while it is on. It keeps the last {@value #MOST_BLOCKS} changed blocks, a picture
 * costs a rectangle for each of their changed tiles, and nothing allocates.
 */
public final class VisibilityOverlay extends Overlay {
    public static final int MOST_BLOCKS = 1024;

    static final int FRAME = 0xFFFFD840;
    static final int ENTERED = 0x6830FF60;
    static final int LEFT = 0x68FF3048;

    private static final int GRID = 0x30FFFFFF;
    private static final float FADE_NANOS = 0.8e9f;
    private static final int SIDE = 8;

    private final ViewDelta.BlockVisitor blockKeeper = this::keep;
    private final Consumer<ViewDelta> listener = this::viewChanged;

    // A ring of changes, in which number n is at n % MOST_BLOCKS.
    private final int[] blocks = new int[MOST_BLOCKS];
    private final long[] entered = new long[MOST_BLOCKS];
    private final long[] left = new long[MOST_BLOCKS];
    private final long[] nanos = new long[MOST_BLOCKS];
    private long oldest;
    private long next;

    private @Nullable Party party;

    /** Shows this party's changes, in place of any before. */
    public void follow(Party party) {
        stopListening();
        this.party = party;
        switched();
    }

    @Override
    protected void switched() {
        stopListening();
        if (party != null && isActive()) {
            party.changes().subscribe(listener);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        float hairline = hairline(canvas.camera());
        drawGrid(canvas.world(), canvas.camera(), hairline);
        while (oldest < next && opacityOf(slotOf(oldest), canvas) <= 0) {
            oldest++;
        }
        for (long change = oldest; change < next; change++) {
            int slot = slotOf(change);
            float opacity = opacityOf(slot, canvas);
            int blockX = Tile.x(blocks[slot]);
            int blockY = Tile.y(blocks[slot]);
            fillTiles(canvas.world(), blockX, blockY, entered[slot], Colours.faded(ENTERED, opacity));
            fillTiles(canvas.world(), blockX, blockY, left[slot], Colours.faded(LEFT, opacity));
            canvas.world().outline(blockX * SIDE, blockY * SIDE, SIDE, SIDE, hairline, Colours.faded(FRAME, opacity));
        }
    }

    private static void drawGrid(Batch batch, Camera camera, float hairline) {
        int left = camera.minTileX();
        int top = camera.minTileY();
        for (int x = Blocks.of(left) * SIDE; x <= camera.maxTileX(); x += SIDE) {
            batch.fill(x, top, hairline, camera.maxTileY() + 1 - top, GRID);
        }
        for (int y = Blocks.of(top) * SIDE; y <= camera.maxTileY(); y += SIDE) {
            batch.fill(left, y, camera.maxTileX() + 1 - left, hairline, GRID);
        }
    }

    private static void fillTiles(Batch batch, int blockX, int blockY, long tiles, int colour) {
        for (long rest = tiles; rest != 0; rest ^= Long.lowestOneBit(rest)) {
            int bit = Long.numberOfTrailingZeros(rest);
            batch.fill(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit), 1, 1, colour);
        }
    }

    private float opacityOf(int slot, Canvas canvas) {
        return 1 - (float) (canvas.nanos() - nanos[slot]) / FADE_NANOS;
    }

    private void viewChanged(ViewDelta delta) {
        delta.forEachBlock(blockKeeper);
    }

    private void keep(int blockX, int blockY, long tilesEntered, long tilesLeft) {
        int slot = slotOf(next++);
        oldest = Math.max(oldest, next - MOST_BLOCKS);
        blocks[slot] = Tile.of(blockX, blockY);
        entered[slot] = tilesEntered;
        left[slot] = tilesLeft;
        nanos[slot] = getWorld().clock().nanos();
    }

    private void stopListening() {
        oldest = next;
        if (party != null) {
            party.changes().unsubscribe(listener);
        }
    }

    private static int slotOf(long change) {
        return (int) (change % MOST_BLOCKS);
    }
}
