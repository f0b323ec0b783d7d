package quiver.render.display;

import com.artemis.BaseSystem;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;
import quiver.world.Restart;
import quiver.world.SystemGroup;
import quiver.world.Systems;

/** Notifies an {@link Input} when a step starts, and which kind of system is asking. */
final class StepFollower implements FrameObserver {
    /** So many pictures of one moment mean that the game is paused. A loop of its own may draw a step once or twice. */
    private static final int STILL_PICTURES_OF_A_PAUSE = 3;

    private final QuiverWorld world;
    private final Input input;
    private boolean @Nullable [] renders;
    private long steps;
    private float stepFraction;
    private int stillPictures;

    StepFollower(QuiverWorld world, Input input) {
        this.world = world;
        this.input = input;
        world.events(Restart.class).subscribe(restart -> steps = world.clock().frames());
    }

    @Override
    public void frameStarted() {
        if (steps != world.clock().frames()) {
            steps = world.clock().frames();
            stillPictures = 0;
            input.stepStarted();
        } else if (stepFraction != world.clock().stepFraction()) {
            stillPictures = 0;
        } else if (++stillPictures >= STILL_PICTURES_OF_A_PAUSE) {
            input.stepsPaused();
        }
        stepFraction = world.clock().stepFraction();
    }

    @Override
    public void systemsStarted() {
        aboutToRun(0);
    }

    @Override
    public void systemFinished(int index) {
        aboutToRun(index + 1);
    }

    private void aboutToRun(int index) {
        if (renders == null) {
            List<BaseSystem> systems = world.systems();
            renders = new boolean[systems.size()];
            for (int i = 0; i < renders.length; i++) {
                renders[i] = Systems.groupOf(systems.get(i)).equals(SystemGroup.RENDERING);
            }
        }
        input.setInStep(index < renders.length && !renders[index]);
    }
}
