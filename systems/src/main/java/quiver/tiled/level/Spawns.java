package quiver.tiled.level;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.index.Large;
import quiver.index.TileIndex;
import quiver.tiled.MapObject;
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
 * <p>Letter case, spaces, hyphens and underscores in a class make no difference. Looking one up allocates.
 */
public final class Spawns {
    public static final Spawns NONE = new Spawns(Map.of());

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

    private Spawns(Map<String, Recipe> recipes) {
        this.recipes = Map.copyOf(recipes);
    }

    /** With one more class, whose entities have this {@linkplain quiver.index.Kinds kind} in the tile index. */
    public Spawns with(String type, Prefab prefab, long kind) {
        return with(type, prefab, kind, (entity, object) -> {});
    }

    public Spawns with(String type, Prefab prefab, long kind, Initialiser initialiser) {
        Map<String, Recipe> more = new HashMap<>(recipes);
        more.put(Vocabulary.plain(type), new Recipe(prefab, kind, initialiser));
        return new Spawns(more);
    }

    /** Whether an object becomes an entity. */
    public boolean includes(MapObject object) {
        return recipeFor(object) != null;
    }

    int spawn(List<PlacedObject> objects, QuiverWorld world) {
        TileIndex tiles = world.service(TileIndex.class);
        List<PlacedObject> chosen =
                objects.stream().filter(placed -> includes(placed.object())).toList();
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
        } catch (RuntimeException e) {
            spawned.forEach((int entity) -> world.delete(entity));
            throw e;
        }
        return spawned.size();
    }

    private @Nullable Recipe recipeFor(MapObject object) {
        return recipes.get(Vocabulary.plain(object.type()));
    }
}
