package quiver.bench.terrain;

import org.openjdk.jmh.annotations.Benchmark;
import quiver.bench.pictures.Frames;
import quiver.bench.pictures.Picture;
import quiver.render.display.Display;

/** The contenders. */
public abstract class Scrolling extends Frames {
    @Override
    protected Picture picture(String contender, Display display) {
        return Scroll.of(contender, display);
    }

    @Benchmark
    public void quiver() {
        frame();
    }

    @Benchmark
    public void gdxPlain() {
        frame();
    }

    @Benchmark
    public void gdxCached() {
        frame();
    }
}
