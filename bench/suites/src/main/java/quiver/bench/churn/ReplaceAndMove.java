package quiver.bench.churn;

import org.openjdk.jmh.annotations.Param;
import quiver.bench.movers.MoverFrames;
import quiver.bench.movers.Movers;

/** A frame that replaces one entity, or one in a hundred, and then moves them all. */
public class ReplaceAndMove extends MoverFrames {
    @Param({"100000", "1000000"})
    public int entities;

    @Param({"1", "1%"})
    public String replaced = "";

    @Override
    protected Movers populate(String contender) {
        replacedPerFrame = Movers.countOf(replaced, entities);
        return Movers.of(contender, entities, true);
    }
}
