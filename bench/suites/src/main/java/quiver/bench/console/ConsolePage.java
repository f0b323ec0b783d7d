package quiver.bench.console;

import quiver.render.Canvas;
import quiver.render.Console;
import quiver.render.display.Display;

/** Quiver's console. */
final class ConsolePage extends Page {
    private final Console console = new Console(COLUMNS, ROWS);
    private final Canvas canvas;

    ConsolePage(Display display) {
        super(display);
        canvas = new Canvas(display, atlas, 1);
    }

    @Override
    public void submit() {
        int cell = start;
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < COLUMNS; x++, cell++) {
                console.put(x, y, characters[cell], foregrounds[cell], backgrounds[cell]);
            }
        }
        canvas.draw(console, 0, 0, SIZE);
        canvas.flush();
    }

    @Override
    public void finish() {
        canvas.present();
    }
}
