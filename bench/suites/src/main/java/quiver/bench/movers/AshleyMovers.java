package quiver.bench.movers;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;

/** Ashley, with component mappers. */
final class AshleyMovers extends Movers {
    static final class Position implements Component {
        float x;
        float y;
    }

    record Velocity(float dx, float dy) implements Component {}

    private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);

    private final Engine engine = new Engine();
    private final Entity[] entities;

    AshleyMovers(int size) {
        entities = new Entity[size];
        engine.addSystem(
                new IteratingSystem(Family.all(Position.class, Velocity.class).get()) {
                    @Override
                    protected void processEntity(Entity entity, float seconds) {
                        Position position = POSITIONS.get(entity);
                        Velocity velocity = VELOCITIES.get(entity);
                        position.x += velocity.dx * seconds;
                        position.y += velocity.dy * seconds;
                    }
                });
    }

    @Override
    public void frame() {
        engine.update(STEP);
    }

    @Override
    float coordinateSum(int slot) {
        return POSITIONS.get(entities[slot]).x + POSITIONS.get(entities[slot]).y;
    }

    @Override
    void spawn(int slot, float start, float dx, float dy) {
        Position position = new Position();
        position.x = start;
        position.y = start;
        entities[slot] = new Entity().add(position).add(new Velocity(dx, dy));
        engine.addEntity(entities[slot]);
    }

    @Override
    void despawn(int slot) {
        engine.removeEntity(entities[slot]);
    }
}
