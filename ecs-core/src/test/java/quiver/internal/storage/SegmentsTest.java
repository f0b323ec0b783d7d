package quiver.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import quiver.parallel.Workers;

/** One table that a loop for each of many tags shares. The model keeps a list for each combination, and knows no rows. */
class SegmentsTest {
    static final class Values {
        int[] owner;
    }

    static final class Tagged {
        final Storage storage = new Storage(new Workers(1));

        /** The tags' tables, and then the shared one. */
        final List<RowStore> tables = new ArrayList<>();

        final RowStore shared;
        final List<Rows> loops;

        Tagged(int tags, int entities) {
            storage.cover(entities);
            for (int i = 0; i <= tags; i++) {
                tables.add(storage.newTable(
                        "Table" + i,
                        List.of(new Column(new Values(), Values.class.getDeclaredFields()[0]))));
            }
            shared = tables.get(tags);
            loops = storage.layOut(tables.stream()
                    .limit(tags)
                    .map(tag ->
                            new Loop("Loop", List.of(shared, tag), shared.bit.or(tag.bit), Bits.NONE, Bits.NONE, true))
                    .toList());
        }

        /** An entity with no tags is despawned. */
        void set(int entity, int tags) {
            for (int i = 0; i < tables.size(); i++) {
                RowStore table = tables.get(i);
                boolean wanted = table == shared ? tags != 0 : (tags >> i & 1) != 0;
                if (wanted && !table.has(entity)) {
                    add(table, entity);
                } else if (!wanted && table.has(entity)) {
                    table.remove(entity);
                }
            }
        }

        Tagged savedAndLoaded(int entities) {
            Tagged loaded = new Tagged(loops.size(), entities);
            for (int i = 0; i < tables.size(); i++) {
                for (int entity : tables.get(i).entities()) {
                    add(loaded.tables.get(i), entity);
                }
            }
            loaded.storage.adoptRows();
            return loaded;
        }

        /** Also checks that each row belongs to the same entity in both tables, and holds its value. */
        int[] visits(int tag) {
            Rows rows = loops.get(tag);
            IntStream.Builder visits = IntStream.builder();
            JoinedRanges joined = new JoinedRanges(rows, (worker, from, to) -> {
                for (int row = from; row < to; row++) {
                    int entity = rows.entity(row);
                    boolean isSound = holds(shared, entity, row) && holds(tables.get(tag), entity, row);
                    visits.add(isSound ? entity : -1);
                }
            });
            int count = joined.join();
            for (int from = 0, grain = 1 + 7 * tag; from < count; from += grain) {
                joined.run(0, from, Math.min(from + grain, count));
            }
            return visits.build().toArray();
        }

        private static void add(RowStore table, int entity) {
            table.add(entity);
            ((int[]) table.columns[0].values())[table.rowOf(entity)] = entity;
        }

        private static boolean holds(RowStore table, int entity, int row) {
            return table.rowOf(entity) == row
                    && table.entity(row) == entity
                    && ((int[]) table.columns[0].values())[row] == entity;
        }
    }

    static final class Model {
        /** Combinations with an earlier tag come first. */
        final NavigableMap<Integer, List<Integer>> lists =
                new TreeMap<>(Comparator.comparing(tags -> ~Integer.reverse(tags), Integer::compareUnsigned));

        final int[] tags;

        Model(int entities) {
            tags = new int[entities];
        }

        void change(int[] now) {
            NavigableSet<Integer> movers = new TreeSet<>();
            IntStream.range(0, now.length).filter(i -> now[i] != tags[i]).forEach(movers::add);
            for (int entity : movers) {
                if (tags[entity] != 0) {
                    List<Integer> list = lists.get(tags[entity]);
                    list.set(list.indexOf(entity), list.get(list.size() - 1));
                    list.remove(list.size() - 1);
                }
            }
            for (int entity : movers) {
                tags[entity] = now[entity];
                if (now[entity] != 0) {
                    lists.computeIfAbsent(now[entity], key -> new ArrayList<>()).add(entity);
                }
            }
        }

        int[] withAnyOf(int wanted) {
            return lists.entrySet().stream()
                    .filter(entry -> (entry.getKey() & wanted) != 0)
                    .flatMapToInt(entry -> entry.getValue().stream().mapToInt(Integer::intValue))
                    .toArray();
        }
    }

    @RepeatedTest(8)
    void rowsKeepTheModelsOrderThroughGrowthAndLoads(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition() * 7919L);
        int tags = 2 + repetition.getCurrentRepetition();
        int entities = 3000;
        Tagged game = new Tagged(tags, entities);
        Model model = new Model(entities);
        int[] now = new int[entities];
        for (int frame = 0, fashion = 1; frame < 120; frame++) {
            fashion = frame % 8 == 0 ? random.nextInt(1 << tags) : fashion;
            for (int i = random.nextInt(frame % 16 == 15 ? 1500 : 40); i > 0; i--) {
                int entity = random.nextInt(entities);
                int chosen = random.nextBoolean() ? fashion : random.nextInt(1 << tags);
                now[entity] = random.nextInt(8) == 0 ? 0 : chosen;
                game.set(entity, now[entity]);
            }
            game.storage.reconcile();
            model.change(now);
            if (frame % 50 == 49) {
                game = game.savedAndLoaded(entities);
            }
            assertThat(Arrays.mismatch(game.shared.entities(), model.withAnyOf(-1)))
                    .isEqualTo(-1);
            for (int tag = 0; tag < tags; tag++) {
                assertThat(Arrays.mismatch(game.visits(tag), model.withAnyOf(1 << tag)))
                        .isEqualTo(-1);
                assertThat(Arrays.mismatch(game.tables.get(tag).entities(), model.withAnyOf(1 << tag)))
                        .isEqualTo(-1);
            }
        }
    }

    @Test
    void growingOneEntityAtATimeIntoThousandsOfCombinationsCopiesEachRowAFewTimes() {
        int entities = 20_000;
        Tagged game = new Tagged(12, entities);
        Random random = new Random(1);
        for (int entity = 0; entity < entities; entity++) {
            // Each tag is on a quarter of the entities, so rare combinations keep turning up.
            int half = random.nextInt();
            game.set(entity, half & random.nextInt());
            game.storage.reconcile();
        }
        assertThat(game.shared.rowsCopied / entities).isLessThan(5);
    }

    @Test
    void wavesBetweenTheSameCombinationsStopCopyingRows() {
        int entities = 2000;
        Tagged game = new Tagged(8, entities);
        long[] copied = new long[2];
        for (int round = 0; round < copied.length; round++) {
            Random random = new Random(1);
            for (int wave = 0; wave < 20; wave++) {
                int common = random.nextInt();
                IntStream.range(0, entities).forEach(entity -> game.set(entity, common & random.nextInt()));
                game.storage.reconcile();
            }
            copied[round] = game.shared.rowsCopied;
        }
        assertThat(copied[1]).isPositive().isEqualTo(copied[0]);
    }
}
