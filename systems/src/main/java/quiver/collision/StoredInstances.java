package quiver.collision;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.internal.ids.IdKeys;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores instances with their ids, and the order in which free slots will be used. */
final class StoredInstances {
    private final Instances instances;

    /** Templates that differ only in identity are stored once. */
    private record Likeness(String name, long fingerprint) {}

    StoredInstances(Instances instances) {
        this.instances = instances;
    }

    void save(StateWriter out) {
        int[] live = IntStream.rangeClosed(1, instances.lastSlot())
                .filter(instances::isLive)
                .toArray();
        Map<Likeness, Integer> indexes = new HashMap<>();
        StateWriter templates = out.section("templates");
        IdentityHashMap<ShapeTemplate, Integer> indexByTemplate = new IdentityHashMap<>();
        Function<ShapeTemplate, Integer> store =
                its -> indexes.computeIfAbsent(new Likeness(out.nameOf(its), its.fingerprint), likeness -> {
                    save(
                            its,
                            templates.section(Integer.toString(indexes.size())).put("name", likeness.name));
                    return indexes.size();
                });
        int[] template = new int[live.length];
        float[] x = new float[live.length];
        float[] y = new float[live.length];
        for (int i = 0; i < live.length; i++) {
            template[i] = indexByTemplate.computeIfAbsent(instances.template(live[i]), store);
            x[i] = instances.x(live[i]);
            y[i] = instances.y(live[i]);
        }
        out.putArray(
                        "generations",
                        IntStream.rangeClosed(1, instances.lastSlot())
                                .map(instances::generation)
                                .toArray())
                .put("key", instances.key())
                .putArray("free", instances.freeSlots())
                .putArray("slots", live)
                .putArray("template", template)
                .putArray("x", x)
                .putArray("y", y);
    }

    void load(StateReader in) {
        int slots = in.length("generations");
        in.require(slots <= Instances.MAX_SLOT, "generations", "are too many");
        int[] generations = in.getInts("generations", slots, 0, Instances.LAST_GENERATION);
        int[] free = in.getInts("free", in.length("free"), 1, slots);
        int[] live = in.getInts("slots", in.length("slots"), 1, slots);
        BitSet listed = new BitSet();
        IntStream.concat(IntStream.of(free), IntStream.of(live)).forEach(listed::set);
        in.require(listed.cardinality() == free.length + live.length, "slots", "has one twice");
        int key = key(in, IntStream.of(live).anyMatch(slot -> generations[slot - 1] >= Instances.KEYED));
        List<ShapeTemplate> templates = templates(in.section("templates"));
        int[] template = in.getInts("template", live.length, 0, templates.size() - 1);
        float[] x = coordinates(in, "x", live.length);
        float[] y = coordinates(in, "y", live.length);
        in.then(() -> {
            instances.restart(generations, free);
            instances.setKey(key);
            IntStream.range(0, live.length)
                    .forEach(i -> instances.fill(live[i], templates.get(template[i]), x[i], y[i]));
        });
    }

    private static int key(StateReader in, boolean anyKeyed) {
        if (!in.has("key")) {
            // After 2²³ uses of one slot a legacy id has the bit that would have it decoded with a new key.
            return anyKeyed ? Instances.LEGACY_KEY : Instances.NO_KEY;
        }
        int key = in.getInt("key", Integer.MIN_VALUE, Instances.NO_KEY);
        in.require(
                IdKeys.isForColliders(key) || key == Instances.LEGACY_KEY || (key == Instances.NO_KEY && !anyKeyed),
                "key",
                "is not a key of colliders");
        return key;
    }

    /** A template is the game's own object if it is known by name or by its shapes, and is otherwise made anew. */
    private List<ShapeTemplate> templates(StateReader in) {
        Map<Long, ShapeTemplate> known = new HashMap<>();
        Stream.concat(instances.templates().stream(), in.constants(ShapeTemplate.class).stream())
                .forEach(template -> known.put(template.fingerprint, template));
        List<ShapeTemplate> templates = new ArrayList<>();
        for (String name : in.names()) {
            StateReader stored = in.section(name);
            ShapeTemplate template = in.constant(stored.getText("name"), ShapeTemplate.class);
            if (template == null) {
                ShapeTemplate copy = in.checked(name, () -> build(stored));
                template = known.getOrDefault(copy.fingerprint, copy);
            }
            stored.ignoreRest();
            templates.add(template);
        }
        long all = Stream.concat(instances.templates().stream(), templates.stream())
                .distinct()
                .count();
        in.require(all <= Instances.MAX_TYPE, "", "are too many");
        return templates;
    }

    private static void save(ShapeTemplate template, StateWriter out) {
        List<String> kinds = new ArrayList<>();
        for (Shape shape : template.shapes()) {
            out.putArray(Integer.toString(kinds.size()), numbersOf(shape));
            kinds.add(shape instanceof Box ? "box" : shape instanceof Circle ? "circle" : "polygon");
        }
        out.put("shapes", kinds);
    }

    private static float[] numbersOf(Shape shape) {
        if (shape instanceof Box box) {
            return new float[] {box.minX(), box.minY(), box.maxX(), box.maxY()};
        }
        if (shape instanceof Circle circle) {
            return new float[] {circle.x(), circle.y(), circle.radius()};
        }
        Polygon polygon = (Polygon) shape;
        float[] corners = new float[2 * polygon.cornerCount()];
        for (int corner = 0; corner < polygon.cornerCount(); corner++) {
            corners[2 * corner] = polygon.x(corner);
            corners[2 * corner + 1] = polygon.y(corner);
        }
        return corners;
    }

    private static ShapeTemplate build(StateReader in) {
        List<Shape> shapes = new ArrayList<>();
        for (String kind : in.getTexts("shapes")) {
            String name = Integer.toString(shapes.size());
            float[] numbers = in.getArray(name, float[].class, in.length(name));
            if (kind.equals("box") && numbers.length == 4) {
                shapes.add(Shape.box(numbers[0], numbers[1], numbers[2], numbers[3]));
            } else if (kind.equals("circle") && numbers.length == 3) {
                shapes.add(Shape.circle(numbers[0], numbers[1], numbers[2]));
            } else {
                in.require(kind.equals("polygon"), name, "is not a box, a circle or a polygon");
                shapes.add(Shape.polygon(numbers));
            }
        }
        return ShapeTemplate.of(shapes);
    }

    private static float[] coordinates(StateReader in, String name, int count) {
        float[] values = in.getArray(name, float[].class, count);
        for (float value : values) {
            in.require(Math.abs(value) <= Shape.MAX_COORDINATE, name, "is too far from the origin");
        }
        return values;
    }
}
