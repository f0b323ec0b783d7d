package quiver.world;

import com.artemis.Archetype;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Turns prefabs into entities of one world. */
final class Spawner {
    private final QuiverWorld world;
    private final Map<Prefab, Recipe> recipes = new WeakHashMap<>();
    private final List<Reservation> reservations = new ArrayList<>();
    private Prefab lastPrefab = Prefab.EMPTY;
    private @Nullable Recipe lastRecipe;

    /** A prefab as bound to this world. */
    static final class Recipe {
        private final Archetype archetype;
        private final IntConsumer[] initialisers;

        Recipe(Archetype archetype, IntConsumer[] initialisers) {
            this.archetype = archetype;
            this.initialisers = initialisers;
        }
    }

    private record Reservation(Prefab prefab, int count) {}

    Spawner(QuiverWorld world) {
        this.world = world;
    }

    int spawn(Prefab prefab) {
        Recipe recipe = recipeOf(prefab);
        int entity = world.create(recipe.archetype);
        try {
            for (IntConsumer initialiser : recipe.initialisers) {
                initialiser.accept(entity);
            }
        } catch (RuntimeException e) {
            world.delete(entity);
            throw e;
        }
        return entity;
    }

    // Artemis sizes its pools and change lists by use alone. Earlier reservations are repeated because prefabs share
    // ids and component pools.
    void reserve(Prefab prefab, int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of entities must be zero or more, not " + count + ".");
        }
        Reservation latest = new Reservation(prefab, count);
        LongArrayList handles = new LongArrayList();
        try {
            reservations.forEach(earlier -> spawnAll(earlier, handles));
            spawnAll(latest, handles);
            world.flush();
        } finally {
            handles.forEach((long handle) -> world.delete(world.resolve(handle)));
        }
        world.flush();
        reservations.add(latest);
    }

    private void spawnAll(Reservation reservation, LongArrayList handles) {
        for (int i = 0; i < reservation.count; i++) {
            handles.add(world.handle(spawn(reservation.prefab)));
        }
    }

    private Recipe recipeOf(Prefab prefab) {
        Recipe recipe = prefab == lastPrefab ? lastRecipe : recipes.get(prefab);
        if (recipe == null) {
            recipe = prefab.bind(world);
            recipes.put(prefab, recipe);
        }
        if (recipe != lastRecipe) {
            lastPrefab = prefab;
            lastRecipe = recipe;
        }
        return recipe;
    }
}
