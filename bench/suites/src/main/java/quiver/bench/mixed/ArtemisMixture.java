package quiver.bench.mixed;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import quiver.bench.mixed.Parts.Damage;
import quiver.bench.mixed.Parts.Health;
import quiver.bench.mixed.Parts.Mind;
import quiver.bench.mixed.Parts.Part;
import quiver.bench.mixed.Parts.Position;
import quiver.bench.mixed.Parts.Sprite;
import quiver.bench.mixed.Parts.Team;
import quiver.bench.mixed.Parts.Velocity;
import quiver.world.QuiverWorld;

/** Ordinary components with an archetype for each composition, in a stock world or in Quiver's. */
public final class ArtemisMixture extends Mixture {
    @All({Position.class, Velocity.class})
    final class Drift extends IteratingSystem {
        @Override
        protected void process(int entity) {
            positions.get(entity).drift(velocities.get(entity));
        }
    }

    @All(Mind.class)
    final class Think extends IteratingSystem {
        @Override
        protected void process(int entity) {
            minds.get(entity).think();
        }
    }

    @All({Mind.class, Position.class, Velocity.class})
    final class Steer extends IteratingSystem {
        @Override
        protected void process(int entity) {
            minds.get(entity).steer(positions.get(entity), velocities.get(entity));
        }
    }

    @All(Health.class)
    final class Heal extends IteratingSystem {
        @Override
        protected void process(int entity) {
            healths.get(entity).heal();
        }
    }

    @All({Health.class, Damage.class})
    final class Hurt extends IteratingSystem {
        @Override
        protected void process(int entity) {
            healths.get(entity).hurt(damages.get(entity));
        }
    }

    @All({Sprite.class, Team.class, Health.class})
    final class Dress extends IteratingSystem {
        @Override
        protected void process(int entity) {
            sprites.get(entity).dress(teams.get(entity), healths.get(entity));
        }
    }

    @All({Sprite.class, Position.class})
    final class Draw extends IteratingSystem {
        @Override
        protected void process(int entity) {
            sprites.get(entity).draw(positions.get(entity), screen);
        }
    }

    private final BaseSystem[] systems = {
        new Drift(), new Think(), new Steer(), new Heal(), new Hurt(), new Dress(), new Draw()
    };
    private final World world;
    private final ComponentMapper<Position> positions;
    private final ComponentMapper<Velocity> velocities;
    private final ComponentMapper<Mind> minds;
    private final ComponentMapper<Health> healths;
    private final ComponentMapper<Damage> damages;
    private final ComponentMapper<Sprite> sprites;
    private final ComponentMapper<Team> teams;
    private final List<ComponentMapper<? extends Part>> optional = new ArrayList<>();
    private final Archetype[] archetypes = new Archetype[COMPOSITIONS];
    private final int[] entities;

    ArtemisMixture(int size, boolean inQuiver) {
        super(size);
        if (inQuiver) {
            world = QuiverWorld.builder().capacity(capacity()).with(systems).build();
        } else {
            WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(capacity());
            Arrays.stream(systems).forEach(configuration::setSystem);
            world = new World(configuration);
        }
        positions = world.getMapper(Position.class);
        velocities = world.getMapper(Velocity.class);
        minds = world.getMapper(Mind.class);
        healths = world.getMapper(Health.class);
        damages = world.getMapper(Damage.class);
        sprites = world.getMapper(Sprite.class);
        teams = world.getMapper(Team.class);
        Parts.OPTIONAL.forEach(type -> optional.add(world.getMapper(type)));
        Arrays.setAll(archetypes, this::archetypeOf);
        entities = new int[size];
    }

    /** Adds up to 728 different subscriptions. Each needs some parts, excludes some and ignores the rest. */
    public List<EntitySubscription> subscribe(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> world.getAspectSubscriptionManager().get(aspectOf(number)))
                .toList();
    }

    @Override
    public void frame() {
        process(true);
    }

    @Override
    long checksum(int slot) {
        int entity = entities[slot];
        Position position = positions.get(entity);
        return checksum(position.x, position.y, healths.has(entity) ? healths.get(entity).points : 0);
    }

    @Override
    void spawn(int slot, int parts) {
        int entity = world.create(archetypes[parts]);
        positions.get(entity).start(slot);
        for (int rest = parts; rest != 0; rest &= rest - 1) {
            optional.get(Integer.numberOfTrailingZeros(rest)).get(entity).start(slot);
        }
        entities[slot] = entity;
    }

    @Override
    void despawn(int slot) {
        world.delete(entities[slot]);
    }

    @Override
    void takeInChanges() {
        process(false);
    }

    private void process(boolean withSystems) {
        for (BaseSystem system : systems) {
            system.setEnabled(withSystems);
        }
        world.process();
    }

    private Archetype archetypeOf(int parts) {
        ArchetypeBuilder builder = new ArchetypeBuilder().add(Position.class);
        for (int rest = parts; rest != 0; rest &= rest - 1) {
            builder.add(Parts.OPTIONAL.get(Integer.numberOfTrailingZeros(rest)));
        }
        return builder.build(world);
    }

    /** The number has a digit in base 3 for each part. */
    private static Aspect.Builder aspectOf(int number) {
        List<Class<? extends Component>> needed = new ArrayList<>(List.of(Position.class));
        List<Class<? extends Component>> excluded = new ArrayList<>();
        for (int part = 0, rest = number; rest != 0; part++, rest /= 3) {
            if (rest % 3 != 0) {
                (rest % 3 == 1 ? needed : excluded).add(Parts.OPTIONAL.get(part));
            }
        }
        return Aspect.all(needed).exclude(excluded);
    }
}
