package quiver.tiled.level;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.index.HasKind;
import quiver.index.Large;
import quiver.index.TileIndex;
import quiver.internal.text.Spelling;
import quiver.prefabs.Prefabs;
import quiver.tiled.MapObject;
import quiver.tiled.TiledException;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/**
 * Which prefab each class of object becomes. Immutable, and good for any number of levels.
 *
 * <pre>{@code
 * Spawns spawns = Spawns.NONE
 *         .with("goblin", GOBLIN, Kinds.CREATURE)
 *         .with("chest", CHEST, Kinds.OBJECT, (entity, chest) -> fill(entity, chest.properties().getInt("gold", 0)));
 * }</pre>
 *
 * <p>With {@link #of}, a class can also name a prefab or a spawn table from a file. Letter case, spaces, hyphens and
 * underscores in a class make no difference. Looking one up allocates.
 */
public final class Spawns {
    public static final Spawns NONE = new Spawns(Map.of(), null);

    /** Finishes an entity that has been spawned and placed. */
    @FunctionalInterface
    public interface Initialiser {
        void initialise(int entity, PlacedObject object);
    }

    private record Recipe(Prefab prefab, long kind, Initialiser initialiser) {
        int span() {
            return Large.sizeOf(prefab) - 1;
        }

        int left(PlacedObject placed) {
            return (int) Math.floor(placed.x() - span() / 2.0);
        }

        /** A tile object's y is in its lowest row, and a shape's in its middle. */
        int top(PlacedObject placed) {
            return (int) Math.floor(placed.y() - (placed.object().tile() == null ? span() / 2.0 : span()));
        }
    }

    private final Map<String, Recipe> recipes;

    private final @Nullable Named named;

    private record Named(Prefabs prefabs, Initialiser initialiser, Set<String> ignored) {}

    private Spawns(Map<String, Recipe> recipes, @Nullable Named named) {
        this.recipes = Map.copyOf(recipes);
        this.named = named;
    }

    /**
     * Each object whose class names one of these prefabs or spawn tables becomes that, unless {@link #with} says otherwise.
     * Tables are rolled after all else has been placed, as by {@link Prefabs#spawn(QuiverWorld, List)}. Any other
     * class is taken for a misspelling and refused, unless it marks the start or a kind of ground, or is {@linkplain
     * #ignoring ignored}.
     */
    public static Spawns of(Prefabs prefabs) {
        return of(prefabs, (entity, object) -> {});
    }

    /** The same, with an initialiser for each entity that is put on the map. */
    public static Spawns of(Prefabs prefabs, Initialiser initialiser) {
        return new Spawns(Map.of(), new Named(prefabs, initialiser, Set.of()));
    }

    /** With one more class, whose entities have this {@linkplain quiver.index.Kinds kind} in the tile index. */
    public Spawns with(String type, Prefab prefab, long kind) {
        return with(type, prefab, kind, (entity, object) -> {});
    }

    public Spawns with(String type, Prefab prefab, long kind, Initialiser initialiser) {
        Map<String, Recipe> more = new HashMap<>(recipes);
        more.put(Spelling.plain(type), new Recipe(prefab, kind, initialiser));
        return new Spawns(more, named);
    }

    /** With classes that the game handles itself, such as exits, so that {@link #of} neither spawns nor refuses them. */
    public Spawns ignoring(String... types) {
        if (named == null) {
            return this;
        }
        Set<String> ignored = Stream.concat(
                        named.ignored.stream(), Stream.of(types).map(Spelling::plain))
                .collect(Collectors.toUnmodifiableSet());
        return new Spawns(recipes, new Named(named.prefabs, named.initialiser, ignored));
    }

    /** Whether an object becomes an entity. */
    public boolean includes(MapObject object) {
        String type = Spelling.plain(object.type());
        return recipes.containsKey(type)
                || (named != null && !named.ignored.contains(type) && named.prefabs.has(object.type()));
    }

    /** Refuses the first object whose class means nothing, if classes are names from files. */
    void checkClasses(List<PlacedObject> objects) {
        if (named == null) {
            return;
        }
        for (MapObject object : objects.stream().map(PlacedObject::object).toList()) {
            if (!includes(object) && !named.ignored.contains(Spelling.plain(object.type()))) {
                List<String> known = Stream.of(
                                named.prefabs.names(), named.prefabs.tableNames(), recipes.keySet(), named.ignored)
                        .flatMap(Collection::stream)
                        .sorted()
                        .toList();
                throw object.origin()
                        .error("there is no prefab or spawn table named \"" + object.type() + "\". "
                                + Spelling.advice(object.type(), known)
                                + " If the game handles this class itself, name it in Spawns.ignoring()");
            }
        }
    }

    int spawn(List<PlacedObject> objects, QuiverWorld world) {
        TileIndex tiles = world.service(TileIndex.class);
        Map<Boolean, List<PlacedObject>> byHasRecipe = objects.stream()
                .filter(placed -> includes(placed.object()))
                .collect(Collectors.partitioningBy(placed -> recipeFor(placed.object()) != null));
        List<PlacedObject> chosen = byHasRecipe.getOrDefault(true, List.of());
        for (PlacedObject placed : chosen) {
            Recipe recipe = Objects.requireNonNull(recipeFor(placed.object()));
            int span = recipe.span();
            if (!Tile.isOnMap(recipe.left(placed), recipe.top(placed), tiles.width() - span, tiles.height() - span)) {
                throw placed.object()
                        .origin()
                        .error("this " + placed.object().type() + " stands at " + placed.tileX() + "," + placed.tileY()
                                + (span == 0 ? ", off the " : ", where its size takes it off the ") + tiles.width()
                                + "x" + tiles.height() + " level");
            }
        }
        IntArrayList spawned = new IntArrayList();
        try {
            for (PlacedObject placed : chosen) {
                Recipe recipe = Objects.requireNonNull(recipeFor(placed.object()));
                int entity = tiles.spawn(recipe.prefab, recipe.kind, recipe.left(placed), recipe.top(placed));
                spawned.add(entity);
                recipe.initialiser.initialise(entity, placed);
            }
            for (PlacedObject placed : byHasRecipe.getOrDefault(false, List.of())) {
                rollTable(placed, world, spawned);
            }
        } catch (RuntimeException e) {
            // Off the map they drop no contents.
            spawned.intStream().filter(tiles::isOnMap).forEach(tiles::lift);
            spawned.forEach((int entity) -> world.delete(entity));
            throw e;
        }
        return spawned.size();
    }

    private void rollTable(PlacedObject placed, QuiverWorld world, IntArrayList spawned) {
        Named source = Objects.requireNonNull(named);
        int[] group;
        try {
            group = source.prefabs.spawn(world, placed.object().type(), placed.tileX(), placed.tileY());
        } catch (IllegalArgumentException e) {
            TiledException error = placed.object().origin().error(String.valueOf(e.getMessage()));
            error.initCause(e);
            throw error;
        }
        spawned.addElements(spawned.size(), group);
        for (int entity : group) {
            source.initialiser.initialise(entity, placed);
        }
    }

    /** Null for an object that names a spawn table, or nothing. */
    private @Nullable Recipe recipeFor(MapObject object) {
        String type = object.type();
        Recipe recipe = recipes.get(Spelling.plain(type));
        if (recipe != null || named == null || !named.prefabs.has(type) || named.prefabs.isTable(type)) {
            return recipe;
        }
        Prefab prefab = named.prefabs.get(type);
        long kind = HasKind.kindOf(prefab);
        if (kind == 0) {
            throw object.origin().error("the prefab " + type + " has no kind, so it cannot be on the map");
        }
        return new Recipe(prefab, kind, named.initialiser);
    }
}
