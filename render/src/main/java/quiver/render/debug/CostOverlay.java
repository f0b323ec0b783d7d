package quiver.render.debug;

import org.jspecify.annotations.Nullable;
import quiver.render.Canvas;
import quiver.stats.FrameSampler;
import quiver.stats.SystemLabel;

/**
 * Shows the time and garbage of each system over the last 120 pictures, at the top right. Add it last.
 *
 * <p>While it is on it asks the world's {@link FrameSampler} for every frame, and allocates nothing. While it is off it
 * asks for none.
 */
@SuppressWarnings("NullAway.Init")
public final class CostOverlay extends Overlay {
    private @Nullable RecentCosts costs;
    private CostPanel panel;
    private float textSize = 1;

    /** Sets how many points a pixel of its font takes, and so the size of the panel; 1 at first. */
    public void setTextSize(float size) {
        textSize = checkTextSize(size);
    }

    @Override
    protected void switched() {
        if (costs != null) {
            getWorld().stopObserving(costs);
            costs = null;
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        if (costs == null) {
            costs = new RecentCosts(getWorld().systems().size(), FrameSampler.of(getWorld()));
            panel = new CostPanel(SystemLabel.allOf(getWorld()), costs);
            getWorld().observe(costs);
        }
        costs.markDrawn();
        panel.draw(canvas, textSize);
    }
}
