package quiver.internal.world.schedule;

import com.artemis.BaseSystem;
import quiver.world.SystemGroup;
import quiver.world.Systems;

/** Which systems make the future, and so may not be switched off while drawing and have their switches saved. */
public final class Simulation {
    private Simulation() {}

    public static boolean includes(BaseSystem system) {
        String group = Systems.groupOf(system);
        return !Systems.isDebugOnly(system) && !group.equals(SystemGroup.RENDERING) && !group.equals(SystemGroup.SOUND);
    }
}
