package quiver.bench.console;

/** The time that the game's thread spends on setting every cell and handing the console to OpenGL. */
public class Submit extends Printing {
    @Override
    protected boolean timesFinishing() {
        return false;
    }
}
