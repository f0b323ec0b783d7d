package quiver.projectiles;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.StoredColumns;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.Handle;

/** Saves and restores the projectiles in flight. Their lines are in their actions. */
final class StoredFlights {
    private final Flights flights;
    private final Terrain terrain;
    private final Set<ProjectileType> knownTypes = Collections.newSetFromMap(new IdentityHashMap<>());

    StoredFlights(Flights flights, Terrain terrain) {
        this.flights = flights;
        this.terrain = terrain;
    }

    /** Lets a type that has no name be recognised by its numbers. */
    void know(ProjectileType type) {
        knownTypes.add(type);
    }

    void save(StateWriter out) {
        int[] flying = flights.table.entities();
        Set<ProjectileType> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<ProjectileType> types =
                IntStream.of(flying).mapToObj(flights::type).filter(seen::add).toList();
        StateWriter stored = out.section("types");
        for (int i = 0; i < types.size(); i++) {
            stored.section(Integer.toString(i))
                    .put("name", out.nameOf(types.get(i)))
                    .putArray("numbers", numbersOf(types.get(i)));
        }
        if (!out.isForHash()) {
            knownTypes.addAll(types);
        }
        columns(types).save(flying, out);
    }

    void load(StateReader in) {
        StateReader stored = in.section("types");
        List<ProjectileType> types = stored.names().stream()
                .map(name -> recognise(stored.section(name)))
                .toList();
        in.then(columns(types).read(in)::restore);
    }

    /** A flight's type is stored as its place in this list. */
    private StoredColumns columns(List<ProjectileType> types) {
        IdentityHashMap<ProjectileType, Integer> indexes = new IdentityHashMap<>();
        IntStream.range(0, types.size()).forEach(i -> indexes.put(types.get(i), i));
        RecordColumn type = new RecordColumn(
                        "type", int.class, entity -> Objects.requireNonNull(indexes.get(flights.type(entity))))
                .within(0, types.size() - 1)
                .restoredBy((entity, index) -> flights.begin(entity, types.get((int) index), Handle.NONE, 0));
        RecordColumn x = new RecordColumn("startX", int.class, entity -> Tile.x(flights.start(entity)))
                .within(0, terrain.width() - 1)
                .restoredBy((entity, value) -> flights.setProgress(entity, Tile.of((int) value, 0), 0));
        RecordColumn y = new RecordColumn("startY", int.class, entity -> Tile.y(flights.start(entity)))
                .within(0, terrain.height() - 1)
                .restoredBy((entity, value) ->
                        flights.setProgress(entity, Tile.of(Tile.x(flights.start(entity)), (int) value), 0));
        RecordColumn steps = new RecordColumn("steps", int.class, flights::steps)
                .within(0, Tile.MAX_SIDE)
                .restoredBy((entity, value) -> flights.setProgress(entity, flights.start(entity), (int) value));
        return new StoredColumns()
                .with("type", type)
                .with("tickets", new RecordColumn("ticket", long.class, flights::ticket).restoredBy(flights::setTicket))
                .with(
                        "shooters",
                        new RecordColumn("shooter", long.class, flights::shooter).restoredBy(flights::setShooter))
                .with("startX", x)
                .with("startY", y)
                .with("steps", steps);
    }

    /** A landing names its type, and games compare that with their own, so a copy would not do. */
    private ProjectileType recognise(StateReader in) {
        ProjectileType named = in.constant(in.getText("name"), ProjectileType.class);
        if (named != null) {
            in.ignoreRest();
            return named;
        }
        double[] numbers = in.getArray("numbers", double[].class, in.length("numbers"));
        List<ProjectileType> alike = Stream.concat(knownTypes.stream(), in.constants(ProjectileType.class).stream())
                .filter(type -> Arrays.equals(numbersOf(type), numbers))
                .distinct()
                .toList();
        in.require(
                alike.size() == 1,
                "name",
                "is not that of a projectile type of this world, and " + alike.size()
                        + " have its numbers. Name each type by WorldBuilder.register()");
        return alike.get(0);
    }

    private static double[] numbersOf(ProjectileType type) {
        return new double[] {
            type.sprite(),
            type.millisPerTile(),
            type.range(),
            type.overshoot(),
            type.floorBreakChance(),
            type.impactBreakChance(),
            Long.numberOfTrailingZeros(type.itemKind())
        };
    }
}
