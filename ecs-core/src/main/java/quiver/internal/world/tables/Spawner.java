package quiver.internal.world.tables;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.EntityIds;
import quiver.internal.storage.Storage;
import quiver.internal.world.artemis.Artemis;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Turns prefabs into entities of one world. */
public final class Spawner {
    private final QuiverWorld world;
    private final EntityIds ids;
    private final Artemis artemis;
    private final Storage storage;
    private final Function<Prefab, Recipe> bind;
    private final Map<Prefab, Recipe> recipes = new WeakHashMap<>();
    private @Nullable Prefab lastPrefab;
    private @Nullable Recipe lastRecipe;

    public Spawner(QuiverWorld world, EntityIds ids, Artemis artemis, Storage storage, Function<Prefab, Recipe> bind) {
        this.world = world;
        this.ids = ids;
        this.artemis = artemis;
        this.storage = storage;
        this.bind = bind;
    }

    public int spawn(Prefab prefab) {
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
    public void spawn(Prefab prefab, int[] entities, int count) {
        Recipe recipe = recipeOf(prefab);
        int created = 0;
        try {
            if (recipe.archetype == null && !artemis.seesAll()) {
                ids.spawn(entities, count);
                artemis.entities.makeRoomBelow(ids.free.inUse());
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
    public void forgetRecipes() {
        recipes.clear();
        lastPrefab = null;
    }

    Recipe recipeOf(Prefab prefab) {
        Prefab current = prefab.current();
        Recipe recipe = lastRecipe;
        return current == lastPrefab && recipe != null ? recipe : lookUp(current);
    }

    private Recipe lookUp(Prefab prefab) {
        Recipe recipe = recipes.get(prefab);
        if (recipe == null) {
            recipe = bind.apply(prefab);
            recipes.put(prefab, recipe);
        }
        lastPrefab = prefab;
        lastRecipe = recipe;
        return recipe;
    }

    private int create(Recipe recipe) {
        return recipe.archetype != null ? world.create(recipe.archetype) : artemis.spawnBare();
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
