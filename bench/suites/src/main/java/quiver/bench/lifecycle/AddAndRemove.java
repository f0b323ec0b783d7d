package quiver.bench.lifecycle;

import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;
import quiver.bench.movers.Extra;
import quiver.bench.movers.MoverFrames;
import quiver.bench.movers.Movers;

/** A frame that gives some entities one more part, and a frame that takes it away. */
@SuppressWarnings("NullAway.Init")
public abstract class AddAndRemove extends MoverFrames {
    @Param({"100000"})
    public int entities;

    @Param({"1%", "100%"})
    public String changed = "";

    private Extra extra;
    private int[] slots;
    private int count;
    private int next;

    abstract Extra extraOf(Movers population);

    @Override
    protected Movers populate(String contender) {
        Movers population = Movers.of(contender, entities, false);
        extra = extraOf(population);
        count = Movers.countOf(changed, entities);
        // A game that changes every entity does so in a loop over them.
        slots = count == entities ? IntStream.range(0, entities).toArray() : population.shuffledSlots();
        return population;
    }

    @Override
    protected void frame() {
        int from = next + count <= entities ? next : 0;
        next = from + count;
        for (int i = from; i < next; i++) {
            extra.add(slots[i]);
        }
        movers.frame();
        for (int i = from; i < next; i++) {
            extra.remove(slots[i]);
        }
        movers.frame();
    }
}
