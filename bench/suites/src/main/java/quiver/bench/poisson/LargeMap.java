package quiver.bench.poisson;

import org.openjdk.jmh.annotations.Param;

/** 1024x1024 tiles. */
public class LargeMap extends Sampling {
    @Param({"3", "8", "24"})
    public int radius;

    public LargeMap() {
        super(1024);
    }

    @Override
    int radius() {
        return radius;
    }
}
