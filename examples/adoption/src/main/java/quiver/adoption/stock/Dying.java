package quiver.adoption.stock;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;

/** Deletes whatever has no health left. */
@All(Health.class)
@SuppressWarnings("NullAway.Init")
public final class Dying extends IteratingSystem {
    private ComponentMapper<Health> healths;

    @Override
    protected void process(int entity) {
        if (healths.get(entity).points <= 0) {
            world.delete(entity);
        }
    }
}
