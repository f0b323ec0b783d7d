package quiver.prefabs;

import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/**
 * What a game's code lets its files name.
 *
 * @param depthOf null if the game has not said how deep its worlds are
 */
record Vocabulary(
        Names<Class<?>> types,
        Names<Long> kinds,
        Names<Object> constants,
        Names<Prefab> coded,
        @Nullable ToIntFunction<QuiverWorld> depthOf) {
    int depthOf(QuiverWorld world) {
        return depthOf == null ? 0 : depthOf.applyAsInt(world);
    }
}
