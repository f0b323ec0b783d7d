package quiver.bench.console;

/** The time until the last cell of a frame is drawn. */
public class Finish extends Printing {
    @Override
    protected boolean timesFinishing() {
        return true;
    }
}
