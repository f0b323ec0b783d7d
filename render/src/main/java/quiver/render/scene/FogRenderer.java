package quiver.render.scene;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.render.Canvas;
import quiver.render.ShadeLayer;
import quiver.render.atlas.Colours;
import quiver.sight.Explored;
import quiver.sight.FogOfWar;
import quiver.sight.Party;
import quiver.sight.ViewDelta;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;
import quiver.tiles.TileVisitor;

/**
 * Hides what a party has never seen and dims what it only remembers, in one draw call. Add it after the terrain and
 * the sprites; the {@link SpriteRenderer} finds it, and leaves out what is not in sight. It shows the world's {@link
 * FogOfWar}; without one there is no fog until {@link #follow} is called. The world needs a {@link Terrain}.
 *
 * <p>A change of view uploads the box around the tiles that changed in each chunk on the screen. Memory is one bit a
 * tile, and nothing allocates.
 */
public final class FogRenderer extends RenderSystem {
    private final Consumer<ViewDelta> onDelta = this::viewChanged;
    private int unseenColour = Colours.BLACK;
    private int rememberedColour = 0xA0060814;
    private float softness = 0.25f;
    private @Nullable Fog fog;

    /** What the fog follows, and its layer. */
    private final class Fog {
        final Party party;
        final Explored explored;
        final TileSet view;
        final ShadeLayer layer;
        final TileVisitor refresher;

        /** Memory as deltas alone would leave it. If the real one differs, it was changed some other way. */
        final Explored expected;

        Fog(Party party, Explored explored, Terrain terrain) {
            this.party = party;
            this.explored = explored;
            view = party.view();
            layer = new ShadeLayer(terrain.width(), terrain.height(), this::colourOf);
            refresher = layer::refresh;
            expected = new Explored(terrain);
        }

        int colourOf(int x, int y) {
            if (view.contains(x, y)) {
                return Colours.TRANSPARENT;
            }
            return explored.contains(x, y) ? rememberedColour : unseenColour;
        }
    }

    /** Shows what this party sees and this memory holds, in place of any before. Call it once the world is built. */
    public void follow(Party party, Explored explored) {
        stopFollowing();
        fog = new Fog(party, explored, world.service(Terrain.class));
        party.changes().subscribe(onDelta);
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

    @Override
    protected void initialize() {
        if (fog == null && world.hasService(FogOfWar.class)) {
            FogOfWar fogOfWar = world.service(FogOfWar.class);
            follow(fogOfWar.party(), fogOfWar.explored());
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        if (fog == null) {
            return;
        }
        if (fog.expected.count() != fog.explored.count()) {
            fog.expected.clear();
            fog.expected.reveal(fog.explored.tiles());
            fog.layer.refresh();
        }
        fog.layer.setSoftness(softness);
        canvas.draw(fog.layer);
    }

    @Override
    protected void dispose() {
        stopFollowing();
    }

    private void viewChanged(ViewDelta delta) {
        if (fog != null) {
            fog.expected.accept(delta);
            delta.entered().forEach(fog.refresher);
            delta.left().forEach(fog.refresher);
        }
    }

    private void stopFollowing() {
        if (fog != null) {
            fog.party.changes().unsubscribe(onDelta);
            fog.layer.close();
            fog = null;
        }
    }
}
