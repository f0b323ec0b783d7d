package quiver.bench.console;

import org.openjdk.jmh.annotations.Benchmark;
import quiver.bench.pictures.Frames;
import quiver.bench.pictures.Picture;
import quiver.render.display.Display;

/** The contenders. */
public abstract class Printing extends Frames {
    @Override
    protected Picture picture(String contender, Display display) {
        return Page.of(contender, display);
    }

    @Benchmark
    public void quiver() {
        frame();
    }

    @Benchmark
    public void gdxBitmapFont() {
        frame();
    }

    @Benchmark
    public void gdxGlyphRegions() {
        frame();
    }
}
