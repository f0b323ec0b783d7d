package colony;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import quiver.render.Canvas;
import quiver.render.display.Input;
import quiver.render.display.Key;
import quiver.state.SaveException;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.QuiverSystem;

/** The player's orders: a click plants the flag, F5 saves and F9 loads. */
@SuppressWarnings("NullAway.Init")
final class Controls extends QuiverSystem {
    private final Path saveFile;
    private String notice = "Click to plant a flag. F5 saves, F9 loads.";

    private Canvas canvas;
    private Input input;
    private Terrain terrain;
    private Camp camp;

    Controls(Path saveFile) {
        this.saveFile = saveFile;
    }

    @Override
    protected void processSystem() {
        int tile = canvas.camera().pick(input.mouseX(), input.mouseY(), terrain);
        if (input.wasPressed(Key.MOUSE_LEFT) && tile != Tile.NONE) {
            camp.plantFlag(tile);
        }
        if (input.wasPressed(Key.F5)) {
            world.afterFrame(this::save);
        }
        if (input.wasPressed(Key.F9)) {
            world.afterFrame(this::load);
        }
    }

    String notice() {
        return notice;
    }

    private void save() {
        try {
            world.save(saveFile);
            notice = "Saved.";
        } catch (IOException e) {
            notice = "Not saved: " + e.getMessage();
        }
    }

    private void load() {
        try {
            world.load(saveFile);
            notice = "Loaded.";
        } catch (NoSuchFileException e) {
            notice = "There is no saved game yet.";
        } catch (IOException | SaveException e) {
            notice = "Not loaded: " + e.getMessage();
        }
    }
}
