package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.Entity;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.annotations.All;
import com.artemis.annotations.DelayedComponentRemoval;
import com.artemis.annotations.EntityId;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Transient;
import com.artemis.link.EntityLinkManager;
import com.artemis.link.LinkAdapter;
import com.artemis.managers.PlayerManager;
import com.artemis.managers.TagManager;
import com.artemis.managers.TeamManager;
import com.artemis.managers.UuidEntityManager;
import com.artemis.systems.DelayedIteratingSystem;
import com.artemis.systems.IntervalEntitySystem;
import com.artemis.systems.IntervalSystem;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import quiver.state.Saved;
import quiver.state.Snapshot;
import quiver.testing.Allocation;

/** A game of ordinary Artemis code, which knows nothing of saving, resumes exactly. */
class ArtemisResumeTest {
    public static final class Health extends Component {
        int points;
        final List<String> scars = new ArrayList<>();
        transient Object bar;
    }

    @DelayedComponentRemoval
    public static final class Fuse extends Component {
        float seconds;
    }

    public static final class Hunter extends Component {
        @EntityId
        public int prey = -1;

        @EntityId
        public final IntBag pack = new IntBag();
    }

    public static final class Newborn extends Component {}

    @Transient
    public static final class Sprite extends Component {}

    public static final class Mass extends Packed {}

    public static final class Masses extends Table<Mass> {
        int[] grams;
    }

    public static final class Heat extends Packed {}

    public static final class Heats extends Table<Heat> {
        int[] degrees;

        @EntityId
        int[] source;
    }

    static final class Trace {
        @Saved
        long digest;

        void add(long value) {
            digest = 31 * digest + value;
        }
    }

    /** Sets up newcomers in every way that it can, and has rules for those that leave. */
    @All(Health.class)
    static final class Births extends BaseEntitySystem {
        final Set<Integer> known = new HashSet<>();
        private ComponentMapper<Health> healths;
        private ComponentMapper<Sprite> sprites;
        private Masses masses;
        private Trace trace;

        @Override
        protected void inserted(int entity) {
            assertThat(known.add(entity)).isTrue();
            QuiverWorld quiver = (QuiverWorld) world;
            Health health = healths.get(entity);
            health.points = 50 + quiver.random("births").nextInt(50);
            health.scars.add("navel");
            health.bar = health.scars;
            sprites.create(entity);
            trace.add(entity);
            world.getSystem(TagManager.class).register("youngest", entity);
            switch (health.points % 8) {
                case 0 -> world.edit(world.create()).create(Newborn.class);
                case 1 -> world.edit(entity).create(Newborn.class);
                case 2 -> world.edit(entity).remove(Fuse.class);
                case 3 -> world.delete(entity);
                case 4 -> masses.remove(entity);
                default -> {
                    if (quiver.isAlive(entity)) {
                        masses.add(entity);
                        masses.grams[masses.row(entity)] = 3000;
                    }
                }
            }
        }

        @Override
        protected void removed(int entity) {
            assertThat(known.remove(entity)).isTrue();
            trace.add(healths.has(entity) ? healths.get(entity).points : -1);
            if (entity % 4 == 0) {
                world.edit(world.create()).create(Health.class);
            }
        }

        @Override
        protected void processSystem() {
            assertThat(getEntityIds().size()).isEqualTo(known.size());
            known.forEach(entity -> healths.get(entity).points--);
        }
    }

    @All(Fuse.class)
    static final class Fuses extends DelayedIteratingSystem {
        private ComponentMapper<Fuse> fuses;
        private Trace trace;

        @Override
        protected float getRemainingDelay(int entity) {
            return fuses.get(entity).seconds;
        }

        @Override
        protected void processDelta(int entity, float seconds) {
            fuses.get(entity).seconds -= seconds;
        }

        @Override
        protected void processExpired(int entity) {
            fuses.remove(entity);
        }

        @Override
        protected void removed(int entity) {
            trace.add(fuses.get(entity) == null ? 0 : Float.floatToIntBits(fuses.get(entity).seconds));
        }
    }

    static final class Pulse extends IntervalEntitySystem {
        private Trace trace;

        Pulse() {
            super(Aspect.all(Newborn.class), 0.11f);
        }

        @Override
        protected void processSystem() {
            trace.add(Float.floatToIntBits(getIntervalDelta()));
            IntStream.range(0, getEntities().size())
                    .forEach(i -> trace.add(getEntities().get(i).getId()));
        }
    }

    static final class Tick extends IntervalSystem {
        private Trace trace;

        Tick() {
            super(Aspect.all(), 0.07f);
        }

        @Override
        protected void processSystem() {
            trace.add(Float.floatToIntBits(getIntervalDelta()));
        }
    }

    @All({Mass.class, Heat.class})
    @Exclude(Newborn.class)
    static final class Cooling extends PackedSystem {
        private Masses masses;
        private Heats heats;
        private Trace trace;

        @Override
        protected void process(int count) {
            for (int row = 0; row < count; row++) {
                trace.add(entity(row) + masses.grams[row]++ + heats.degrees[row]--);
            }
            IntStream.range(0, heats.size()).forEach(row -> trace.add(heats.entity(row)));
        }
    }

    @RepeatedTest(30)
    void savingAmidInputChangesNoFutureAndTheLoadedGameHasItToo(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition() * 7919L);
        QuiverWorld unsaved = build();
        QuiverWorld saved = build();
        QuiverWorld loaded = build();
        for (int stop = 0; stop < 8; stop++) {
            play(random.nextLong(), random.nextInt(12), unsaved, saved, loaded);
            input(random.nextLong(), unsaved, saved, loaded);
            Snapshot snapshot = (stop % 2 == 0 ? saved : loaded).snapshot();
            loaded = random.nextBoolean() ? build() : loaded;
            input(random.nextLong(), loaded);

            loaded.restore(snapshot);

            assertThat(List.of(saved.stateHash(), loaded.stateHash())).containsOnly(unsaved.stateHash());
            input(random.nextLong(), unsaved, saved, loaded);
            play(random.nextLong(), 3, unsaved, saved, loaded);
        }
    }

    @Test
    void whatInsertedBuildsOutsideTheStateStays() {
        QuiverWorld played = build();
        play(1, 20, played);
        QuiverWorld loaded = build();

        loaded.restore(played.snapshot());

        assertThat(loaded.getSystem(Births.class).known).isNotEmpty().isEqualTo(played.getSystem(Births.class).known);
        for (int entity : loaded.getSystem(Births.class).known) {
            Health health = loaded.getMapper(Health.class).get(entity);
            assertThat(loaded.getMapper(Sprite.class).has(entity)).isTrue();
            assertThat(health.bar).isSameAs(health.scars).isEqualTo(List.of("navel"));
        }
    }

    @Test
    void whateverAListenerThrowsTheWorldIsTheSavedOne() {
        QuiverWorld played = build();
        play(2, 20, played);
        Snapshot snapshot = played.snapshot();
        long saved = played.stateHash();
        List<Consumer<QuiverWorld>> spoilers = List.of(
                world -> listen(world, () -> {}, ArtemisResumeTest::fail),
                world -> listen(world, ArtemisResumeTest::fail, () -> {}),
                world -> world.onDespawn(entity -> fail()),
                world -> world.onDespawn(entity -> IntStream.range(0, 2).forEach(i -> world.create())),
                world -> world.events(Restart.class).subscribe(restart -> fail()));
        for (Consumer<QuiverWorld> spoiler : spoilers) {
            QuiverWorld world = build();
            play(3, 20, world);
            spoiler.accept(world);

            assertThatThrownBy(() -> world.restore(snapshot)).hasMessageMatching("failed|.*never be emptied.*");

            assertThat(world.stateHash()).isEqualTo(saved);
            assertThat(world.getSystem(Births.class).known).isEqualTo(played.getSystem(Births.class).known);
        }
    }

    @Test
    void playersTeamsAndUuidsAreSaved() {
        Supplier<QuiverWorld> worlds = () -> QuiverWorld.builder()
                .with(new PlayerManager(), new TeamManager(), new UuidEntityManager())
                .build();
        QuiverWorld world = worlds.get();
        Entity knight = world.createEntity();
        world.getSystem(PlayerManager.class).setPlayer(knight, "red");
        world.getSystem(TeamManager.class).setTeam("red", "north");
        UUID uuid = world.getSystem(UuidEntityManager.class).getUuid(knight);
        QuiverWorld loaded = worlds.get();

        loaded.restore(world.snapshot());

        assertThat(loaded.getSystem(PlayerManager.class)
                        .getEntitiesOfPlayer("red")
                        .get(0))
                .isSameAs(loaded.getEntity(0));
        assertThat(loaded.getSystem(TeamManager.class).getTeam("red")).isEqualTo("north");
        assertThat(loaded.getSystem(UuidEntityManager.class).getEntity(uuid)).isSameAs(loaded.getEntity(0));
    }

    @Test
    void anEntityIdIsClearedBeforeItsIdIsReusedAndTheLinkManagerHearsOfIt() {
        EntityLinkManager links = new EntityLinkManager();
        QuiverWorld world =
                QuiverWorld.builder().with(links).saves(Hunter.class).build();
        List<Integer> mourned = new ArrayList<>();
        links.register(Hunter.class, "prey", new LinkAdapter() {
            @Override
            public void onTargetDead(int source, int target) {
                mourned.add(target);
            }
        });
        int wolf = world.create();
        int hare = world.create();
        Hunter hunter = world.edit(wolf).create(Hunter.class);
        hunter.prey = hare;
        hunter.pack.add(hare);
        hunter.pack.add(wolf);
        Heats heats = world.table(Heats.class);
        heats.add(wolf);
        heats.source[0] = hare;
        world.process();

        world.delete(hare);
        world.flush();
        assertThat(world.create()).isEqualTo(hare);
        world.process();

        assertThat(List.of(hunter.prey, heats.source[0], hunter.pack.size(), hunter.pack.get(0)))
                .containsExactly(-1, -1, 1, wolf);
        assertThat(mourned).containsExactly(hare);
        assertThat(Allocation.bytesOnceWarm(30, () -> {
                    hunter.prey = world.create();
                    world.delete(hunter.prey);
                    world.flush();
                }))
                .isZero();
    }

    static class Order {
        @EntityId
        int customer;

        Order next;
    }

    static final class RushOrder extends Order {
        @EntityId
        final int[] couriers = {0};
    }

    public static final class Till extends Component {
        final Map<String, List<Order>> orders = new HashMap<>();
        final com.badlogic.gdx.utils.Array<Order> done = new com.badlogic.gdx.utils.Array<>();
    }

    @Test
    void anEntityIdIsClearedWhereverItLies() {
        QuiverWorld world = QuiverWorld.builder().saves(RushOrder.class).build();
        int customer = world.create();
        Till till = world.edit(world.create()).create(Till.class);
        RushOrder rush = new RushOrder();
        rush.next = new Order();
        rush.next.next = rush;
        till.orders.put("today", List.of(rush));
        till.done.add(new Order());

        world.delete(customer);
        world.process();

        assertThat(List.of(rush.customer, rush.couriers[0], rush.next.customer, till.done.first().customer))
                .containsOnly(QuiverWorld.NO_ENTITY);
    }

    private static void fail() {
        throw new AssertionError("failed");
    }

    private static void listen(QuiverWorld world, Runnable onInsert, Runnable onRemove) {
        world.getAspectSubscriptionManager().get(Aspect.all()).addSubscriptionListener(new SubscriptionListener() {
            @Override
            public void inserted(IntBag entities) {
                onInsert.run();
            }

            @Override
            public void removed(IntBag entities) {
                onRemove.run();
            }
        });
    }

    private static void play(long seed, int frames, QuiverWorld... worlds) {
        for (int frame = 0; frame < frames; frame++) {
            input(seed + frame * 7919L, worlds);
            Stream.of(worlds).forEach(QuiverWorld::process);
            assertThat(Stream.of(worlds).map(QuiverWorld::stateHash).distinct()).hasSize(1);
        }
    }

    private static void input(long seed, QuiverWorld... worlds) {
        for (QuiverWorld world : worlds) {
            Random random = new Random(seed);
            for (int changes = random.nextInt(14); changes > 0; changes--) {
                int entity = random.nextInt(24);
                change(world, world.isAlive(entity) ? entity : world.create(), random);
            }
        }
    }

    private static void change(QuiverWorld world, int entity, Random random) {
        Heats heats = world.table(Heats.class);
        switch (random.nextInt(12)) {
            case 0 -> world.delete(entity);
            case 1, 2 -> world.edit(entity).create(Health.class);
            case 3 -> world.edit(entity).create(Fuse.class).seconds = random.nextFloat() / 4;
            case 4 ->
                world.edit(entity)
                        .remove(List.of(Health.class, Fuse.class, Newborn.class).get(random.nextInt(3)));
            case 5 -> world.edit(entity).create(Newborn.class);
            case 6 -> world.edit(entity).create(Hunter.class).prey = random.nextInt(24);
            case 7 -> heats.remove(entity);
            case 8 -> world.edit(entity).create(Mass.class);
            default -> {
                heats.add(entity);
                heats.degrees[heats.row(entity)] = random.nextInt(99);
            }
        }
    }

    private static QuiverWorld build() {
        return QuiverWorld.builder()
                .capacity(8)
                .service(new Trace())
                .with(new TagManager(), new Births(), new Fuses(), new Pulse(), new Tick(), new Cooling())
                .build();
    }
}
