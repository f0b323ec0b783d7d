package quiver.render.debug;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import quiver.internal.stats.ThreadCounters;
import quiver.render.Canvas;
import quiver.stats.SystemLabel;

/**
 * Shows the time and garbage of each system over the last 120 pictures, at the top right. Add it last.
 *
 * <p>While it is on it reads the clock and the allocation counter once a system, and allocates nothing. While it is
 * off it does not observe the world.
 */
@SuppressWarnings("NullAway.Init")
public final class CostOverlay extends Overlay {
    private final LongSupplier clock;
    private @Nullable RecentCosts costs;
    private CostPanel panel;
    private float textSize = 1;

    public CostOverlay() {
        this(System::nanoTime);
    }

    CostOverlay(LongSupplier clock) {
        this.clock = clock;
    }

    /** Sets how many points a pixel of its font takes, and so the size of the panel; 1 at first. */
    public void setTextSize(float size) {
        if (!(size > 0)) {
            throw new IllegalArgumentException("The overlay's text size must be more than 0, not " + size + ".");
        }
        textSize = size;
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
            costs = new RecentCosts(
                    getWorld().systems().size(), new ThreadCounters(getWorld().workers()), clock);
            panel = new CostPanel(SystemLabel.allOf(getWorld()), costs);
            getWorld().observe(costs);
        }
        costs.markDrawn();
        panel.draw(canvas, textSize);
    }
}
