package quiver.inspect;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.internal.inspect.Comparison;
import quiver.internal.inspect.Line;
import quiver.internal.inspect.Printer;
import quiver.internal.inspect.StoredWorld;
import quiver.internal.state.StoredState;
import quiver.state.Snapshot;

/**
 * Reads a snapshot entity by entity, without a world and without any of the game's classes. A game's fields go by their stored
 * names, and those of Quiver's tables by their names in the schema. A {@code boolean} or a {@code char} is a number. A
 * {@code Stateful} part is shown by entity if it writes a list named {@code entities}, and then lists of the same length.
 * One thread may use it at a time.
 *
 * <pre>{@code
 * SnapshotView saved = SnapshotView.of(SaveFile.read(path).snapshot(SaveFile.WORLD));
 * saved.differencesFrom(SnapshotView.of(world.snapshot())).forEach(System.out::println);
 * }</pre>
 */
public final class SnapshotView {
    /** How many characters of a value are shown, unless {@link #withWidth} says otherwise. */
    public static final int DEFAULT_WIDTH = 200;

    private final StoredWorld world;
    private final Printer printer;

    private SnapshotView(StoredWorld world, int width) {
        this.world = world;
        printer = new Printer(width);
    }

    /** Takes time and memory in proportion to the snapshot. One whose lists do not fit together is a {@code SaveException}. */
    public static SnapshotView of(Snapshot snapshot) {
        return new SnapshotView(new StoredWorld((StoredState) snapshot), DEFAULT_WIDTH);
    }

    /** A view that cuts each value after this many characters. Whole values are still compared. */
    public SnapshotView withWidth(int characters) {
        if (characters < 1) {
            throw new IllegalArgumentException("The width must be at least 1, not " + characters + ".");
        }
        return new SnapshotView(world, characters);
    }

    /** The living entities in ascending order, as a new array. */
    public int[] entities() {
        return world.living();
    }

    /** An entity's components, rows, flags, actions, and what services and systems store for it. */
    public List<Detail> describe(int entity) {
        return detailsOf(world.linesOf(entity));
    }

    /** All that belongs to no entity, such as the clock, the random streams, the terrain and saved fields. */
    public List<Detail> describeWorld() {
        return detailsOf(world.ownLines());
    }

    /**
     * The fields that differ from another snapshot's: those of entities in id order, and then the world's own. Each
     * gives its first difference only, and so does an object that several fields share. The stream is lazy, and good for
     * one thread. Objects are compared by their contents, and hash sets and maps in any order. If all contents are equal,
     * it lists the fields that share an object in one snapshot only.
     */
    public Stream<Difference> differencesFrom(SnapshotView second) {
        Comparison comparison = new Comparison(printer);
        Stream<Difference> ofEntities = IntStream.range(0, Math.max(world.ids(), second.world.ids()))
                .boxed()
                .flatMap(entity -> compare(comparison, entity, second.world).stream());
        Stream<Difference> ofWorld =
                Stream.of(-1).flatMap(none -> comparison.of(none, world.ownLines(), second.world.ownLines()).stream());
        return Stream.concat(
                Stream.concat(ofEntities, ofWorld), Stream.of(comparison).flatMap(done -> done.ofSharing().stream()));
    }

    private List<Difference> compare(Comparison comparison, int entity, StoredWorld second) {
        boolean alive = world.isAlive(entity);
        return alive == second.isAlive(entity)
                ? comparison.of(entity, world.linesOf(entity), second.linesOf(entity))
                : List.of(new Difference(entity, "alive", String.valueOf(alive), String.valueOf(!alive)));
    }

    private List<Detail> detailsOf(List<Line> lines) {
        return lines.stream().map(printer::detailOf).toList();
    }
}
