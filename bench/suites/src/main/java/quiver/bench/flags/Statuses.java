package quiver.bench.flags;

import com.artemis.utils.IntBag;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.bench.Dice;
import quiver.world.Flag;
import quiver.world.FlagFilter;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Entities with twenty statuses each. Artemis has too few combinations of components to take part. */
abstract class Statuses {
    static final int KINDS = 20;
    static final int BURNING = 0;
    static final int WET = 1;

    final IntBag found;
    final int size;
    private long dice;

    Statuses(int size) {
        this.size = size;
        found = new IntBag(size);
    }

    static Statuses of(String contender, int size) {
        return contender.equals("bare") ? new Masks(size) : new Flagged(size);
    }

    /** Flips a random status of a random entity, this many times. */
    final void flip(int count) {
        for (int i = 0; i < count; i++) {
            dice = Dice.roll(dice);
            int entity = Dice.below(dice, size);
            dice = Dice.roll(dice);
            flip(entity, Dice.below(dice, KINDS));
        }
    }

    abstract void flip(int entity, int status);

    /** Those that are burning and not wet, in id order. */
    abstract IntBag ablaze();

    private static final class Flagged extends Statuses {
        private final Flag[] flags;
        private final FlagFilter ablaze;

        Flagged(int size) {
            super(size);
            String[] names = IntStream.range(0, KINDS)
                    .mapToObj(status -> "status " + status)
                    .toArray(String[]::new);
            QuiverWorld world =
                    QuiverWorld.builder().capacity(size).flags(names).build();
            world.spawn(Prefab.EMPTY, new int[size], size);
            flags = Stream.of(names).map(world::flag).toArray(Flag[]::new);
            ablaze = flags[BURNING].and(flags[WET].negate());
        }

        @Override
        void flip(int entity, int status) {
            flags[status].set(entity, !flags[status].has(entity));
        }

        @Override
        IntBag ablaze() {
            return ablaze.entities(found);
        }
    }

    /** A number for each entity, with a bit for each status, as a game would keep them in a column. */
    private static final class Masks extends Statuses {
        private final int[] masks;

        Masks(int size) {
            super(size);
            masks = new int[size];
        }

        @Override
        void flip(int entity, int status) {
            masks[entity] ^= 1 << status;
        }

        @Override
        IntBag ablaze() {
            found.setSize(0);
            for (int entity = 0; entity < size; entity++) {
                if ((masks[entity] & (1 << BURNING | 1 << WET)) == 1 << BURNING) {
                    found.add(entity);
                }
            }
            return found;
        }
    }
}
