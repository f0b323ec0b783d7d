package quiver.bench;

import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.openjdk.jol.info.GraphLayout;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.bench.movers.Movers;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/** Prints what one more entity, action or tile costs in bytes, as JOL counts them. */
public final class Footprint {
    private static final int COUNT = 100_000;

    private Footprint() {}

    public static void main(String[] args) {
        // JOL needs this to look inside lambdas and records.
        System.setProperty("jol.magicFieldOffset", "true");
        print("entity without components", count -> world(QuiverWorld.builder(), count));
        print("entity in the tile index", Footprint::indexedWorld);
        print("entity with two packed tables of two floats", Footprint::twoTables);
        print("the same with pooled components on stock Artemis", count -> Movers.of("artemisPooled", count, true));
        print("pending action, grown into", count -> queue(count, false));
        print("pending action, reserved with room for cancelling", count -> queue(count, true));
        print("tile of terrain", count -> new Terrain(2000, count / 50, TerrainType.FLOOR), 40);
        print("tile of index, with two kinds in use", count -> indexWithTwoKinds(2000, count / 50), 40);
    }

    private static void print(String what, IntFunction<Object> build) {
        print(what, build, 1);
    }

    private static void print(String what, IntFunction<Object> build, int unitsPerCount) {
        System.out.printf(Locale.ROOT, "%6.1f bytes per %s%n", bytesPerCount(build) / unitsPerCount, what);
    }

    /** The difference between two sizes leaves out what is fixed. */
    static double bytesPerCount(IntFunction<Object> build) {
        return (double) (bytesOf(build.apply(2 * COUNT)) - bytesOf(build.apply(COUNT))) / COUNT;
    }

    /** It includes the benchmark's own list of ids, and its room for a sixteenth more entities. */
    static Object twoTables(int count) {
        return Movers.of("quiver", count, true);
    }

    private static long bytesOf(Object root) {
        return GraphLayout.parseInstance(root).totalSize();
    }

    private static QuiverWorld world(WorldBuilder builder, int count) {
        QuiverWorld world = builder.capacity(count).build();
        IntStream.range(0, count).forEach(i -> world.create());
        world.process();
        return world;
    }

    private static QuiverWorld indexedWorld(int count) {
        TileIndex index = new TileIndex(1, 1);
        QuiverWorld world = world(QuiverWorld.builder().service(index), count);
        IntStream.range(0, count).forEach(entity -> index.place(entity, Kinds.OBJECT, 0, 0));
        return world;
    }

    private static TileIndex indexWithTwoKinds(int width, int height) {
        TileIndex index = new TileIndex(width, height);
        QuiverWorld world = QuiverWorld.builder().service(index).build();
        index.place(world.create(), Kinds.CREATURE, 0, 0);
        index.place(world.create(), Kinds.OBJECT, 0, 0);
        return index;
    }

    private static ActionQueue queue(int count, boolean reserved) {
        ActionQueue queue = new ActionQueue();
        if (reserved) {
            queue.reserve(count);
        }
        ActionType type = queue.define("idle", (entity, payload) -> {});
        IntStream.range(0, count).forEach(i -> queue.schedule(type, i % 1000));
        return queue;
    }
}
