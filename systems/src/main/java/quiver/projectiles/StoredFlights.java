package quiver.projectiles;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** Saves and restores the projectiles in flight. Their lines are in their actions. */
final class StoredFlights {
    private final Flights flights;
    private final Set<ProjectileType> knownTypes = Collections.newSetFromMap(new IdentityHashMap<>());

    StoredFlights(Flights flights) {
        this.flights = flights;
    }

    /** Lets a type that has no name be recognised by its numbers. */
    void know(ProjectileType type) {
        knownTypes.add(type);
    }

    void save(int[] flying, StateWriter out) {
        IdentityHashMap<ProjectileType, Integer> indexes = new IdentityHashMap<>();
        StateWriter types = out.section("types");
        for (int entity : flying) {
            ProjectileType type = flights.type(entity);
            if (indexes.putIfAbsent(type, indexes.size()) == null) {
                types.section(Integer.toString(indexes.size() - 1))
                        .put("name", out.nameOf(type))
                        .putArray("numbers", numbersOf(type));
            }
        }
        if (!out.isForHash()) {
            knownTypes.addAll(indexes.keySet());
        }
        out.putArray("entities", flying)
                .putArray(
                        "type",
                        IntStream.of(flying)
                                .map(entity -> Objects.requireNonNull(indexes.get(flights.type(entity))))
                                .toArray())
                .putArray(
                        "tickets",
                        IntStream.of(flying).mapToLong(flights::ticket).toArray())
                .putArray(
                        "shooters",
                        IntStream.of(flying).mapToLong(flights::shooter).toArray())
                .putArray(
                        "startX",
                        IntStream.of(flying).map(flights::start).map(Tile::x).toArray())
                .putArray(
                        "startY",
                        IntStream.of(flying).map(flights::start).map(Tile::y).toArray())
                .putArray("steps", IntStream.of(flying).map(flights::steps).toArray());
    }

    void load(StateReader in, Terrain terrain) {
        int[] flying = in.getEntities("entities");
        int count = flying.length;
        StateReader stored = in.section("types");
        List<ProjectileType> types = stored.names().stream()
                .map(name -> recognise(stored.section(name)))
                .toList();
        int[] type = in.getInts("type", count, 0, types.size() - 1);
        long[] tickets = in.getArray("tickets", long[].class, count);
        long[] shooters = in.getArray("shooters", long[].class, count);
        int[] x = in.getInts("startX", count, 0, terrain.width() - 1);
        int[] y = in.getInts("startY", count, 0, terrain.height() - 1);
        int[] steps = in.getInts("steps", count, 0, Tile.MAX_SIDE);
        in.then(() -> {
            for (int i = 0; i < count; i++) {
                flights.begin(flying[i], types.get(type[i]), shooters[i], Tile.of(x[i], y[i]));
                flights.setTicket(flying[i], tickets[i]);
                flights.setSteps(flying[i], steps[i]);
            }
        });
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
