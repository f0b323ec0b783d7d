package quiver.hunt;

import com.artemis.annotations.All;
import quiver.turns.TurnSystem;
import quiver.world.PackedSystem;
import quiver.world.QuiverWorld;

/** Wounds heal and bows reload. This touches every hunter on every frame, so it is a loop that the JIT vectorises. */
@All(Hunter.class)
@SuppressWarnings("NullAway.Init")
final class Recovery extends PackedSystem {
    private static final float HEALING_PER_SECOND = 0.02f;

    private Hunters hunters;

    private TurnSystem turns;

    /** Nobody recovers while the player thinks. */
    @Override
    protected boolean checkProcessing() {
        return turns.waitingFor() == QuiverWorld.NO_ENTITY;
    }

    @Override
    protected void process(int from, int to) {
        float[] health = hunters.health;
        float[] reload = hunters.reload;
        float seconds = world.delta;
        for (int row = from; row < to; row++) {
            health[row] = Math.min(health[row] + HEALING_PER_SECOND * seconds, Hunters.FULL_HEALTH);
            reload[row] -= seconds;
        }
    }
}
