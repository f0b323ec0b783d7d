package quiver.bench.movers;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import java.util.function.Function;

/** Pooled Artemis components, in a stock world or in Quiver's. */
@SuppressWarnings("NullAway.Init")
final class PooledMovers extends ArtemisMovers {
    public static final class Position extends PooledComponent {
        float x;
        float y;

        @Override
        protected void reset() {
            x = 0;
            y = 0;
        }
    }

    public static final class Velocity extends PooledComponent {
        float dx;
        float dy;

        @Override
        protected void reset() {
            dx = 0;
            dy = 0;
        }
    }

    public static final class Tag extends PooledComponent {
        @Override
        protected void reset() {}
    }

    public static final class Health extends PooledComponent {
        int points;
        int most;

        void fill(int slot) {
            points = slot;
            most = Extra.MOST_HEALTH;
        }

        @Override
        protected void reset() {
            points = 0;
            most = 0;
        }
    }

    @All({Position.class, Velocity.class})
    static final class Drift extends IteratingSystem {
        ComponentMapper<Position> positions;
        ComponentMapper<Velocity> velocities;

        @Override
        protected void process(int entity) {
            Position position = positions.get(entity);
            Velocity velocity = velocities.get(entity);
            position.x += velocity.dx * world.delta;
            position.y += velocity.dy * world.delta;
        }
    }

    private final Drift drift;
    private final Archetype mover;

    PooledMovers(int size, boolean moving, Function<BaseSystem, World> worldWith) {
        super(size, moving, new Drift(), worldWith);
        drift = world.getSystem(Drift.class);
        mover = new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    }

    @Override
    public Extra tag() {
        return extra(Tag.class, (tag, slot) -> {}, tag -> 1);
    }

    @Override
    public Extra health() {
        return extra(Health.class, Health::fill, health -> health.points + health.most);
    }

    @Override
    float coordinateSum(int slot) {
        Position position = drift.positions.get(entities[slot]);
        return position.x + position.y;
    }

    @Override
    void spawn(int slot, float start, float dx, float dy) {
        int entity = world.create(mover);
        Position position = drift.positions.get(entity);
        position.x = start;
        position.y = start;
        Velocity velocity = drift.velocities.get(entity);
        velocity.dx = dx;
        velocity.dy = dy;
        entities[slot] = entity;
    }
}
