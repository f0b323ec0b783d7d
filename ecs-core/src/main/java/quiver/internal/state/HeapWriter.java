package quiver.internal.state;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenCustomHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the objects that a snapshot's fields lead to, from 1, and stores each once among the others of its form. */
final class HeapWriter implements SnapshotWriter.References {
    static final int NULL = 0;

    /** The kind of an object that is a link. Other kinds count the forms, from 1. */
    static final int LINK = 0;

    /** Whether the objects are only to be inspected, so that none is refused. */
    final boolean isForInspection;

    private final Catalog catalog;
    private final Object2IntOpenCustomHashMap<Object> numberByIdentity =
            new Object2IntOpenCustomHashMap<>(new ByIdentity());
    private final Object2IntOpenHashMap<Object> numberByValue = new Object2IntOpenHashMap<>();
    private final Map<Form, Batch> batches = new LinkedHashMap<>();
    private final List<Links.Link> links = new ArrayList<>();
    private final IntArrayList kinds = new IntArrayList();
    private final ArrayDeque<Unnumbered> unnumbered = new ArrayDeque<>();
    private final IntArrayList rootNumbers = new IntArrayList();
    private final List<Field> rootFields = new ArrayList<>();

    private record Batch(int kind, List<Object> values, List<int[]> partNumbers) {}

    /** An object whose parts have no numbers yet, and the field that leads to it. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Unnumbered(Form form, @Nullable Object[] parts, int[] numbers, Field field) {}

    HeapWriter(Catalog catalog, boolean isForInspection) {
        this.isForInspection = isForInspection;
        this.catalog = catalog;
    }

    @Override
    public long of(@Nullable Object value, Field field) {
        int number = numberOf(value, field);
        while (!unnumbered.isEmpty()) {
            numberParts(unnumbered.remove());
        }
        if (number != NULL && !(value instanceof String)) {
            rootNumbers.add(number);
            rootFields.add(field);
        }
        return number;
    }

    void save(SnapshotWriter out) {
        out.putArray("kinds", kinds.elements(), kinds.size());
        out.section("links")
                .put("names", links.stream().map(Links.Link::name).toList())
                .putArray(
                        "entities", links.stream().mapToInt(Links.Link::entity).toArray());
        SnapshotWriter forms = out.section("types");
        batches.forEach((form, batch) -> form.save(batch.values, batch.partNumbers, forms.section(form.name)));
    }

    boolean mayFailToLoad() {
        return batches.keySet().stream().anyMatch(Form::mayFailToLoad);
    }

    /** Builds the stored objects in the order that a load will, and refuses them if one comes out differently. */
    void tryLoading(HeapReader heap) {
        for (int root = 0; root < rootNumbers.size(); root++) {
            Field field = rootFields.get(root);
            heap.get(rootNumbers.getInt(root), field.getGenericType(), field);
        }
    }

    private void numberParts(Unnumbered object) {
        for (int part = 0; part < object.parts.length; part++) {
            Field own = object.form.fieldOf(part);
            if (own != null) {
                catalog.links.stored(own, object.parts[part]);
            }
            object.numbers[part] = numberOf(object.parts[part], own != null ? own : object.field);
        }
    }

    private int numberOf(@Nullable Object value, Field field) {
        if (value == null) {
            return NULL;
        }
        try {
            Links.Link link = value instanceof String ? null : catalog.linkTo(value);
            Form form = link == null ? catalog.formOf(Reflect.classOf(value)) : null;
            int number = kinds.size() + 1;
            int earlier = form instanceof ScalarForm
                    ? numberByValue.putIfAbsent(value, number)
                    : numberByIdentity.putIfAbsent(value, number);
            if (earlier != NULL) {
                return earlier;
            }
            if (form == null) {
                kinds.add(LINK);
                links.add(link);
            } else {
                add(form, value, field);
            }
            return number;
        } catch (Unstorable e) {
            if (!isForInspection) {
                throw e.in(field);
            }
            kinds.add(LINK);
            links.add(new Links.Link(
                    value.getClass().isHidden() ? "lambda" : value.getClass().getName(), Links.NO_ENTITY));
            return kinds.size();
        }
    }

    private void add(Form form, Object value, Field field) {
        Batch batch = batches.get(form);
        if (batch == null) {
            if (!isForInspection) {
                catalog.checkRegistered(form);
            }
            batch = new Batch(batches.size() + 1, new ArrayList<>(), new ArrayList<>());
            batches.put(form, batch);
        }
        @Nullable Object[] parts = form.parts(value);
        int[] numbers = parts.length == 0 ? Maker.NO_PARTS : new int[parts.length];
        kinds.add(batch.kind);
        batch.values.add(value);
        batch.partNumbers.add(numbers);
        if (parts.length > 0) {
            unnumbered.add(new Unnumbered(form, parts, numbers, field));
        }
    }
}
