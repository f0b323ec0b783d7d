package quiver.prefabs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import quiver.internal.state.Fields;
import quiver.internal.world.Reflection;
import quiver.world.Prefab;

/** Reads a file's values as the declared types of a game's fields. */
final class ValueReader {
    final Scalars scalars;

    private final Edition edition;
    private final Map<Class<?>, Names<Field>> fieldsByType = new HashMap<>();
    private final FieldFiller.Setters setters = new FieldFiller.Setters();

    ValueReader(Edition edition, Names<Object> constants) {
        this.edition = edition;
        scalars = new Scalars(constants);
    }

    /** What sets the fields that a table names in an object of this class. */
    FieldFiller fields(Node table, Class<?> type) {
        Names<Field> fields = fieldsByType.computeIfAbsent(
                type, key -> Names.of(Fields.declaredBelow(type, Object.class), Field::getName));
        Map<Field, Node> given = fields.match(table, "field of " + type.getSimpleName());
        List<FieldFiller.Assignment> assignments = fields.things().stream()
                .filter(given::containsKey)
                .map(field -> assignment(field, Objects.requireNonNull(given.get(field))))
                .toList();
        return checked(table, () -> new FieldFiller(type, assignments, setters));
    }

    private FieldFiller.Assignment assignment(Field field, Node node) {
        return new FieldFiller.Assignment(field, read(node, field.getGenericType()), node);
    }

    private Value read(Node node, Type declared) {
        Class<?> type = classOf(declared, node);
        Class<?> primitive = MethodType.methodType(type).unwrap().returnType();
        if (primitive.isPrimitive()) {
            return new Value.Fixed(scalars.boxed(node, primitive));
        } else if (type == String.class) {
            return new Value.Fixed(node.text("a text"));
        } else if (type.isEnum()) {
            Names<Object> constants = Names.of(List.of(type.getEnumConstants()), each -> ((Enum<?>) each).name());
            return new Value.Fixed(constants.get(node, type.getSimpleName()));
        } else if (type == Prefab.class) {
            return new Value.Fixed(node.is(false) ? null : edition.prefabs.get(node, "prefab"));
        } else if (type == SpawnTable.class) {
            return new Value.Fixed(node.is(false) ? null : edition.tables.get(node, "spawn table"));
        } else if (type.isArray()) {
            return array(node, type.getComponentType());
        } else if (Collection.class.isAssignableFrom(type)) {
            Type element = argument(declared, 0, node);
            return new Value.Elements(
                    emptyOf(type, element, node),
                    node.items().stream().map(item -> read(item, element)).toList());
        } else if (Map.class.isAssignableFrom(type)) {
            return map(node, declared, type);
        } else if (!node.isTable() || type.getName().startsWith("java.") || Modifier.isAbstract(type.getModifiers())) {
            return new Value.Fixed(scalars.constant(
                    node,
                    type,
                    "a " + type.getSimpleName()
                            + ", as a table of its fields or a name given to PrefabsBuilder.constant()"));
        }
        return type.isRecord() ? record(node, type) : new Value.Filled(type, fields(node, type));
    }

    private Value array(Node node, Class<?> element) {
        List<Value> elements =
                node.items().stream().map(item -> read(item, element)).toList();
        Supplier<Object> array = () -> {
            Object made = Array.newInstance(element, elements.size());
            for (int i = 0; i < elements.size(); i++) {
                Array.set(made, i, elements.get(i).make());
            }
            return made;
        };
        return elements.stream().allMatch(Value.Fixed.class::isInstance)
                ? new Value.FixedArray(array.get())
                : array::get;
    }

    private Value map(Node node, Type declared, Class<?> type) {
        Type key = argument(declared, 0, node);
        Type value = argument(declared, 1, node);
        Map<Value, Node> members = new LinkedHashMap<>();
        for (Node member : node.members(each -> keyOf(each, key, node))) {
            Node earlier = members.put(keyOf(member, key, node), member);
            if (earlier != null) {
                throw member.repeats(earlier);
            }
        }
        return new Value.Entries(
                emptyOf(type, key, node),
                List.copyOf(members.keySet()),
                members.values().stream().map(member -> read(member, value)).toList());
    }

    /** Both formats have only texts as keys. */
    private Value keyOf(Node member, Type type, Node map) {
        Class<?> box = MethodType.methodType(classOf(type, map)).wrap().returnType();
        boolean isNumber = Number.class.isAssignableFrom(box) && member.key().matches("-?\\d{1,18}");
        return read(member.with("a key of " + map.key(), isNumber ? Long.valueOf(member.key()) : member.key()), type);
    }

    private Value record(Node node, Class<?> type) {
        List<RecordComponent> components = List.of(type.getRecordComponents());
        Map<RecordComponent, Node> given = Names.<RecordComponent>of(components, RecordComponent::getName)
                .match(node, "field of " + type.getSimpleName());
        List<Value> arguments = new ArrayList<>();
        for (RecordComponent component : components) {
            Node argument = given.get(component);
            if (argument == null) {
                throw node.error(node.key() + " needs a value for " + component.getName() + ", since "
                        + type.getSimpleName() + " is a record.");
            }
            arguments.add(read(argument, component.getGenericType()));
        }
        Constructor<?> constructor = checked(node, () -> canonicalConstructor(type));
        Supplier<Object[]> made = () -> arguments.stream().map(Value::make).toArray();
        Object[] fixed = arguments.stream().allMatch(Value.Fixed.class::isInstance) ? made.get() : null;
        Value value = () -> {
            try {
                return constructor.newInstance(fixed != null ? fixed : made.get());
            } catch (ReflectiveOperationException e) {
                throw node.error(type.getSimpleName() + " refuses these values: "
                        + Objects.requireNonNullElse(e.getCause(), e).getMessage());
            }
        };
        value.make();
        return value;
    }

    private static Constructor<?> canonicalConstructor(Class<?> record) {
        try {
            Constructor<?> constructor = record.getDeclaredConstructor(Stream.of(record.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(record.getSimpleName() + " has no canonical constructor.", e);
        }
    }

    /** What makes an empty container for a field. For an interface it is one that keeps the order of the file. */
    @SuppressWarnings({"unchecked", "rawtypes"})
    private static Supplier<Object> emptyOf(Class<?> type, Type element, Node node) {
        if (type == EnumSet.class) {
            return () -> EnumSet.noneOf((Class) element);
        } else if (type == EnumMap.class) {
            return () -> new EnumMap((Class) element);
        }
        for (Supplier<Object> empty : List.<Supplier<Object>>of(
                ArrayList::new,
                LinkedHashSet::new,
                LinkedHashMap::new,
                ArrayDeque::new,
                IntArrayList::new,
                TreeSet::new,
                TreeMap::new)) {
            if (type.isInstance(empty.get())) {
                return empty;
            }
        }
        return () -> checked(node, () -> Reflection.instantiate(type));
    }

    /** A type argument of a container. One of fastutil's has none, and its {@code add} says what it takes. */
    private static Type argument(Type declared, int index, Node node) {
        Class<?> type = classOf(declared, node);
        boolean isMap = Map.class.isAssignableFrom(type);
        if (declared instanceof ParameterizedType generic
                && generic.getActualTypeArguments().length == (isMap ? 2 : 1)) {
            return generic.getActualTypeArguments()[index];
        }
        return Stream.of(type.getMethods())
                .filter(method -> !isMap && method.getName().equals("add") && method.getParameterCount() == 1)
                .map(method -> method.getParameterTypes()[0])
                .filter(Class::isPrimitive)
                .findAny()
                .orElseThrow(() -> unreadable(declared, node));
    }

    private static Class<?> classOf(Type type, Node node) {
        if ((type instanceof ParameterizedType generic ? generic.getRawType() : type) instanceof Class<?> plain) {
            return plain;
        }
        throw unreadable(type, node);
    }

    private static PrefabException unreadable(Type type, Node node) {
        return node.error("a file cannot give " + node.key() + ", since " + type.getTypeName()
                + " does not say what it holds. Declare a type such as List<String>.");
    }

    /** Gives a place in the file to what the game's classes throw as they are tried out. */
    private static <T> T checked(Node node, Supplier<T> attempt) {
        try {
            return attempt.get();
        } catch (PrefabException e) {
            throw e;
        } catch (RuntimeException e) {
            PrefabException error = node.error("a file cannot give " + node.key() + ". "
                    + Objects.requireNonNullElse(e.getMessage(), e.toString()));
            error.initCause(e);
            throw error;
        }
    }
}
