package quiver.bench.console;

import java.util.Random;
import java.util.stream.IntStream;
import quiver.bench.pictures.Picture;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.display.Display;

/** 160x50 cells of the built-in font at twice its size. Every cell has new colours and a new character in each frame. */
abstract class Page implements Picture {
    static final int COLUMNS = 160;
    static final int ROWS = 50;
    static final int CELLS = COLUMNS * ROWS;
    static final int SIZE = 2;

    /** The frames take their cells from so many places in one random sequence. */
    private static final int STARTS = 1009;

    final Display display;
    final Atlas atlas = Atlas.builder().build();
    final int[] alphabet =
            IntStream.rangeClosed('!', '♫').filter(atlas.font()::has).toArray();
    final int[] characters;
    final int[] foregrounds;
    final int[] backgrounds;

    /** Where this frame's cells start. */
    int start;

    Page(Display display) {
        this.display = display;
        Random random = new Random(5);
        characters = random.ints(CELLS + STARTS, 0, alphabet.length)
                .map(i -> alphabet[i])
                .toArray();
        foregrounds =
                random.ints(CELLS + STARTS).map(rgb -> rgb | Colours.BLACK).toArray();
        backgrounds =
                random.ints(CELLS + STARTS).map(rgb -> rgb | Colours.BLACK).toArray();
    }

    static Page of(String contender, Display display) {
        return contender.equals("quiver")
                ? new ConsolePage(display)
                : new GdxPage(display, contender.equals("gdxBitmapFont"));
    }

    @Override
    public final void advance() {
        start = (start + 1) % STARTS;
    }
}
