package quiver.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import quiver.render.Canvas;
import quiver.render.Console;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.display.Display;
import quiver.testing.Jvm;
import quiver.testing.VirtualDesktop;

/** Types and clicks in a real window. */
class TypingTest {
    private static final int HIGHLIGHT = 0xFF0000FF;

    /** Asks for a name, and then has the player choose it from a menu whose second item is at 120,70. */
    static final class Naming {
        public static void main(String[] args) {
            try (Display display = Display.window("Naming", 240, 120)) {
                Canvas canvas = new Canvas(display, Atlas.builder().build(), 8);
                Console console = new Console(1, 1);
                Menu menu = new Menu();
                menu.setColours(Colours.WHITE, Colours.BLACK, HIGHLIGHT);
                TextField field = new TextField()
                        .open(
                                "Name",
                                9,
                                name -> menu.open("")
                                        .add("Nobody", () -> {})
                                        .add(
                                                name,
                                                () -> System.out.println(
                                                        name.chars().boxed().toList())));
                while (field.update(display.input()) || menu.update(display.input())) {
                    canvas.fit(console, 2);
                    field.draw(console);
                    menu.draw(console);
                    canvas.draw(console, 0, 0, 2);
                    canvas.present();
                    display.poll();
                }
            }
        }
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aNameIsTypedCorrectedAndClickedOn(@TempDir Path folder) throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(folder, 240, 120)) {
            Process game = desktop.start(Jvm.of(Naming.class));
            desktop.await("the field", () -> desktop.pixel(120, 59) != Colours.BLACK);
            // The plus-minus sign is beyond ASCII and yet on Xvfb's keyboard, so xdotool need not remap a key.
            desktop.xdotool("mousemove 5 5 key Z o x BackSpace plusminus Return");
            desktop.await("the menu", () -> desktop.pixel(120, 59) == HIGHLIGHT);
            desktop.xdotool("mousemove 120 70 click 1");
            assertThat(Jvm.outputOf(game)).contains("[90, 111, 177]");
        }
    }
}
