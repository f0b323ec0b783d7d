package colony;

import java.nio.file.Path;
import quiver.render.display.Display;
import quiver.render.scene.MouseCamera;
import quiver.render.scene.Scene;
import quiver.world.QuiverWorld;

/** Opens the colony in a window. */
public final class Play {
    private Play() {}

    public static void main(String[] args) {
        Scene scene = new Scene(Display.window("Colony", 960, 540), Sprite.SIZE);
        build(scene, Path.of("colony.sav"));
        scene.play();
    }

    /** Systems run, and draw, in the order they are added. */
    static QuiverWorld build(Scene scene, Path saveFile) {
        return QuiverWorld.builder()
                .with(new Controls(saveFile))
                .with(new Colony(/* seed= */ 1, /* side= */ 96, /* haulers= */ 6, /* bunks= */ 48))
                .with(new MouseCamera())
                .with(scene)
                .with(new Picture(scene))
                .onBuilt(world -> scene.lookAt(world.getSystem(Camp.class).home()))
                .build();
    }
}
