package quiver.internal.state;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.state.StateHasher;

/**
 * Hashes a game's objects by their contents and by who refers to whom, in time that follows their number. Identity
 * hashes and the order of hash tables play no part.
 *
 * <p>Each object is labelled by the order in which it is met, and the hash sums every object's contents and its parts'
 * labels. The elements of a hash table are met in the order of their contents. Those that look alike cannot be ordered,
 * so they are labelled by what lies around them instead.
 */
final class GraphHasher implements SnapshotWriter.References {
    private static final long NULL = 0;
    private static final long LAMBDA = 1;

    /** What a rank is folded into, to make a label. */
    private static final long RANKED = 1;

    /** How many references away a difference between objects that look alike still tells them apart. */
    private static final int REFINEMENTS = 6;

    private final Catalog catalog;
    private final IdentityHashMap<Object, Vertex> vertexByObject = new IdentityHashMap<>();
    private final List<Vertex> vertices = new ArrayList<>();
    private final ArrayDeque<Vertex> unexplored = new ArrayDeque<>();
    private final ArrayDeque<Vertex> tables = new ArrayDeque<>();
    private int ranked;

    private static final class Vertex {
        final Form form;
        final Field field;
        final @Nullable Object[] parts;

        /** A part that is a value has its hash here, and is null among the parts. Any other has a neighbour. */
        final long[] values;

        final @Nullable Vertex[] neighbours;
        long contents;
        long label;
        boolean isRanked;

        Vertex(Form form, Field field, @Nullable Object[] parts) {
            this.form = form;
            this.field = field;
            this.parts = parts;
            values = new long[parts.length];
            neighbours = new Vertex[parts.length];
        }

        long hashOfPart(int part) {
            Vertex neighbour = neighbours[part];
            return neighbour == null ? values[part] : neighbour.label;
        }

        long hashOfParts(int from, int to) {
            long hash = 0;
            for (int part = from; part < to; part++) {
                hash = StateHasher.fold(hash, hashOfPart(part));
            }
            return hash;
        }

        long hashWithParts(long start) {
            int group = form.unorderedGroup();
            long sum = hashOfParts(0, group == 0 ? parts.length : 1);
            for (int first = 1; group > 0 && first < parts.length; first += group) {
                sum += hashOfParts(first, first + group);
            }
            return StateHasher.fold(start, sum);
        }
    }

    GraphHasher(Catalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public long of(@Nullable Object value, Field field) {
        if (value == null || isValue(value, field)) {
            return hashOfValue(value, field);
        }
        Vertex vertex = vertexOf(value, field);
        rank(vertex);
        return vertex.label;
    }

    /** Adds the objects that the fields led to, if there are any. */
    void finish(StateHasher hasher) {
        while (!unexplored.isEmpty() || !tables.isEmpty()) {
            if (unexplored.isEmpty()) {
                rankElements(tables.remove());
            } else {
                explore(unexplored.remove());
            }
        }
        List<Vertex> lookalikes = new ArrayList<>();
        for (int i = 0; i < vertices.size(); i++) {
            if (!vertices.get(i).isRanked) {
                findNeighbours(vertices.get(i));
                lookalikes.add(vertices.get(i));
            }
        }
        for (int round = 0; round < REFINEMENTS; round++) {
            long[] labels = lookalikes.stream()
                    .mapToLong(vertex -> vertex.hashWithParts(vertex.label))
                    .toArray();
            IntStream.range(0, labels.length).forEach(i -> lookalikes.get(i).label = labels[i]);
        }
        if (!vertices.isEmpty()) {
            hasher.add(vertices.stream()
                    .mapToLong(vertex -> vertex.hashWithParts(StateHasher.fold(vertex.label, vertex.contents)))
                    .sum());
        }
    }

    /** Whether the fields led to an object. Ask after {@link #finish}. */
    boolean hasMet(Object object) {
        return vertexByObject.containsKey(object);
    }

    private void rank(@Nullable Vertex vertex) {
        if (vertex != null && !vertex.isRanked) {
            vertex.isRanked = true;
            vertex.label = StateHasher.fold(RANKED, ++ranked);
            unexplored.add(vertex);
        }
    }

    private void explore(Vertex vertex) {
        findNeighbours(vertex);
        if (vertex.form.unorderedGroup() > 0) {
            rank(vertex.neighbours[0]);
            tables.add(vertex);
        } else {
            for (Vertex neighbour : vertex.neighbours) {
                rank(neighbour);
            }
        }
    }

    private void rankElements(Vertex table) {
        int group = table.form.unorderedGroup();
        long[] keys = new long[(table.parts.length - 1) / group];
        Arrays.setAll(keys, element -> table.hashOfParts(1 + element * group, 1 + (element + 1) * group));
        int[] elements = IntStream.range(0, keys.length).toArray();
        LongArrays.radixSortIndirect(elements, keys, false);
        for (int i = 0; i < elements.length; i++) {
            long key = keys[elements[i]];
            if ((i == 0 || keys[elements[i - 1]] != key) && (i + 1 == keys.length || keys[elements[i + 1]] != key)) {
                for (int part = 1; part <= group; part++) {
                    rank(table.neighbours[elements[i] * group + part]);
                }
            }
        }
    }

    private void findNeighbours(Vertex vertex) {
        for (int part = 0; part < vertex.parts.length; part++) {
            Object value = vertex.parts[part];
            if (value != null) {
                vertex.neighbours[part] = vertexOf(value, fieldOf(vertex, part));
            }
        }
    }

    /** Until it is ranked, a vertex is labelled by its own numbers and those of its parts that are values. */
    private Vertex vertexOf(Object object, Field field) {
        Vertex vertex = vertexByObject.get(object);
        if (vertex != null) {
            return vertex;
        }
        try {
            Form form = catalog.formOf(Reflect.classOf(object));
            vertex = new Vertex(form, field, form.parts(object));
        } catch (Unstorable e) {
            throw e.in(field);
        }
        for (int part = 0; part < vertex.parts.length; part++) {
            Object value = vertex.parts[part];
            if (value != null && isValue(value, fieldOf(vertex, part))) {
                vertex.values[part] = hashOfValue(value, field);
                vertex.parts[part] = null;
            }
        }
        vertex.contents =
                vertex.hashWithParts(hashOfContents(vertex.form, object).hash());
        vertex.label = vertex.contents;
        vertexByObject.put(object, vertex);
        vertices.add(vertex);
        return vertex;
    }

    private boolean isValue(Object value, Field field) {
        try {
            return value instanceof String
                    || value.getClass().isHidden()
                    || catalog.linkTo(value) != null
                    || catalog.formOf(Reflect.classOf(value)).isValue(value);
        } catch (Unstorable e) {
            throw e.in(field);
        }
    }

    private long hashOfValue(@Nullable Object value, Field field) {
        if (value == null) {
            return NULL;
        }
        Links.Link link = value instanceof String ? null : catalog.linkTo(value);
        if (link != null) {
            return new StateHasher().add(link.name()).add(link.entity()).hash();
        }
        // A lambda has no name that is the same from run to run.
        if (value.getClass().isHidden()) {
            return LAMBDA;
        }
        Form form = catalog.formOf(Reflect.classOf(value));
        StateHasher hasher = hashOfContents(form, value);
        try {
            for (Object part : form.parts(value)) {
                hasher.add(hashOfValue(part, field));
            }
        } catch (Unstorable e) {
            throw e.in(field);
        }
        return hasher.hash();
    }

    private static StateHasher hashOfContents(Form form, Object value) {
        StateHasher hasher = new StateHasher().add(form.name.hashCode());
        form.hash(value, hasher);
        return hasher;
    }

    private static Field fieldOf(Vertex vertex, int part) {
        return Objects.requireNonNullElse(vertex.form.fieldOf(part), vertex.field);
    }
}
