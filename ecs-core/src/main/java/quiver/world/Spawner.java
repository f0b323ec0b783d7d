package quiver.world;

import com.artemis.Archetype;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.Bits;
import quiver.internal.storage.RowStore;
import quiver.internal.storage.Storage;

/** Turns prefabs into entities of one world. */
final class Spawner {
    private final QuiverWorld world;
    private final Storage storage;
    private final Map<Prefab, Recipe> recipes = new WeakHashMap<>();
    private @Nullable Prefab lastPrefab;
    private @Nullable Recipe lastRecipe;

    /** A prefab as bound to this world. It has no archetype if Artemis need not hear of its entities. */
    static final class Recipe {
        final @Nullable Archetype archetype;
        final RowStore[] tables;
        final Bits bits;
        final IntConsumer[] initialisers;

        Recipe(@Nullable Archetype archetype, RowStore[] tables, IntConsumer[] initialisers) {
            this.archetype = archetype;
            this.tables = tables;
            this.initialisers = initialisers;
            bits = Stream.of(tables).map(table -> table.bit).reduce(Bits.NONE, Bits::or);
        }
    }

    Spawner(QuiverWorld world, Storage storage) {
        this.world = world;
        this.storage = storage;
    }

    int spawn(Prefab prefab) {
        Recipe recipe = recipeOf(prefab);
        int entity = create(recipe);
        if (recipe.tables.length > 0) {
            storage.spawn(entity, recipe.bits, recipe.tables);
        }
        if (recipe.initialisers.length > 0) {
            initialise(recipe, entity);
        }
        return entity;
    }

    /** If anything fails, all are despawned again. */
    void spawn(Prefab prefab, int[] entities, int count) {
        Recipe recipe = recipeOf(prefab);
        int created = 0;
        try {
            if (recipe.archetype == null && !world.artemisSeesAll) {
                world.ids.spawn(entities, count);
                world.entities.makeRoomBelow(world.ids.free.inUse());
                created = count;
            }
            for (; created < count; created++) {
                entities[created] = create(recipe);
            }
            if (recipe.tables.length > 0) {
                storage.spawn(entities, count, recipe.bits, recipe.tables);
            }
            for (int i = 0; recipe.initialisers.length > 0 && i < count; i++) {
                if (world.isAlive(entities[i])) {
                    initialise(recipe, entities[i]);
                }
            }
        } catch (Throwable e) {
            world.delete(entities, created);
            throw e;
        }
    }

    /** Call when what a prefab comes to has changed. */
    void forgetRecipes() {
        recipes.clear();
        lastPrefab = null;
    }

    Recipe recipeOf(Prefab prefab) {
        Recipe recipe = lastRecipe;
        return prefab == lastPrefab && recipe != null ? recipe : lookUp(prefab);
    }

    private Recipe lookUp(Prefab prefab) {
        Recipe recipe = recipes.get(prefab);
        if (recipe == null) {
            recipe = prefab.bind(world);
            recipes.put(prefab, recipe);
        }
        lastPrefab = prefab;
        lastRecipe = recipe;
        return recipe;
    }

    private int create(Recipe recipe) {
        return recipe.archetype != null ? world.create(recipe.archetype) : world.createUnknownToArtemis();
    }

    private void initialise(Recipe recipe, int entity) {
        try {
            for (IntConsumer initialiser : recipe.initialisers) {
                initialiser.accept(entity);
            }
        } catch (Throwable e) {
            world.delete(entity);
            throw e;
        }
    }
}
