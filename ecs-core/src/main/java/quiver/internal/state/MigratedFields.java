package quiver.internal.state;

import com.artemis.World;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;
import quiver.state.StoredFields;

/** Stored fields that pass through a game's migrations, one object at a time. */
final class MigratedFields extends FieldValues {
    private final List<Consumer<StoredFields>> steps;
    private final IntUnaryOperator entityOf;
    private final Int2ObjectOpenHashMap<MigrationFields> resultByOwner = new Int2ObjectOpenHashMap<>();
    private int passOfResults;

    MigratedFields(
            Fields fields,
            SnapshotReader in,
            int count,
            List<Consumer<StoredFields>> steps,
            IntUnaryOperator entityOf) {
        super(fields, in, count);
        this.steps = steps;
        this.entityOf = entityOf;
        in.ignoreRest();
        // What a step may ask for is built first, so that long chains of migrated objects need no recursion.
        for (String name : in.names()) {
            if (in.isSection(name) && !in.isDroppedOnPurpose(name)) {
                int[] numbers = in.section(name).getInts(Fields.REFERENCES, count, HeapWriter.NULL, heap.size());
                Arrays.setAll(numbers, owner -> heap.mayLeadOn(numbers[owner]) ? numbers[owner] : HeapWriter.NULL);
                referenceLists.add(numbers);
                referenceTypes.add(Object.class);
            }
        }
    }

    @Override
    boolean isMigrated() {
        return true;
    }

    @Override
    void read(int owner, @Nullable Object @Nullable [] parts, @Nullable Object[] values) {
        try {
            MigrationFields stored = migrate(owner);
            Set<String> unknown = new LinkedHashSet<>(stored.names());
            for (int field = 0; field < values.length; field++) {
                if (unknown.remove(fields.name(field))) {
                    values[field] = stored.convert(fields.name(field), fields.valueType(field));
                }
            }
            unknown.forEach(in::drop);
        } catch (SaveException e) {
            throw e;
        } catch (RuntimeException e) {
            SaveException error = in.restoration()
                    .error("The migration of " + fields.type.getSimpleName() + " failed. "
                            + (e instanceof Misfit ? e.getMessage() : "It threw " + e + "."));
            error.initCause(e);
            throw error;
        }
    }

    @Override
    void check() {
        IntStream.range(0, count).forEach(owner -> valuesOf(owner, null));
    }

    @Override
    int numberIn(int field, int owner) {
        String name = fields.name(field);
        return in.isSection(name) ? in.section(name).getReference(count, owner) : HeapWriter.NULL;
    }

    private MigrationFields migrate(int owner) {
        if (passOfResults != heap.passesDone()) {
            passOfResults = heap.passesDone();
            resultByOwner.clear();
        }
        MigrationFields earlier = resultByOwner.get(owner);
        if (earlier != null) {
            return earlier;
        }
        MigrationRun run = new MigrationRun(heap);
        MigrationFields stored = new MigrationFields(in, count, owner, run);
        steps.forEach(step -> step.accept(stored));
        if (run.isFinal()) {
            resultByOwner.put(owner, stored);
        }
        in.afterLoad(
                owner,
                run.tasksAfterLoad.stream()
                        .<Consumer<World>>map(task -> world -> task.accept(world, entityOf.applyAsInt(owner)))
                        .toList());
        return stored;
    }
}
