package quiver.relations;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import quiver.internal.storage.IdArrays;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/**
 * Saves and loads a relation's links. Each direction is stored as the entities that have a list, the length of each list,
 * and the lists end to end, so that both orders come back as they were.
 */
final class StoredRelation {
    private static final String SOURCES = "sources";
    private static final String TARGETS = "targets";
    private static final String PARKED = "targetsElsewhere";
    private static final String ENTITIES = "entities";
    private static final String COUNTS = "counts";
    private static final String LINKED = "linked";

    private StoredRelation() {}

    private interface PairVisitor {
        void visit(int owner, int index);
    }

    /** The owners of some stored lists, and where each list starts. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Lists(int[] owners, int[] starts) {
        static Lists read(StateReader in) {
            int[] owners = in.getEntities(ENTITIES);
            return new Lists(owners, in.getStarts(COUNTS, owners.length, in.length(LINKED)));
        }

        void forEach(PairVisitor visitor) {
            for (int i = 0; i < owners.length; i++) {
                for (int index = starts[i]; index < starts[i + 1]; index++) {
                    visitor.visit(owners[i], index);
                }
            }
        }
    }

    static void save(Links links, StateWriter out) {
        LinkGraph graph = links.graph;
        saveLists(graph, graph.sources::count, graph.sources::get, out.section(SOURCES));
        saveLists(graph, graph::targetCount, graph::target, out.section(TARGETS));
        int[] sources = links.parked.sources();
        LongArrayList handles = new LongArrayList();
        int[] counts = new int[sources.length];
        for (int i = 0; i < sources.length; i++) {
            long[] targets = links.parked.targetsOf(sources[i]);
            handles.addElements(handles.size(), targets);
            counts[i] = targets.length;
        }
        out.section(PARKED)
                .putArray(ENTITIES, sources)
                .putArray(COUNTS, counts)
                .putArray(LINKED, handles.toLongArray());
    }

    /** The game's rules may have changed since the save, so the links are tried in a graph of their own first. */
    static void load(Links links, StateReader in) {
        StateReader sourcesIn = in.section(SOURCES);
        StateReader targetsIn = in.section(TARGETS);
        Lists byTarget = Lists.read(sourcesIn);
        Lists bySource = Lists.read(targetsIn);
        int count = sourcesIn.length(LINKED);
        int[] sources = sourcesIn.getInts(LINKED, count, 0, highest(bySource));
        int[] targets = targetsIn.getInts(LINKED, count, 0, highest(byTarget));

        RelationRules rules = links.rules;
        LinkGraph trial = new LinkGraph(new IdArrays(), rules.hasManyTargets);
        trial.arrays.cover(Math.max(highest(bySource), highest(byTarget)) + 1);
        byTarget.forEach((target, index) -> {
            int source = sources[index];
            in.require(!trial.has(source, target), SOURCES, "has a link twice");
            in.require(trial.onlyTarget(source) < 0, TARGETS, "has many for one source, which needs manyTargets()");
            in.require(
                    !rules.isExclusive || trial.sources.count(target) == 0,
                    SOURCES,
                    "has many for one target, and the relation is exclusive");
            trial.add(source, target);
        });
        in.require(!rules.forbidsCycles || !CycleSearch.hasCycle(trial), TARGETS, "has a cycle");
        loadParked(links, trial, in.section(PARKED));
        bySource.forEach((source, index) -> {
            in.require(trial.has(source, targets[index]), TARGETS, "does not match the sources");
            trial.remove(source, targets[index]);
        });

        in.then(() -> {
            byTarget.forEach((target, index) -> links.add(sources[index], target));
            if (rules.hasManyTargets) {
                bySource.forEach((source, index) -> links.graph.moveTargetToEnd(source, targets[index]));
            }
        });
    }

    private static void loadParked(Links links, LinkGraph trial, StateReader in) {
        Lists lists = Lists.read(in);
        long[] handles = in.getArray(LINKED, long[].class, in.length(LINKED));
        for (int i = 0; i < lists.owners.length; i++) {
            int count = lists.starts[i + 1] - lists.starts[i];
            in.require(
                    new LongOpenHashSet(handles, lists.starts[i], count).size() == count, LINKED, "has a link twice");
            in.require(
                    links.rules.hasManyTargets || count + trial.targetCount(lists.owners[i]) <= 1,
                    LINKED,
                    "has many targets for one source, which needs manyTargets()");
        }
        in.then(() -> lists.forEach((source, index) -> links.parked.add(source, handles[index])));
    }

    private static void saveLists(LinkGraph graph, IntUnaryOperator count, IntBinaryOperator member, StateWriter out) {
        IntArrayList owners = new IntArrayList();
        int[] linked = new int[graph.count()];
        for (int owner = 0, found = 0; found < linked.length; owner++) {
            int members = count.applyAsInt(owner);
            if (members > 0) {
                owners.add(owner);
            }
            for (int i = 0; i < members; i++) {
                linked[found++] = member.applyAsInt(owner, i);
            }
        }
        out.putArray(ENTITIES, owners.toIntArray())
                .putArray(COUNTS, owners.intStream().map(count).toArray())
                .putArray(LINKED, linked);
    }

    private static int highest(Lists lists) {
        return IntStream.of(lists.owners).max().orElse(0);
    }
}
