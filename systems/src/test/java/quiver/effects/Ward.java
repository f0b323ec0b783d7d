package quiver.effects;

import java.util.ArrayList;
import java.util.List;
import quiver.actions.ActionQueue;
import quiver.turns.TurnSystem;
import quiver.world.QuiverWorld;

/** A world with no effects defined yet, in which a frame is 10 ms and a turn is 100 ms. */
final class Ward {
    static final int FRAME_MILLIS = 10;
    static final int TURN_MILLIS = 100;

    final ActionQueue actions = new ActionQueue();
    final TurnSystem turns = new TurnSystem(actions);
    final Effects effects = new Effects();
    final List<String> log = new ArrayList<>();
    final QuiverWorld world;

    Ward(long seed, String... flags) {
        world = QuiverWorld.builder()
                .seed(seed)
                .stepsPerSecond(1000 / FRAME_MILLIS)
                .flags(flags)
                .service(effects)
                .with(actions, turns)
                .build();
        turns.runInRealTime(TURN_MILLIS);
    }

    Effect logged(Effect effect) {
        return effect.onStart(entity -> log.add(effect + " starts"))
                .onEnd((entity, cause) -> log.add(effect + " " + cause));
    }

    void run(int millis) {
        for (int i = 0; i < millis; i += FRAME_MILLIS) {
            world.process();
        }
    }
}
