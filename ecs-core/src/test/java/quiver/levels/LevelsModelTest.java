package quiver.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.world.QuiverWorld.NO_ENTITY;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.actions.ActionQueue;
import quiver.relations.Containment;
import quiver.world.QuiverWorld;

/** Random links, actions, trips, despawns, freezes and saves, against a list of things that each know their level. */
class LevelsModelTest {
    private static final List<String> NAMES = List.of("town", "mine", "crypt");

    private final List<Thing> things = new ArrayList<>();

    /** In the order that they were scheduled on their present levels. */
    private final List<Chime> chimes = new ArrayList<>();

    private Realm realm = new Realm(1);
    private Random random = new Random(0);
    private String current = "town";
    private long chimesMade;

    private static final class Thing {
        final long handle;

        /** Null once it is dead. */
        @Nullable
        String level;

        @Nullable
        Thing holder;

        @Nullable
        Thing master;

        @Nullable
        Thing friend;

        Thing(long handle, String level) {
            this.handle = handle;
            this.level = level;
        }

        boolean isInside(Thing other) {
            return equals(other) || (holder != null && holder.isInside(other));
        }
    }

    private static final class Chime {
        final Thing target;
        final long payload;
        int ticksLeft;

        Chime(Thing target, long payload, int ticksLeft) {
            this.target = target;
            this.payload = payload;
            this.ticksLeft = ticksLeft;
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "3, 9", "4, 9"})
    void theLevelsAgreeWithTheModel(long seed, int mostAwake, @TempDir Path folder) throws IOException {
        random = new Random(seed);
        realm = new Realm(mostAwake);
        realm.levels.enter(current);
        for (int step = 1; step <= 500; step++) {
            act();
            if (step % 100 == 0) {
                Realm loaded = new Realm(mostAwake);
                realm.levels.save(folder.resolve("realm.sav"));
                loaded.levels.load(folder.resolve("realm.sav"));
                assertThat(loaded.levels.stateHash()).isEqualTo(realm.levels.stateHash());
                realm = loaded;
            }
            if (step % 20 == 0) {
                compare();
            }
        }
        assertThat(things.stream().map(thing -> thing.handle)).doesNotHaveDuplicates();
    }

    private void act() {
        List<Thing> here =
                things.stream().filter(thing -> current.equals(thing.level)).toList();
        if (here.size() < 3 || random.nextInt(8) == 0) {
            things.add(new Thing(realm.spawn(current), current));
            return;
        }
        QuiverWorld world = realm.levels.world();
        Thing one = here.get(random.nextInt(here.size()));
        Thing other = here.get(random.nextInt(here.size()));
        int entity = world.require(one.handle);
        String level = NAMES.get(random.nextInt(NAMES.size()));
        switch (random.nextInt(14)) {
            case 0 -> {
                if (!other.isInside(one)) {
                    world.service(Containment.class).put(entity, world.require(other.handle));
                    one.holder = other;
                }
            }
            case 1, 2 -> {
                if (!one.equals(other)) {
                    world.service(Realm.Serves.class).link(entity, world.require(other.handle));
                    one.master = other;
                }
                one.friend = things.get(random.nextInt(things.size()));
                world.getMapper(Realm.Friend.class).create(entity).handle = one.friend.handle;
            }
            case 3, 4 -> schedule(world, one, other);
            case 5 -> ring(world);
            case 6 -> {
                run(() -> world.despawn(one.handle));
                kill(one);
                // A frozen level hears of a death only as it thaws, and the model knows nothing of that delay.
                if (things.stream().anyMatch(thing -> thing.level == null && thing.master != null)) {
                    thawAll();
                }
            }
            case 7 -> {
                if (!level.equals(current)) {
                    realm.levels.level(level);
                    run(() -> realm.levels.freeze(level));
                }
            }
            case 8 -> {
                if (!level.equals(current) && random.nextInt(4) == 0) {
                    realm.levels.level(level);
                    run(() -> realm.levels.discard(level));
                    things.stream()
                            .filter(thing -> level.equals(thing.level))
                            .toList()
                            .forEach(this::kill);
                    thawAll();
                }
            }
            default -> move(one, level, random.nextBoolean());
        }
    }

    private void run(Runnable change) {
        if (random.nextBoolean()) {
            realm.inNextFrame(change);
        } else {
            change.run();
            realm.levels.nextFrame();
        }
    }

    /** Many are due together, and far enough apart in their list to lie in different chunks of it. */
    private void schedule(QuiverWorld world, Thing one, Thing other) {
        for (int i = random.nextInt(40); i >= 0; i--) {
            int ticks = List.of(0, 3, 3, 9, 5000).get(random.nextInt(5));
            Chime chime = new Chime(random.nextBoolean() ? one : other, ++chimesMade, ticks);
            ActionQueue actions = world.getSystem(ActionQueue.class);
            long ticket = actions.schedule(
                    world.getSystem(Realm.Script.class).chime, ticks, chime.target.handle, chime.payload);
            if (random.nextInt(4) > 0 || !actions.cancel(ticket)) {
                chimes.add(chime);
            }
        }
    }

    private void ring(QuiverWorld world) {
        int ticks = random.nextInt(6) == 0 ? 3000 : random.nextInt(4);
        List<Chime> local = chimes.stream()
                .filter(chime -> current.equals(chime.target.level))
                .toList();
        local.forEach(chime -> chime.ticksLeft -= ticks);
        List<Chime> due = local.stream()
                .filter(chime -> chime.ticksLeft <= 0)
                .sorted(Comparator.comparingInt(chime -> chime.ticksLeft))
                .toList();
        chimes.removeAll(due);
        realm.chimes.clear();
        world.getSystem(Realm.Script.class).bells.advanceBy(ticks);
        assertThat(realm.chimes)
                .isEqualTo(due.stream().map(chime -> chime.payload).toList());
    }

    private void move(Thing traveller, String level, boolean follows) {
        run(() -> {
            if (follows) {
                realm.levels.travel(level, Arrival.at(2, 2), traveller.handle);
            } else {
                realm.levels.send(level, Arrival.at(2, 2), traveller.handle);
            }
        });
        traveller.holder = null;
        if (!level.equals(current)) {
            things.stream()
                    .filter(thing -> thing.level != null && thing.isInside(traveller))
                    .forEach(thing -> thing.level = level);
            List<Chime> taken = chimes.stream()
                    .filter(chime -> chime.target.level != null && chime.target.isInside(traveller))
                    .toList();
            chimes.removeAll(taken);
            chimes.addAll(taken);
        }
        current = follows ? level : current;
    }

    private void kill(Thing thing) {
        thing.level = null;
        for (Thing other : things) {
            if (other.level != null && (thing.equals(other.holder) || thing.equals(other.master))) {
                kill(other);
            }
        }
    }

    private void thawAll() {
        realm.levels.all().forEach(Level::world);
    }

    private void compare() {
        assertThat(realm.levels.current().name()).isEqualTo(current);
        for (Thing thing : things) {
            Level level = realm.levels.levelOf(thing.handle);
            assertThat(level == null ? null : level.name()).isEqualTo(thing.level);
        }
        for (Level level : realm.levels.all()) {
            List<Thing> here = things.stream()
                    .filter(thing -> level.name().equals(thing.level))
                    .toList();
            assertThat(level.world().entityCount()).isEqualTo(here.size());
            here.forEach(thing -> compare(level.world(), thing));
        }
    }

    private static void compare(QuiverWorld world, Thing thing) {
        int entity = world.require(thing.handle);
        assertThat(world.handle(entity)).isEqualTo(thing.handle);
        assertThat(world.service(Containment.class).holder(entity)).isEqualTo(idOf(thing.holder, world, thing));
        assertThat(world.service(Realm.Serves.class).target(entity)).isEqualTo(idOf(thing.master, world, thing));
        if (thing.friend != null) {
            assertThat(world.resolve(world.getMapper(Realm.Friend.class).get(entity).handle))
                    .isEqualTo(idOf(thing.friend, world, thing));
        }
    }

    private static int idOf(@Nullable Thing other, QuiverWorld world, Thing beside) {
        return other != null && Objects.equals(other.level, beside.level) ? world.require(other.handle) : NO_ENTITY;
    }
}
