package quiver.relations;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.world.QuiverWorld.NO_ENTITY;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.internal.storage.IdArrays;

class LinkGraphTest {
    private final Random random = new Random(1);

    @Test
    void theRootsOfDeepTreesThatAreCutAndJoinedAreThoseThatAClimbFinds() {
        int entities = 600;
        LinkGraph graph = new LinkGraph(new IdArrays(), false);
        graph.arrays.cover(entities);
        int deepest = 0;
        for (int step = 0; step < 20_000; step++) {
            int source = 1 + random.nextInt(entities - 1);
            if (graph.onlyTarget(source) != NO_ENTITY) {
                graph.remove(source, graph.onlyTarget(source));
            }
            if (random.nextInt(100) > 0) {
                graph.add(source, Math.max(0, source - 1 - random.nextInt(3)));
            }
            int entity = random.nextInt(entities);
            int root = entity;
            for (int depth = 0; graph.onlyTarget(root) != NO_ENTITY; deepest = Math.max(deepest, ++depth)) {
                root = graph.onlyTarget(root);
            }
            assertThat(graph.rootOf(entity)).isEqualTo(root);
        }
        assertThat(deepest).isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSearchFindsTheCyclesThatFollowingEveryLinkDoes(boolean hasManyTargets) {
        int entities = 24;
        LinkGraph graph = new LinkGraph(new IdArrays(), hasManyTargets);
        CycleSearch search = new CycleSearch(graph);
        graph.arrays.cover(entities);
        for (int step = 0; step < 5000; step++) {
            int source = random.nextInt(entities);
            int target = random.nextInt(entities);
            if (graph.has(source, target) || graph.targetCount(source) > (hasManyTargets ? 2 : 0)) {
                graph.remove(source, graph.firstTarget(source));
                continue;
            }
            boolean closes = above(graph, target, new HashSet<>()).contains(source);
            assertThat(search.wouldClose(source, target)).isEqualTo(closes);
            graph.add(source, target);
            assertThat(CycleSearch.hasCycle(graph)).isEqualTo(closes);
            if (closes) {
                graph.remove(source, target);
            }
        }
    }

    private static Set<Integer> above(LinkGraph graph, int entity, Set<Integer> found) {
        if (found.add(entity)) {
            for (int i = 0; i < graph.targetCount(entity); i++) {
                above(graph, graph.target(entity, i), found);
            }
        }
        return found;
    }
}
