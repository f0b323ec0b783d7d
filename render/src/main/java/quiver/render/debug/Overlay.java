package quiver.render.debug;

import com.artemis.annotations.SkipWire;
import quiver.render.Camera;
import quiver.render.scene.RenderSystem;
import quiver.world.DebugOnly;
import quiver.world.WorldBuilder;

/**
 * A system that draws over the game in a world built with {@link WorldBuilder#debug}. It starts switched off, and then
 * draws nothing and gathers nothing. In any other world it is left out and switching it is harmless, so a game's key
 * bindings need not know which kind of world they are in.
 */
@DebugOnly
@SkipWire
public abstract class Overlay extends RenderSystem {
    private boolean enabled;

    public final void toggle() {
        setEnabled(!enabled);
    }

    @Override
    public final boolean isEnabled() {
        return enabled;
    }

    /** Switches it on or off, at any time. Switching may allocate. */
    @Override
    public final void setEnabled(boolean enabled) {
        if (this.enabled != enabled) {
            this.enabled = enabled;
            switched();
        }
    }

    /** Whether it is switched on and belongs to a world. */
    protected final boolean isActive() {
        return enabled && world != null;
    }

    /** Called when {@link #isActive} may have changed, to start or stop gathering. */
    protected void switched() {}

    @Override
    protected final void initialize() {
        switched();
    }

    @Override
    protected final boolean checkProcessing() {
        return enabled;
    }

    @Override
    protected final void dispose() {
        setEnabled(false);
    }

    static float checkTextSize(float size) {
        if (!(size > 0)) {
            throw new IllegalArgumentException("The overlay's text size must be more than 0, not " + size + ".");
        }
        return size;
    }

    /** The width in tiles of a line that is one point thick. */
    protected static float hairline(Camera camera) {
        return 1 / (camera.zoom() * camera.tileWidth());
    }
}
