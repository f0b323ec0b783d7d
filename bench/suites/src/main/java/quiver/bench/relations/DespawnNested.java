package quiver.bench.relations;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.relations.Containment;
import quiver.relations.OnTargetDespawn;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Despawns the outermost holder of a chain or a tree, and so all of it. Ten times as many should take ten times as long. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class DespawnNested extends Suite {
    @Param({"100000", "1000000"})
    public int entities;

    @Param({"1", "8"})
    public int itemsPerHolder;

    private final Containment inside = new Containment(OnTargetDespawn.DESPAWN);
    private final QuiverWorld world = QuiverWorld.builder().service(inside).build();
    private int root;

    @Setup(Level.Invocation)
    public void nest() {
        int[] ids = new int[entities];
        world.spawn(Prefab.EMPTY, ids, entities);
        for (int i = 1; i < entities; i++) {
            inside.put(ids[i], ids[(i - 1) / itemsPerHolder]);
        }
        root = ids[0];
    }

    @Benchmark
    public int quiver() {
        world.delete(root);
        world.process();
        return world.entityCount();
    }
}
