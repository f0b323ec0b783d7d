package quiver.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import quiver.render.atlas.Colours;

class ConsoleTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private final Console console = new Console(12, 4);

    @Test
    void wrappingMatchesFillingLinesWordByWord() {
        Random random = new Random(1);
        Console page = new Console(20, 200);
        for (int round = 0; round < 500; round++) {
            int width = random.nextInt(1, 20);
            List<String> words = Stream.generate(() -> "x".repeat(random.nextInt(1, 9)))
                    .limit(random.nextInt(1, 20))
                    .toList();
            List<String> lines = new ArrayList<>();
            for (String word : words) {
                int last = lines.size() - 1;
                if (last >= 0 && lines.get(last).length() + 1 + word.length() <= width) {
                    lines.set(last, lines.get(last) + " " + word);
                } else {
                    lines.addAll(List.of(word.split("(?<=\\G.{" + width + "})")));
                }
            }
            page.clear();
            TextPen pen = page.at(0, 0).wrap(width).print(String.join(" ", words));
            assertThat(page.toString().strip().lines()).isEqualTo(lines);
            assertThat(pen.height(String.join(" ", words))).isEqualTo(lines.size());
        }
    }

    @Test
    void linesBreakAfterHyphensAndBetweenCallsButNotInsideANumber() {
        console.at(1, 0).wrap(8).print("a half-orc at ").print(-12).print("\r\n  ok");
        assertThat(console).hasToString(" a half-\n orc at\n -12\n   ok\n");
    }

    @Test
    void textIsClippedByItsRectangleAndByTheEdges() {
        console.at(-2, 0).print("abcdefghijklmnopq");
        console.at(0, 1).clip(1, 2, 2, 1).print("123\n4567\n890");
        console.put(12, 0, '@', RED);
        console.fill(-5, 3, Integer.MAX_VALUE, Integer.MAX_VALUE, BLUE);
        assertThat(console).hasToString("cdefghijklmn\n\n 56\n\n");
        assertThat(console.background(11, 3)).isEqualTo(BLUE);
    }

    @Test
    void accentsTakeNoCellAndWideCharactersTakeTwo() {
        TextPen pen = console.at(0, 0).print("Zoe\u0308 q\u0301𝔸\u200D\u0007語|");
        assertThat(pen.x()).isEqualTo(9);
        assertThat(console.character(2, 0)).isEqualTo('ë');
        console.at(0, 1).wrap(5).print("日本語。です");
        assertThat(console).hasToString("Zoë q\u0301𝔸語|\n日本\n語。\nです\n");
    }

    @Test
    void coloursLieBesideTheTextWhichIsNeverMarkup() {
        console.frame(0, 0, 12, 3, Colours.WHITE, BLUE);
        console.at(1, 1)
                .colour(Colours.BLACK)
                .print(Text.of("[RED]").add("{%s}", RED).add(7));
        assertThat(console).hasToString("┌──────────┐\n│[RED]{%s}7│\n└──────────┘\n\n");
        assertThat(Stream.of(5, 6, 10).map(x -> console.foreground(x, 1)))
                .containsExactly(Colours.BLACK, RED, Colours.BLACK);
        assertThat(console.background(6, 1)).isEqualTo(BLUE);
        assertThat(new Text().add(Long.MIN_VALUE).add(' ').add(0).add(-5)).hasToString(Long.MIN_VALUE + " 0-5");
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void textAtAPlaceThatIsNotANumberIsLeftOut() {
        Console small = new Console(4, 1);
        small.at(0, 0).at(Float.NaN, 0).print("0 of 0");
        assertThat(small).hasToString("\n");
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> new Console(0, 5)).hasMessageContaining("not 0x5");
        assertThatThrownBy(() -> console.put(0, 0, RED, '@')).hasMessageContaining("before the colours");
        assertThatThrownBy(() -> console.at(0, 0).wrap(0)).hasMessageContaining("more than 0");
    }
}
