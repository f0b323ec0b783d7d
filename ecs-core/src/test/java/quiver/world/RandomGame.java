package quiver.world;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.DelayedComponentRemoval;
import com.artemis.annotations.EntityId;
import com.artemis.link.EntityLinkManager;
import com.artemis.link.LinkAdapter;
import com.artemis.managers.GroupManager;
import com.artemis.managers.TagManager;
import com.artemis.systems.EntityProcessingSystem;
import com.artemis.systems.IntervalIteratingSystem;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import quiver.world.Fixtures.Frozen;
import quiver.world.Fixtures.Health;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Velocity;

/**
 * A game in plain Artemis that changes entities at random, from systems, listeners and between frames, and logs all that
 * it sees. It keeps clear of the traps that Quiver closes, so any world should give the same log.
 */
final class RandomGame {
    @DelayedComponentRemoval
    public static final class Quarry extends PooledComponent {
        @EntityId
        public int target = -1;

        @Override
        protected void reset() {
            target = -1;
        }
    }

    private static final List<Class<? extends Component>> TYPES =
            List.of(Position.class, Velocity.class, Frozen.class, Health.class, Quarry.class);

    final List<String> log = new ArrayList<>();
    final World world;
    /** While set, listeners neither log nor change anything. */
    boolean deaf;

    Runnable beforeFrame = () -> {};

    private final Random random;
    private final List<Class<? extends Component>> types;
    private final List<Integer> living = new ArrayList<>();
    private final TagManager tags = new TagManager();
    private final GroupManager groups = new GroupManager();
    private final Archetype mover;
    private final EntityTransmuter freeze;
    private final boolean hasQuarry;
    private boolean idle;

    RandomGame(long seed, Function<WorldConfigurationBuilder, World> build) {
        random = new Random(seed);
        // Small changes are taken in by Quiver's own update only if no removal is delayed, and so with no quarry.
        hasQuarry = seed % 3 == 0;
        types = hasQuarry ? TYPES : TYPES.subList(0, TYPES.indexOf(Quarry.class));
        EntityLinkManager links = new EntityLinkManager();
        world = build.apply(new WorldConfigurationBuilder()
                .alwaysDelayComponentRemoval(seed % 5 == 0)
                .with(tags, groups, new Healing(), new Pulse(), links));
        mover = new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
        freeze = new EntityTransmuterFactory(world)
                .add(Frozen.class)
                .remove(Velocity.class)
                .build();
        if (hasQuarry) {
            links.register(Quarry.class, new LinkAdapter() {
                @Override
                public void onTargetDead(int source, int target) {
                    hear("lost " + target, source);
                }
            });
        }
    }

    void playFrame() {
        idle = random.nextInt(4) == 0;
        if (random.nextInt(10) == 0) {
            subscribe();
        }
        for (int changes = idle ? 0 : random.nextInt(30); changes > 0; changes--) {
            change();
        }
        beforeFrame.run();
        world.setDelta(0.25f);
        world.process();
        for (int entity : living) {
            log.add(describe(entity) + tags.getTag(entity) + groups.isInGroup(entity, "pack"));
        }
        var subscriptions = world.getAspectSubscriptionManager().getSubscriptions();
        for (int i = 0; i < subscriptions.size(); i++) {
            log.add(subscriptions.get(i).getEntities().toString());
        }
    }

    private void subscribe() {
        Aspect.Builder aspect = (random.nextInt(4) == 0 ? Aspect.all() : Aspect.all(anyType())).exclude(anyType());
        world.getAspectSubscriptionManager()
                .get(aspect)
                .addSubscriptionListener(new EntitySubscription.SubscriptionListener() {
                    @Override
                    public void inserted(IntBag entities) {
                        react("inserted " + entities, entities.get(0));
                    }

                    @Override
                    public void removed(IntBag entities) {
                        react("removed " + entities, entities.get(0));
                    }
                });
    }

    private void hear(String event, int entity) {
        if (!deaf) {
            log.add(event + " " + describe(entity));
        }
    }

    private void react(String event, int entity) {
        hear(event, entity);
        if (!deaf && !idle && random.nextInt(6) == 0) {
            if (living.contains(entity)) {
                change(entity);
            } else {
                change();
            }
        }
    }

    private void change() {
        if (living.isEmpty() || random.nextInt(4) == 0) {
            living.add(
                    switch (random.nextInt(4)) {
                        case 0 -> world.create();
                        case 1 -> world.create(mover);
                        case 2 -> world.createEntity().getId();
                        default -> world.createEntity(mover).getId();
                    });
        } else {
            change(random.nextBoolean() ? living.get(living.size() - 1) : anyEntity());
        }
    }

    private void change(int entity) {
        switch (random.nextInt(12)) {
            case 0, 1 -> {
                living.remove((Integer) entity);
                world.getEntity(entity).deleteFromWorld();
            }
            case 2 -> world.getMapper(anyType()).create(entity);
            case 3 -> world.getMapper(anyType()).remove(entity);
            case 4 -> world.edit(entity).remove(anyType()).create(anyType());
            case 5 -> world.getEntity(entity).edit().add(new Health());
            case 6 -> freeze.transmute(entity);
            case 7 -> {
                if (hasQuarry) {
                    world.edit(entity).create(Quarry.class).target = anyEntity();
                }
            }
            case 8 -> tags.register("tag " + entity, entity);
            case 9 -> groups.add(entity, "pack");
            case 10 -> refreezeOften(entity);
            default -> log.add("active " + world.getEntity(entity).isActive());
        }
    }

    /** Sometimes this makes more changes than a sync keeps a list of. */
    private void refreezeOften(int entity) {
        for (int times = random.nextInt(1 << random.nextInt(13)); times > 0; times--) {
            freeze.transmute(entity);
        }
    }

    private String describe(int entity) {
        StringBuilder text = new StringBuilder().append(entity);
        for (Class<? extends Component> type : types) {
            Component component = world.getMapper(type).get(entity);
            text.append(world.getMapper(type).has(entity) ? " has" : component == null ? " lacks" : " loses");
            text.append(component instanceof Quarry quarry ? quarry.target : "");
        }
        return text.toString();
    }

    private int anyEntity() {
        return living.get(random.nextInt(living.size()));
    }

    private Class<? extends Component> anyType() {
        return types.get(random.nextInt(types.size()));
    }

    private final class Healing extends EntityProcessingSystem {
        Healing() {
            super(Aspect.all(Health.class));
        }

        @Override
        protected void process(Entity entity) {
            react("heals", entity.getId());
        }

        @Override
        public void inserted(Entity entity) {
            react("hurt", entity.getId());
        }

        @Override
        public void removed(Entity entity) {
            react("healed", entity.getId());
        }
    }

    private final class Pulse extends IntervalIteratingSystem {
        Pulse() {
            super(Aspect.exclude(Frozen.class), 0.75f);
        }

        @Override
        protected void process(int entity) {
            react("beats", entity);
        }
    }
}
