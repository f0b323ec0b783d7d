package quiver.relations;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.utils.IntBag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.levels.Level;
import quiver.levels.Levels;
import quiver.relations.PlainLinks.Link;
import quiver.relations.PlainLinks.Tie;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Random links, despawns, trips, freezes and saves on three levels agree with {@link PlainLinks}. */
@SuppressWarnings("EnumOrdinal")
class RelationModelTest {
    private static final Prefab THING = Prefab.EMPTY.with(HasKind.of(Kinds.OBJECT));
    private static final List<String> NAMES = List.of("town", "cave", "crypt");

    private final PlainLinks model = new PlainLinks();
    private final IntBag bag = new IntBag();
    private final Random random = new Random();
    private Levels levels = newGame();
    private int mostParked;

    private static Levels newGame() {
        return Levels.builder()
                .build(level -> Ties.addAll(QuiverWorld.builder().capacity(2).with(level))
                        .saves(Contained.class, Ties.Leader.class)
                        .build());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void agreesWithThePlainModel(int seed, @TempDir Path folder) throws IOException {
        random.setSeed(seed);
        NAMES.forEach(levels::enter);
        for (int step = 1; step <= 1500; step++) {
            String name = pick(NAMES);
            levels.enter(name);
            act(name);
            if (step % 10 == 0) {
                NAMES.forEach(this::compare);
            }
            if (step % 250 == 0) {
                long hash = levels.stateHash();
                levels.save(folder.resolve("game.sav"));
                levels.dispose();
                levels = newGame();
                levels.load(folder.resolve("game.sav"));
                assertThat(levels.stateHash()).isEqualTo(hash);
            }
        }
        assertThat(mostParked).isGreaterThan(10);
    }

    private void act(String name) {
        QuiverWorld world = levels.world();
        List<Long> here = residents(name);
        if (here.size() < 8) {
            model.levelOf.put(world.handle(world.spawn(THING)), name);
            return;
        }
        Tie tie = pick(List.of(Tie.values()));
        Relation relation = Relation.all(world).get(tie.ordinal());
        Link link = new Link(tie, pick(here), pick(here));
        int source = world.require(link.source());
        int target = world.require(link.target());
        switch (random.nextInt(24)) {
            case 0, 1 -> assertThat(relation.unlink(source, target)).isEqualTo(model.links.remove(link));
            case 2 -> {
                relation.unlink(source);
                model.unlink(tie, link.source());
            }
            case 3, 4, 5 -> {
                int tile = Tile.of(random.nextInt(Ties.SIDE), random.nextInt(Ties.SIDE));
                world.service(TileIndex.class).move(source, tile);
                model.place(link.source(), tile);
            }
            case 6 -> despawn(link.source(), name);
            case 7, 8, 9 ->
                travel(LongStream.of(link.source(), link.target()).distinct().toArray(), name);
            case 10 -> levels.process();
            default -> assertThat(relation.tryLink(source, target)).isEqualTo(model.link(link));
        }
        mostParked = Math.max(mostParked, model.parked.size());
    }

    /** A frozen level hears of a death only as it thaws. */
    private void despawn(long entity, String name) {
        String other = pick(NAMES);
        if (!other.equals(name)) {
            levels.freeze(other);
        }
        List<Long> deaths = new ArrayList<>();
        levels.world().despawn(entity);
        model.despawn(entity);
        levels.process();
        NAMES.forEach(levels::enter);
        for (deaths.addAll(model.takeBereaved()); !deaths.isEmpty(); deaths.addAll(model.takeBereaved())) {
            model.despawn(deaths.remove(0));
        }
    }

    private void travel(long[] party, String from) {
        String to = pick(NAMES.stream().filter(name -> !name.equals(from)).toList());
        levels.travel(to, (world, entity) -> {}, party);
        model.travel(LongStream.of(party).boxed().toList(), to, levels.world()::require);
    }

    private void compare(String name) {
        Level level = levels.level(name);
        QuiverWorld world = level.world();
        List<Relation> relations = Relation.all(world);
        assertThat(world.entityCount()).isEqualTo(residents(name).size());
        for (long handle : residents(name)) {
            int entity = world.require(handle);
            List<Object> actual = new ArrayList<>();
            List<Object> expected = new ArrayList<>();
            for (Tie tie : Tie.values()) {
                Relation relation = relations.get(tie.ordinal());
                actual.add(handles(world, relation.sources(entity, bag)));
                expected.add(model.sources(tie, handle));
                actual.add(handles(world, relation.targets(entity, bag)));
                expected.add(PlainLinks.targets(model.links, tie, handle));
                actual.add(relation.isTaken(entity));
                expected.add(model.isTaken(tie, handle));
                actual.add(
                        LongStream.of(relation.targetsElsewhere(entity)).boxed().toList());
                expected.add(PlainLinks.targets(model.parked, tie, handle));
            }
            actual.add(world.service(TileIndex.class).tile(entity));
            expected.add(Objects.requireNonNullElse(model.tileOf.get(handle), Tile.NONE));
            actual.add(world.getMapper(Contained.class).has(entity));
            expected.add(!PlainLinks.targets(model.links, Tie.INSIDE, handle).isEmpty());
            actual.add(world.getMapper(Ties.Leader.class).has(entity));
            expected.add(!model.sources(Tie.FOLLOWS, handle).isEmpty());
            assertThat(actual).isEqualTo(expected);
        }
    }

    private static List<Long> handles(QuiverWorld world, IntBag entities) {
        return IntStream.of(Ties.ints(entities)).mapToObj(world::handle).toList();
    }

    private List<Long> residents(String name) {
        return model.levelOf.keySet().stream()
                .filter(handle -> name.equals(model.levelOf.get(handle)))
                .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
