package crypt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import quiver.levels.Levels;
import quiver.render.display.Display;
import quiver.render.scene.Scene;
import quiver.render.text.MessageLog;

/** One sitting: it resumes the saved game if there is one, and saves when the window closes. */
public final class Play {
    final Hero hero = new Hero();
    final Scene scene;
    final Levels levels;
    private final Path saveFile;

    Play(Display display, Path saveFile, long seed) throws IOException {
        this.saveFile = saveFile;
        scene = new Scene(display, 12);
        levels = Levels.builder()
                .seed(seed)
                .share(hero, new MessageLog())
                .keepAwake(2)
                .build(new Dungeon(scene, hero));
        Picture.setUp(scene, levels, hero);
        if (Files.exists(saveFile)) levels.load(saveFile);
        else levels.enter("1");
    }

    public static void main(String[] args) throws IOException {
        long seed = args.length > 0 ? Long.parseLong(args[0]) : System.nanoTime();
        try (Display display = Display.window("Crypt", 1080, 700)) {
            Play play = new Play(display, Path.of("crypt.sav"), seed);
            play.scene.loop().run();
            play.quit(); // not after a crash, which would replace a good save
        }
    }

    void quit() throws IOException {
        if (hero.fate.isEmpty()) levels.save(saveFile);
        else Files.deleteIfExists(saveFile);
        levels.dispose();
    }
}
