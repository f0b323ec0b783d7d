package quiver.prefabs;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.random.RandomStream;
import quiver.world.Prefab;

/**
 * One version of a spawn table or of a prefab's contents. What is certain draws no random number.
 *
 * @param picksOne whether a roll takes one entry by weight, or each by its chance
 * @param mostEntities that a roll can come to, with their contents
 * @param nesting how many lists deep a roll can go
 * @param usesDepth whether it or a table that it rolls depends on the depth
 */
record SpawnList(boolean picksOne, List<Entry> entries, int mostEntities, int nesting, boolean usesDepth) {
    static final SpawnList EMPTY = new SpawnList(false, List.of(), 0, 0, false);

    /**
     * It has a prefab, a table, or neither for "nothing".
     *
     * @param odds its weight, or its chance
     */
    record Entry(@Nullable Prefab prefab, @Nullable SpawnList table, Count count, Odds odds) {
        void spawn(RandomStream random, int depth, Consumer<Prefab> each) {
            for (int left = count.roll(random); left > 0; left--) {
                if (prefab != null) {
                    each.accept(prefab);
                } else if (table != null) {
                    table.roll(random, depth, each);
                }
            }
        }
    }

    void roll(RandomStream random, int depth, Consumer<Prefab> each) {
        if (picksOne) {
            Entry picked = pick(random, depth);
            if (picked != null) {
                picked.spawn(random, depth, each);
            }
            return;
        }
        for (int i = 0; i < entries.size(); i++) {
            double chance = entries.get(i).odds.at(depth);
            if (chance == 1 || (chance > 0 && random.chance(chance))) {
                entries.get(i).spawn(random, depth, each);
            }
        }
    }

    private @Nullable Entry pick(RandomStream random, int depth) {
        double total = 0;
        for (int i = 0; i < entries.size(); i++) {
            total += entries.get(i).odds.at(depth);
        }
        double left = total == 0 ? 0 : random.nextDouble() * total;
        Entry picked = null;
        // If rounding leaves a remainder, the last possible entry gets it.
        for (int i = 0; i < entries.size() && left >= 0; i++) {
            double weight = entries.get(i).odds.at(depth);
            picked = weight > 0 ? entries.get(i) : picked;
            left -= weight;
        }
        return picked;
    }
}
