package quiver.render.scene;

import com.artemis.annotations.SkipWire;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.render.Canvas;
import quiver.render.TileLayer;
import quiver.world.RunsAfter;

/**
 * Draws {@linkplain TileLayer tile layers}, first to last, at one draw call each. Disposing of the world closes them.
 * For layers above the sprites, such as roofs, add an {@link Overhead} later in the world.
 */
@RunsAfter({FollowCamera.class, MouseCamera.class})
public class TerrainRenderer extends RenderSystem {
    /** A second renderer of layers, since a world takes one system of each class. */
    public static final class Overhead extends TerrainRenderer {
        public Overhead(TileLayer... layers) {
            super(layers);
        }
    }

    private final List<TileLayer> layers;
    private Runnable afterDisposal = () -> {};
    private @Nullable GlyphLook glyphs;

    @SkipWire
    private @Nullable FogRenderer fog;

    public TerrainRenderer(TileLayer... layers) {
        this.layers = new ArrayList<>(List.of(layers));
    }

    /** Adds a layer on top of the others. */
    public final void add(TileLayer layer) {
        layers.add(layer);
        if (fog != null) {
            fog.cover(layer);
        }
    }

    /** Stops drawing a layer, which is then yours to close. */
    public final void remove(TileLayer layer) {
        layers.remove(layer);
        if (fog != null) {
            fog.uncover(layer);
        }
    }

    /** Tells a scene when the world is disposed of, once the layers are closed. */
    final void afterDisposal(Runnable task) {
        afterDisposal = task;
    }

    /** Has this draw nothing while a scene's glyphs are shown. */
    final void yieldTo(GlyphLook glyphs) {
        this.glyphs = glyphs;
    }

    @Override
    protected final void draw(Canvas canvas) {
        if (glyphs != null && glyphs.isShown()) {
            return;
        }
        if (fog == null && (fog = world.getSystem(FogRenderer.class)) != null) {
            layers.forEach(fog::cover);
        }
        for (int i = 0; i < layers.size(); i++) {
            canvas.draw(layers.get(i));
        }
    }

    @Override
    protected final void dispose() {
        layers.forEach(TileLayer::close);
        afterDisposal.run();
    }
}
