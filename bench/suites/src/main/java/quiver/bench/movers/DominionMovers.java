package quiver.bench.movers;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;

/** Dominion, with a prepared composition and the query that skips building entities. */
final class DominionMovers extends Movers {
    static final class Position {
        float x;
        float y;
    }

    record Velocity(float dx, float dy) {}

    private final Dominion dominion;
    private final Composition.Of2<Position, Velocity> mover;
    private final Entity[] entities;
    private final boolean moving;

    DominionMovers(int size, boolean moving) {
        System.setProperty("dominion.show-banner", "false");
        dominion = Dominion.create();
        mover = dominion.composition().of(Position.class, Velocity.class);
        entities = new Entity[size];
        this.moving = moving;
    }

    @Override
    public void frame() {
        if (moving) {
            for (Results.With2<Position, Velocity> each :
                    dominion.findCompositionsWith(Position.class, Velocity.class)) {
                each.comp1().x += each.comp2().dx * STEP;
                each.comp1().y += each.comp2().dy * STEP;
            }
        }
    }

    @Override
    float coordinateSum(int slot) {
        Position position = entities[slot].get(Position.class);
        return position.x + position.y;
    }

    @Override
    void spawn(int slot, float start, float dx, float dy) {
        Position position = new Position();
        position.x = start;
        position.y = start;
        entities[slot] = dominion.createPreparedEntity(mover.withValue(position, new Velocity(dx, dy)));
    }

    @Override
    void despawn(int slot) {
        dominion.deleteEntity(entities[slot]);
    }
}
