package quiver.adoption.stock;

import com.artemis.BaseSystem;
import com.artemis.EntityEdit;
import com.artemis.annotations.Wire;

/** Brings on a monster and a bomb on each frame. */
@SuppressWarnings("NullAway.Init")
public final class Spawning extends BaseSystem {
    @Wire
    private Arena arena;

    @Override
    protected void processSystem() {
        spawn(/* health= */ 12).create(Monster.class);
        spawn(/* health= */ 3).create(Fuse.class).millis = 1 + arena.random.nextInt(3000);
    }

    private EntityEdit spawn(int health) {
        EntityEdit entity = world.edit(world.create());
        entity.create(Health.class).points = health;
        Position position = entity.create(Position.class);
        position.x = arena.random.nextInt(Arena.SIDE);
        position.y = arena.random.nextInt(Arena.SIDE);
        return entity;
    }
}
