package quiver.bench.sprites;

/** The time until the last sprite of a frame is drawn. */
public class Finish extends Swarming {
    @Override
    protected boolean timesFinishing() {
        return true;
    }
}
