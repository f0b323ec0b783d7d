package quiver.hunt;

import com.artemis.PooledComponent;
import java.util.Arrays;
import quiver.world.Carried;
import quiver.world.EntityHandle;
import quiver.world.Handle;

/** What the hero takes from level to level. There is one of it, so it is an ordinary Artemis component. */
public final class Adventurer extends PooledComponent {
    public static final int FULL_HEALTH = 8;
    public static final int FULL_QUIVER = 12;

    public int health = FULL_HEALTH;
    public int kills;

    /** Handles of the arrows that he carries, which are entities off the map. */
    @Carried
    @EntityHandle
    public final long[] quiver = new long[FULL_QUIVER];

    public int arrows;

    @Override
    protected void reset() {
        health = FULL_HEALTH;
        kills = 0;
        arrows = 0;
        Arrays.fill(quiver, Handle.NONE);
    }
}
