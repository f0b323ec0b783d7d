package quiver.bench.terrain;

/** The time until the last pixel of a frame is drawn. */
public class Finish extends Scrolling {
    @Override
    protected boolean timesFinishing() {
        return true;
    }
}
