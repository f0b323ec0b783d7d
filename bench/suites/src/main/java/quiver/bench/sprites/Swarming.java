package quiver.bench.sprites;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import quiver.bench.pictures.Frames;
import quiver.bench.pictures.Picture;
import quiver.render.display.Display;

/** The contenders. */
public abstract class Swarming extends Frames {
    @Param({"1000", "50000"})
    public int sprites;

    @Override
    protected Picture picture(String contender, Display display) {
        return Swarm.of(contender, display, sprites);
    }

    @Benchmark
    public void quiver() {
        frame();
    }

    @Benchmark
    public void gdxSpriteBatch() {
        frame();
    }
}
