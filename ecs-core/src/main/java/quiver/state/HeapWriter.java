package quiver.state;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Reference2IntOpenHashMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the objects that a snapshot's fields lead to, from 1, and stores each once among the others of its form. */
final class HeapWriter extends Walker {
    static final int NULL = 0;

    /** The kind of an object that is a link. Other kinds count the forms, from 1. */
    static final int LINK = 0;

    private static final int[] NO_PARTS = {};

    private final Reference2IntOpenHashMap<Object> numberByIdentity = new Reference2IntOpenHashMap<>();
    private final Object2IntOpenHashMap<Object> numberByValue = new Object2IntOpenHashMap<>();
    private final Map<Form, Batch> batches = new LinkedHashMap<>();
    private final List<Links.Link> links = new ArrayList<>();
    private final IntArrayList kinds = new IntArrayList();

    private record Batch(int kind, List<Object> values, List<int[]> partNumbers) {}

    HeapWriter(Catalog catalog) {
        super(catalog);
    }

    @Override
    public long of(@Nullable Object value) {
        if (value == null) {
            return NULL;
        }
        Links.Link link = value instanceof String ? null : catalog.linkTo(value);
        Form form = link == null ? catalog.formOf(Forms.classOf(value)) : null;
        boolean byValue = form instanceof ScalarForm;
        int number = kinds.size() + 1;
        int earlier = byValue ? numberByValue.putIfAbsent(value, number) : numberByIdentity.putIfAbsent(value, number);
        if (earlier != NULL) {
            return earlier;
        }
        if (form == null) {
            kinds.add(LINK);
            links.add(link);
        } else {
            add(form, value);
        }
        return number;
    }

    void save(StateWriter out) {
        out.putArray("kinds", kinds.elements(), kinds.size());
        out.section("links")
                .put("names", links.stream().map(Links.Link::name).toList())
                .putArray(
                        "entities", links.stream().mapToInt(Links.Link::entity).toArray());
        StateWriter forms = out.section("types");
        batches.forEach((form, batch) -> form.save(batch.values, batch.partNumbers, forms.section(form.name)));
    }

    private void add(Form form, Object value) {
        Batch batch = batches.get(form);
        if (batch == null) {
            catalog.checkRegistered(form);
            batch = new Batch(batches.size() + 1, new ArrayList<>(), new ArrayList<>());
            batches.put(form, batch);
        }
        @Nullable Object[] parts = form.parts(value);
        int[] numbers = parts.length == 0 ? NO_PARTS : new int[parts.length];
        kinds.add(batch.kind);
        batch.values.add(value);
        batch.partNumbers.add(numbers);
        for (int part = 0; part < parts.length; part++) {
            numbers[part] = (int) ofPart(form, part, parts[part]);
        }
    }
}
