package quiver.hunt.play;

import java.util.stream.IntStream;
import quiver.hunt.Things;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sheet;

/** The game's sprites in an atlas. */
final class Art {
    private static final int WATER_MILLIS = 280;
    private static final int IDLE_MILLIS = 450;

    final int water;
    final int hero;
    final int goblin;
    final int hoodedGoblin;

    private final Sheet sheet;

    /** The builder must be empty, since the rules know the arrow as the first sprite. */
    Art(AtlasBuilder atlas) {
        Image image = Image.resource(Cells.class, Cells.SHEET);
        int columns = image.width() / Cells.SIZE;
        int arrow = atlas.add(image.crop(
                Cells.ARROW % columns * Cells.SIZE, Cells.ARROW / columns * Cells.SIZE, Cells.SIZE, Cells.SIZE));
        if (arrow != Things.ARROW_SPRITE) {
            throw new IllegalArgumentException("Add the game's art to the atlas before any other.");
        }
        sheet = atlas.sheet(image, Cells.SIZE, Cells.SIZE);
        water = animation(atlas, Cells.WATER, Cells.WATER_FRAMES, WATER_MILLIS);
        hero = animation(atlas, Cells.HERO, Cells.FIGURE_FRAMES, IDLE_MILLIS);
        goblin = animation(atlas, Cells.GOBLIN, Cells.FIGURE_FRAMES, IDLE_MILLIS - 60);
        hoodedGoblin = animation(atlas, Cells.HOODED_GOBLIN, Cells.FIGURE_FRAMES, IDLE_MILLIS + 70);
    }

    /** The sprite of one of the {@link Cells}. */
    int of(int cell) {
        return sheet.get(cell);
    }

    private int animation(AtlasBuilder atlas, int firstCell, int frames, int millis) {
        return atlas.animation(
                millis,
                IntStream.range(firstCell, firstCell + frames).map(this::of).toArray());
    }
}
