package quiver.bench.mixed;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.List;
import java.util.function.Supplier;
import quiver.bench.mixed.Parts.Damage;
import quiver.bench.mixed.Parts.Health;
import quiver.bench.mixed.Parts.Mind;
import quiver.bench.mixed.Parts.Part;
import quiver.bench.mixed.Parts.Position;
import quiver.bench.mixed.Parts.Sprite;
import quiver.bench.mixed.Parts.Team;
import quiver.bench.mixed.Parts.Velocity;

/** Dominion, with the queries that skip building entities. */
final class DominionMixture extends Mixture {
    private static final List<Supplier<Part>> OPTIONAL =
            List.of(Velocity::new, Mind::new, Health::new, Damage::new, Sprite::new, Team::new);

    private final Dominion dominion;
    private final Entity[] entities;

    DominionMixture(int size) {
        super(size);
        System.setProperty("dominion.show-banner", "false");
        dominion = Dominion.create();
        entities = new Entity[size];
    }

    @Override
    public void frame() {
        for (var each : dominion.findCompositionsWith(Position.class, Velocity.class)) {
            each.comp1().drift(each.comp2());
        }
        for (Mind mind : dominion.findCompositionsWith(Mind.class)) {
            mind.think();
        }
        for (var each : dominion.findCompositionsWith(Mind.class, Position.class, Velocity.class)) {
            each.comp1().steer(each.comp2(), each.comp3());
        }
        for (Health health : dominion.findCompositionsWith(Health.class)) {
            health.heal();
        }
        for (var each : dominion.findCompositionsWith(Health.class, Damage.class)) {
            each.comp1().hurt(each.comp2());
        }
        for (var each : dominion.findCompositionsWith(Sprite.class, Team.class, Health.class)) {
            each.comp1().dress(each.comp2(), each.comp3());
        }
        for (var each : dominion.findCompositionsWith(Sprite.class, Position.class)) {
            each.comp1().draw(each.comp2(), screen);
        }
    }

    @Override
    long checksum(int slot) {
        Entity entity = entities[slot];
        Position position = entity.get(Position.class);
        return checksum(position.x, position.y, entity.has(Health.class) ? entity.get(Health.class).points : 0);
    }

    @Override
    void spawn(int slot, int parts) {
        Object[] components = new Object[1 + Integer.bitCount(parts)];
        components[0] = new Position().start(slot);
        for (int next = 1, rest = parts; rest != 0; next++, rest &= rest - 1) {
            components[next] =
                    OPTIONAL.get(Integer.numberOfTrailingZeros(rest)).get().start(slot);
        }
        entities[slot] = dominion.createEntity(components);
    }

    @Override
    void despawn(int slot) {
        dominion.deleteEntity(entities[slot]);
    }

    /** Dominion makes each change at once. */
    @Override
    void takeInChanges() {}
}
