package quiver.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.render.Console;
import quiver.render.display.Input;
import quiver.render.display.Key;
import quiver.testing.Allocation;

class DialogTest {
    private final Input input = new Input();
    private final Console console = new Console(14, 5);
    private final Menu menu = new Menu();
    private final TextField field = new TextField();
    private final List<String> results = new ArrayList<>();

    @Test
    void aMenuIsChosenFromByLetterArrowsOrMouse() {
        openPack();
        input.type("z");
        play();
        assertThat(menu.isOpen()).isTrue();
        input.type("b");
        play();
        openPack();
        tap(Key.UP, Key.UP, Key.ENTER);
        openPack();
        input.moveMouse(6 * 5, 10 * 3 + 5);
        tap(Key.MOUSE_LEFT);
        assertThat(results).containsExactly("rope", "map", "key");
        assertThat(menu.update(input)).isFalse();
    }

    @Test
    void theMouseSelectsOnlyByMoving() {
        input.moveMouse(30, 35);
        openPack();
        play();
        assertThat(menu.selected()).isZero();
        input.moveMouse(31, 35);
        play();
        assertThat(menu.selected()).isEqualTo(2);
    }

    @Test
    void aLongMenuScrollsAndClipsItsLabels() {
        openPack();
        tap(Key.END, Key.UP);
        assertThat(console).hasToString("""
                ┌ Pack ──────┐
                │ c) key     ▲
                │ d) map     │
                │ e) a very  │
                └────────────┘
                """);
        assertThat(menu.selected()).isEqualTo(3);
    }

    @Test
    void holdingTheKeyThatOpenedAMenuChoosesNothing() {
        input.press(Key.A);
        play();
        openPack();
        input.press(Key.A);
        input.type('a');
        play();
        assertThat(results).isEmpty();
    }

    @Test
    void escapeCancelsAndAnActionMayOpenTheNextMenu() {
        menu.open("").add("pack", this::openPack).onCancel(() -> results.add("forgotten"));
        tap(Key.ENTER);
        assertThat(menu.size()).isEqualTo(5);
        tap(Key.ESCAPE);
        menu.open("Empty").onCancel(() -> results.add("cancelled"));
        tap(Key.DOWN, Key.ESCAPE);
        assertThat(results).containsExactly("cancelled");
    }

    @Test
    void aFieldEditsWholeCharactersInOrder() {
        field.open("Name", 8, results::add);
        input.type("oe\u0308x\u0301😀\n");
        tap(Key.BACKSPACE, Key.LEFT, Key.DELETE, Key.HOME, Key.BACKSPACE);
        input.type(" Z");
        input.tap(Key.END);
        input.type("{a}bcd");
        tap(Key.ENTER);
        assertThat(results).containsExactly("Zoë{a}");
    }

    @Test
    void aFieldScrollsToItsCursor() {
        field.open("Name", 30, results::add).setText("abcdefghijklmnop");
        play();
        assertThat(console.toString()).contains("│ hijklmnop  │");
        tap(Key.HOME);
        assertThat(console.toString()).contains("│ abcdefghij │");
    }

    @Test
    void typingAndMovingAllocateNothing() {
        openPack();
        field.open("Name", 30, results::add);
        assertThat(Allocation.bytesOnceWarm(20, () -> {
                    input.type('ë');
                    input.tap(Key.BACKSPACE);
                    input.tap(Key.DOWN);
                    play();
                }))
                .isZero();
    }

    @Test
    void aScriptTypesItsWayThroughNestedMenus() {
        menu.open("Do").add("Use", this::openPack);
        input.type("a");
        input.type("b");
        play();
        assertThat(results).containsExactly("rope");
    }

    @Test
    void whatAPlayerTypesIsNeverMarkupInATitleALabelOrTheLog() {
        String name = "[#f00]%s{0}\\n<b>$1[[";
        MessageLog log = new MessageLog();
        field.open("Name?", 40, typed -> {
            menu.open(typed).add(typed, () -> {});
            log.add(typed);
        });
        input.type("\u001B" + name + "\n");
        tap(Key.ENTER);
        Console wide = new Console(40, 8);
        menu.draw(wide);
        log.draw(wide, 0, 7, 40, 1);
        assertThat(wide.toString()).contains("┌ " + name + " ─", "a) " + name).endsWith("\n" + name + "\n");
        assertThat(wide.foreground(name.length() - 1, 7)).isEqualTo(wide.foreground(0, 7));
    }

    @Test
    void dialogsWorkOnConsolesOfAnySize() {
        for (int size = 0; size < 48; size++) {
            console.resize(1 + size % 8, 1 + size / 8);
            results.clear();
            openPack();
            tap(Key.PAGE_DOWN, Key.END, Key.ENTER);
            field.open("名前\n?", 3, results::add);
            input.type("語😀e\u0301");
            tap(Key.HOME, Key.DELETE, Key.ENTER);
            assertThat(results).containsExactly("a very long pole", "😀e");
        }
    }

    private void openPack() {
        menu.open("Pack");
        Stream.of("torch", "rope", "key", "map", "a very long pole")
                .forEach(item -> menu.add(item, () -> results.add(item)));
        menu.draw(console);
    }

    private void tap(Key... keys) {
        Stream.of(keys).forEach(input::tap);
        play();
    }

    private void play() {
        for (int picture = 0; picture < 10; picture++) {
            menu.update(input);
            field.update(input);
            console.clear();
            menu.draw(console);
            field.draw(console);
            input.nextPicture();
        }
    }
}
