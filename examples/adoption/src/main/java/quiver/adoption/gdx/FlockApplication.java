package quiver.adoption.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import quiver.world.QuiverWorld;

/** Runs a world from libGDX's life cycle. It saves on pausing, since a paused application may never be resumed. */
@SuppressWarnings("NullAway.Init")
class FlockApplication extends ApplicationAdapter {
    private final Path saveFile;
    private QuiverWorld world;
    private boolean paused;

    FlockApplication(Path saveFile) {
        this.saveFile = saveFile;
    }

    @Override
    public void create() {
        world = Flock.builder().with(new Minimap()).build();
        if (Files.exists(saveFile)) {
            try {
                world.load(saveFile);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void render() {
        if (paused) {
            world.redraw();
        } else {
            world.advance(Gdx.graphics.getDeltaTime());
        }
    }

    @Override
    public void pause() {
        paused = true;
        try {
            world.save(saveFile);
        } catch (IOException e) {
            Gdx.app.error("flock", "The game was not saved.", e);
        }
    }

    @Override
    public void resume() {
        paused = false;
    }

    @Override
    public void dispose() {
        world.dispose();
    }

    QuiverWorld world() {
        return world;
    }
}
