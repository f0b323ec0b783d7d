package quiver.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Font;
import quiver.render.atlas.Image;
import quiver.testing.Allocation;
import quiver.testing.Fonts;
import quiver.testing.Pictures;

class ConsoleDrawingTest extends OnCanvas {
    private final Console console = new Console(12, 7);

    @Test
    void afterRandomEditsItLooksLikeASpriteForEachBackgroundAndGlyph() {
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            if (round % 7 == 0) {
                console.resize(random.nextInt(1, 15), random.nextInt(1, 9));
            }
            for (int edits = random.nextInt(20); edits > 0; edits--) {
                int background = random.nextBoolean() ? random.nextInt() | Colours.BLACK : Colours.TRANSPARENT;
                console.put(
                        random.nextInt(15),
                        random.nextInt(9),
                        random.nextInt(0x180),
                        random.nextInt() | Colours.BLACK,
                        background);
            }
            int size = random.nextInt(1, 4);
            int left = random.nextInt(-20, 20);
            canvas.setBackground(BLUE);
            canvas.draw(console, left, 5, size);
            Image drawn = present();
            for (int y = 0; y < console.rows(); y++) {
                for (int x = 0; x < console.columns(); x++) {
                    int glyph = atlas.font().glyph(console.character(x, y));
                    int cellX = left + 6 * size * x;
                    int cellY = 5 + 10 * size * y;
                    canvas.screen().fill(cellX, cellY, 6 * size, 10 * size, console.background(x, y));
                    canvas.screen().draw(glyph, cellX, cellY, 6 * size, 10 * size, 0, console.foreground(x, y));
                }
            }
            assertThat(Pictures.differences(drawn, present())).isZero();
        }
    }

    @Test
    void aTrueTypeFontLooksTheSameOnAConsoleAndThroughABatch() {
        AtlasBuilder art = Atlas.builder();
        Font font = art.trueType(Fonts.dejaVu("DejaVuSans"), 16, c -> c < 0x500 || c == 0x1F600);
        Canvas other = new Canvas(display, art.build(), TILE);
        String text = "Жq\u0301 😀ë語|";
        console.setFont(font);
        console.at(0, 0).print(text);
        other.draw(console, 0, 0, 1);
        Image drawn = Pictures.present(other);
        new TextPen(other.screen(), font).print(text);
        Image printed = Pictures.present(other);
        for (int i = 0; i < drawn.pixels().length; i++) {
            Pictures.assertNear(drawn.pixels()[i], printed.pixels()[i]);
        }
        new TextPen(other.screen(), font).print(text.replace("\u0301", ""));
        assertThat(Pictures.differences(printed, Pictures.present(other))).isPositive();
    }

    @Test
    void aSeeThroughBackgroundBlendsWithThePicture() {
        canvas.screen().fill(0, 0, WIDTH, HEIGHT, RED);
        console.fill(1, 0, 1, 1, 0x800000FF);
        canvas.draw(console, 0, 0, 1);
        Image picture = present();
        assertThat(picture.get(2, 2)).isEqualTo(RED);
        Pictures.assertNear(picture.get(8, 2), 0xFF7F0080);
    }

    @Test
    void aPictureIsOneCallUploadsOnlyChangedRowsAndAllocatesNothing() {
        Text line = new Text();
        Runnable picture = () -> {
            canvas.fit(console, 1);
            console.at(0, 0).wrap(10).print("Zoe\u0308 of Gdańsk");
            console.at(0, 5).print(line.clear().add("Turn ").add(counts.pictures(), RED));
            canvas.draw(console, 0, 0, 1);
            canvas.present();
        };
        assertThat(Allocation.bytesOnceWarm(20, picture)).isZero();
        long calls = counts.drawCalls();
        long cells = counts.cellsUploaded();
        picture.run();
        assertThat(counts.drawCalls() - calls).isEqualTo(1);
        assertThat(counts.cellsUploaded() - cells).isEqualTo(WIDTH / 6);
    }
}
