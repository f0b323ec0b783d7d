package quiver.render.scene;

import com.artemis.annotations.SkipWire;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.tiles.Blocks;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.ShadeLayer;
import quiver.render.TileLayer;
import quiver.render.atlas.Colours;
import quiver.sight.Explored;
import quiver.sight.FogOfWar;
import quiver.sight.ObjectMemory;
import quiver.sight.Party;
import quiver.sight.ViewDelta;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;
import quiver.tiles.TileVisitor;
import quiver.world.RunsAfter;

/**
 * Hides what a party has never seen and dims what it only remembers, in one draw call. Add it after the terrain and
 * the sprites; the {@link SpriteRenderer} finds it, and leaves out what is not in sight. It shows the world's {@link
 * FogOfWar}; without one there is no fog until {@link #follow} is called. The world needs a {@link Terrain}.
 *
 * <p>Out of sight, the layers that a {@link TerrainRenderer} has from {@link TileLayer#of} show the terrain as it was last seen.
 *
 * <p>A picture looks at the 8x8 blocks of memory around the screen, and uploads the box around the tiles that changed
 * in each chunk on it. Memory is one bit a tile, and nothing allocates.
 */
@RunsAfter({FollowCamera.class, MouseCamera.class})
public final class FogRenderer extends RenderSystem {
    /** A layer loads whole chunks of 32 tiles, and those under a little more than the screen. */
    private static final int LOADED_BEYOND_SCREEN = 40;

    private final Consumer<ViewDelta> onDelta = this::viewChanged;
    private int unseenColour = Colours.BLACK;
    private int rememberedColour = 0xA0060814;
    private float softness = 0.25f;
    private @Nullable Fog fog;
    private long changes;
    private final List<TileLayer> grounds = new ArrayList<>();

    @SkipWire
    private @Nullable FogOfWar fogOfWar;

    /** What the fog follows, and its layer. */
    private final class Fog {
        final Party party;
        final Explored explored;
        final TileSet view;
        final ShadeLayer layer;
        final TileVisitor refresher = this::viewChanged;
        final TileVisitor memoryListener = this::refreshGrounds;

        final int blocksWide;

        /** The memory as the layer last saw it, since more than this party's deltas can change it. */
        final long[] shownBlocks;

        Fog(Party party, Explored explored, Terrain terrain) {
            this.party = party;
            this.explored = explored;
            view = party.publishedView();
            layer = new ShadeLayer(terrain.width(), terrain.height(), this::colourOf);
            blocksWide = Blocks.covering(terrain.width());
            shownBlocks = new long[blocksWide * Blocks.covering(terrain.height())];
        }

        int colourOf(int x, int y) {
            if (view.contains(x, y)) {
                return Colours.TRANSPARENT;
            }
            return explored.contains(x, y) ? rememberedColour : unseenColour;
        }

        private void viewChanged(int x, int y) {
            layer.refresh(x, y);
            if (explored.isOutdated(x, y)) {
                refreshGrounds(x, y);
            }
        }

        private void refreshGrounds(int x, int y) {
            for (int i = 0; i < grounds.size(); i++) {
                grounds.get(i).refresh(x - 1, y - 1, 3, 3);
            }
        }

        void noticeMemoryAround(Camera camera) {
            int left = Blocks.of(Math.max(camera.minTileX() - LOADED_BEYOND_SCREEN, 0));
            int top = Blocks.of(Math.max(camera.minTileY() - LOADED_BEYOND_SCREEN, 0));
            int right = Blocks.of(Math.min(camera.maxTileX() + LOADED_BEYOND_SCREEN, layer.width() - 1));
            int bottom = Blocks.of(Math.min(camera.maxTileY() + LOADED_BEYOND_SCREEN, layer.height() - 1));
            for (int blockY = top; blockY <= bottom; blockY++) {
                for (int blockX = left; blockX <= right; blockX++) {
                    noticeBlock(blockX, blockY);
                }
            }
        }

        private void noticeBlock(int blockX, int blockY) {
            int at = blockY * blocksWide + blockX;
            long known = explored.tiles().block(blockX, blockY);
            for (long changed = known ^ shownBlocks[at]; changed != 0; changed &= changed - 1) {
                int bit = Long.numberOfTrailingZeros(changed);
                layer.refresh(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit));
            }
            shownBlocks[at] = known;
        }
    }

    /** Shows what this party sees and this memory holds, in place of any before. Call it once the world is built. */
    public void follow(Party party, Explored explored) {
        stopFollowing();
        changes++;
        fog = new Fog(party, explored, world.service(Terrain.class));
        party.changes().subscribe(onDelta);
        explored.addWeakChangeListener(fog.memoryListener);
        grounds.forEach(TileLayer::refresh);
    }

    /** Sets the shades laid over tiles never seen and over those remembered: opaque black and a dark blue at first. */
    public void setColours(int unseen, int remembered) {
        unseenColour = unseen;
        rememberedColour = remembered;
        if (fog != null) {
            fog.layer.refresh();
        }
    }

    /** Sets the width of the fog's edge, as in {@link ShadeLayer#setSoftness}; a quarter of a tile at first. */
    public void setSoftness(float tiles) {
        softness = ShadeLayer.checkSoftness(tiles);
    }

    /** Whether a tile is in view as of the last update of sight. All are while this system is disabled. */
    public boolean isVisible(int x, int y) {
        return fog == null || !isEnabled() || fog.view.contains(x, y);
    }

    /** Whether a tile is in view or remembered. */
    public boolean isKnown(int x, int y) {
        return isVisible(x, y) || (fog != null && fog.explored.contains(x, y));
    }

    /**
     * The terrain that a picture should show: as it is in view, and elsewhere as it was last seen. A rule that looks at
     * a tile's neighbours should ask this, and not the terrain.
     */
    public TerrainType terrainAt(int x, int y) {
        if (fog == null) {
            return world.service(Terrain.class).get(x, y);
        }
        return isVisible(x, y) ? fog.explored.terrain().get(x, y) : fog.explored.terrainAt(x, y);
    }

    /** Shows everything as it is while this is false. */
    @Override
    public void setEnabled(boolean enabled) {
        if (enabled != isEnabled()) {
            changes++;
            grounds.forEach(TileLayer::refresh);
        }
        super.setEnabled(enabled);
    }

    /** Has a layer that follows the terrain show {@link #terrainAt} instead. */
    void cover(TileLayer layer) {
        if (!grounds.contains(layer)
                && world.hasService(Terrain.class)
                && layer.showTypes(world.service(Terrain.class), this::terrainAt)) {
            grounds.add(layer);
        }
    }

    /** Grows whenever {@link #isVisible} may have changed. */
    long changes() {
        return changes;
    }

    void uncover(TileLayer layer) {
        if (grounds.remove(layer)) {
            Terrain terrain = world.service(Terrain.class);
            layer.showTypes(terrain, terrain::get);
        }
    }

    /** What is remembered of entities, or null while there is no fog or it follows another memory than the world's. */
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    ObjectMemory objects() {
        return fog != null && isEnabled() && fogOfWar != null && fog.explored == fogOfWar.explored()
                ? fogOfWar.objects()
                : null;
    }

    @Override
    protected void initialize() {
        fogOfWar = world.hasService(FogOfWar.class) ? world.service(FogOfWar.class) : null;
        if (fog == null && fogOfWar != null) {
            follow(fogOfWar.party(), fogOfWar.explored());
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        if (fog == null) {
            return;
        }
        fog.noticeMemoryAround(canvas.camera());
        fog.layer.setSoftness(softness);
        canvas.draw(fog.layer);
    }

    @Override
    protected void dispose() {
        stopFollowing();
    }

    private void viewChanged(ViewDelta delta) {
        changes++;
        if (fog != null) {
            delta.entered().forEach(fog.refresher);
            delta.left().forEach(fog.refresher);
        }
    }

    private void stopFollowing() {
        if (fog != null) {
            fog.party.changes().unsubscribe(onDelta);
            fog.explored.removeListener(fog.memoryListener);
            fog.layer.close();
            fog = null;
        }
    }
}
