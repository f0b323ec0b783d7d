package quiver.prefabs;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import quiver.index.HasKind;
import quiver.index.Large;
import quiver.internal.world.schema.Schemas;
import quiver.schema.ColumnSchema;
import quiver.schema.ColumnValue;
import quiver.schema.Holds;
import quiver.schema.SystemMarker;
import quiver.schema.TableSchema;
import quiver.sight.FieldOfView;
import quiver.sight.Sighted;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Makes an edition's definitions into prefabs, checked against the tables and flags of a world. */
final class Assembler {
    private static final int MAX_RGB = 0xFFFFFF;

    private final Edition edition;
    private final Vocabulary vocabulary;
    private final Offer offer;
    private final Needs needs = new Needs();
    private final ValueReader values;
    private final Map<Registry.Slot, Prefab> assembled = new HashMap<>();

    private Assembler(Edition edition, Vocabulary vocabulary, QuiverWorld world) {
        this.edition = edition;
        this.vocabulary = vocabulary;
        offer = new Offer(world, vocabulary);
        values = new ValueReader(edition, vocabulary.constants());
    }

    /** Puts the edition's prefabs in place of the earlier ones, or throws and changes nothing. */
    static Needs publish(Edition edition, Vocabulary vocabulary, QuiverWorld world) {
        Assembler assembler = new Assembler(edition, vocabulary, world);
        edition.definitions.things().forEach(assembler::assemble);
        assembler.assembled.forEach((slot, prefab) -> slot.latest = prefab);
        return assembler.needs;
    }

    /** Gives a first version to each prefab that this world can hold, and to each other one the reason that it has none. */
    static void publishWhatFits(Edition edition, Vocabulary vocabulary, QuiverWorld world) {
        Assembler assembler = new Assembler(edition, vocabulary, world);
        for (Definition definition : edition.definitions.things()) {
            Registry.Slot slot = edition.registry.prefabs().find(definition.section.key());
            if (slot != null && slot.latest == null) {
                try {
                    assembler.assemble(definition);
                    slot.latest = assembler.assembled.get(slot);
                } catch (PrefabException e) {
                    slot.refusal = e.getMessage();
                }
            }
        }
    }

    private void assemble(Definition definition) {
        Prefab prefab = definition.base;
        List<ColumnValue> cells = new ArrayList<>();
        for (Node part : definition.parts.values()) {
            Class<?> type = vocabulary.types().find(part.key());
            if (type != null && Component.class.isAssignableFrom(type)) {
                prefab = part.is(false) ? prefab : withComponent(prefab, type.asSubclass(Component.class), part);
            } else {
                TableSchema table = offer.table(part);
                needs.tables.putIfAbsent(table.name(), part);
                if (!part.is(false)) {
                    cells.addAll(cellsOf(table, part));
                    prefab = isOfSystem(table.marker()) ? prefab : prefab.with(table.marker());
                }
            }
        }
        // The listeners of systems then find the game's values in place, and each system finds a kind and a size.
        cells.sort(Comparator.comparing((ColumnValue cell) -> isOfSystem(cell.marker()))
                .thenComparing(cell -> cell.marker() != HasKind.class && cell.marker() != Large.class));
        for (ColumnValue cell : cells) {
            prefab = prefab.with(cell);
        }
        for (Node flag : definition.flags.values()) {
            String name = offer.flag(flag);
            needs.flags.putIfAbsent(name, flag);
            prefab = Definition.takesAway(flag) ? prefab : prefab.withFlag(name);
        }
        prefab = withContents(prefab, definition);
        if (!Definition.isAbstract(definition.section)) {
            assembled.put(edition.registry.slot(definition.section.key()), prefab);
        }
    }

    private <C extends Component> Prefab withComponent(Prefab prefab, Class<C> type, Node part) {
        return membersOf(part).members().isEmpty() ? prefab.with(type) : prefab.with(type, values.fields(part, type));
    }

    private Prefab withContents(Prefab prefab, Definition definition) {
        SpawnList contents = edition.contentsOf(definition);
        Node place = definition.contents;
        if (place == null || contents.entries().isEmpty()) {
            return prefab;
        }
        if (contents.usesDepth() && vocabulary.depthOf() == null) {
            throw place.error(
                    "these contents depend on the depth. Say how deep a world is with PrefabsBuilder.depth().");
        }
        offer.checkContainment(place);
        needs.contents = place;
        return Contents.addTo(prefab, contents, vocabulary);
    }

    /** In the order of the table's columns, so that the order of keys in a file decides nothing. */
    private List<ColumnValue> cellsOf(TableSchema table, Node part) {
        List<ColumnSchema> columns =
                table.columns().stream().filter(Assembler::canBeGiven).toList();
        Names<ColumnSchema> names = Names.of(columns, ColumnSchema::name);
        if (isOfSystem(table.marker()) && columns.isEmpty()) {
            throw part.error("a prefab cannot give a row in " + table.name() + ", which only its system adds.");
        }
        Map<ColumnSchema, Node> given = names.match(membersOf(part), "column of " + table.name());
        if (isOfSystem(table.marker()) && given.isEmpty()) {
            throw part.error(
                    table.name() + " needs a value for at least one of " + String.join(", ", names.names()) + ".");
        }
        return columns.stream()
                .filter(given::containsKey)
                .map(column -> new ColumnValue(
                        table.marker(), column.name(), cell(table, column, Objects.requireNonNull(given.get(column)))))
                .toList();
    }

    private Number cell(TableSchema table, ColumnSchema column, Node node) {
        Number value;
        if (table.marker() == HasKind.class) {
            value = vocabulary.kinds().get(node, "kind");
        } else if (table.marker() == Sighted.class && node.value().equals("unlimited")) {
            value = FieldOfView.UNLIMITED;
        } else {
            // A system may keep a truth, or a colour without alpha, in an int.
            long max = Schemas.maxOf(column);
            value = values.scalars.number(
                    node, max == 1 && node.value() instanceof Boolean ? boolean.class : column.type());
            value = max == MAX_RGB && Scalars.isOpaqueColour(node) ? (Number) (value.intValue() & MAX_RGB) : value;
        }
        try {
            Schemas.checkGrant(column, value);
        } catch (IllegalArgumentException e) {
            throw node.error(String.valueOf(e.getMessage()));
        }
        return value;
    }

    /** True stands for a table with no keys. */
    private static Node membersOf(Node part) {
        return part.is(true) ? part.with(part.key(), new Node.Members(List.of())) : part;
    }

    private static boolean canBeGiven(ColumnSchema column) {
        return Schemas.isGrantable(column) && (column.holds() == Holds.NUMBERS || column.holds() == Holds.TILES);
    }

    private static boolean isOfSystem(Class<?> marker) {
        return SystemMarker.class.isAssignableFrom(marker);
    }
}
