package quiver.bench.movers;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** Dominion, with a prepared composition and the query that skips building entities. */
final class DominionMovers extends Movers {
    static final class Position {
        float x;
        float y;
    }

    record Velocity(float dx, float dy) {}

    record Tag() {}

    record Health(int points, int most) {}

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
    public Extra tag() {
        Tag shared = new Tag();
        return extra(Tag.class, slot -> shared, tag -> 1);
    }

    @Override
    public Extra health() {
        return extra(Health.class, slot -> new Health(slot, Extra.MOST_HEALTH), health -> health.points + health.most);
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

    private <C> Extra extra(Class<C> type, IntFunction<C> make, ToIntFunction<C> value) {
        Composition.ByAdding1AndRemoving<C> adding = dominion.composition().byAdding1AndRemoving(type);
        Composition.ByRemoving removing = dominion.composition().byRemoving(type);
        return new Extra() {
            @Override
            public void add(int slot) {
                dominion.modifyEntity(adding.withValue(entities[slot], make.apply(slot)));
            }

            @Override
            public void remove(int slot) {
                dominion.modifyEntity(removing.withValue(entities[slot]));
            }

            @Override
            public int valueOf(int slot) {
                return entities[slot].has(type) ? value.applyAsInt(entities[slot].get(type)) : 0;
            }
        };
    }
}
