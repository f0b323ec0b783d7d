package quiver.render.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.internal.unicode.Accents;
import quiver.testing.Fonts;

class FontTest {
    private final AtlasBuilder art = Atlas.builder();

    @Test
    void theBuiltInFontHasLatin1BoxesAndCodePage437() {
        Font sheet = art.cp437(new Image(16, 16));
        Atlas atlas = art.build();
        assertThat(IntStream.range(1, 0x2700)
                        .filter(c -> sheet.has(c) || (c >= 0xA0 && c <= 0xFF) || (c >= 0x2500 && c <= 0x259F)))
                .hasSizeGreaterThan(400)
                .allMatch(atlas.font()::has);
        assertThat(IntStream.rangeClosed('!', 0xFF)
                        .filter(c -> atlas.font().has(c) && c != 0xAD)
                        .mapToObj(c -> inkOf(atlas, atlas.font().glyph(c))))
                .doesNotHaveDuplicates();
    }

    @Test
    void whatAFontLacksIsShownAsTheNearestThingItHas() {
        Font font = art.build().font();
        assertThat("ő ế ’ — Ж ≠ 𝔸".codePoints().map(font::glyph))
                .isEqualTo("o ê ' - ? ? ?".chars().map(font::glyph).boxed().toList());
        Font digits = new Font(new Sheet(1, 10, 1), '0');
        assertThat(IntStream.of('7', 'é', -1).map(digits::glyph)).containsExactly(8, Sprites.NONE, Sprites.NONE);
    }

    @Test
    void accentsJoinLettersAsTheNormalizerJoinsThem() {
        "aeoAZиαか"
                .chars()
                .forEach(letter -> IntStream.concat(IntStream.range(0x300, 0x340), IntStream.of(0x3099))
                        .forEach(accent -> {
                            String joined =
                                    Normalizer.normalize("" + (char) letter + (char) accent, Normalizer.Form.NFC);
                            assertThat(Accents.compose(letter, accent))
                                    .isEqualTo(joined.length() == 1 ? joined.charAt(0) : Accents.NONE);
                        }));
    }

    @ParameterizedTest
    @ValueSource(ints = {Colours.TRANSPARENT, Colours.BLACK, 0xFFFF00FF})
    void aSheetOfCodePage437MayHaveAnyUsualBackground(int background) {
        Image sheet = Image.filled(32, 16, background);
        sheet.set(2 * (137 % 16), 137 / 16, Colours.WHITE);
        Font font = art.cp437(sheet);
        assertThat(inkOf(art.build(), font.glyph('ë'))).containsExactly(255, 0);
        assertThat("☺@⌂░═■".chars().map(c -> font.glyph(c) - font.glyphs().first()))
                .containsExactly(1, 64, 127, 176, 205, 254);
    }

    @Test
    void aTrueTypeFontHasAllItsCharactersAndItsLinesMeet() {
        Font font = art.trueType(Fonts.dejaVu("DejaVuSansMono"), 17);
        Atlas atlas = art.build();
        assertThat("ëЖΩ\u0301𝙰".codePoints())
                .allMatch(
                        c -> font.has(c) && inkOf(atlas, font.glyph(c)).stream().anyMatch(alpha -> alpha > 64));
        assertThat(font.has('語')).isFalse();
        int block = font.glyph('█');
        assertThat(List.of(atlas.width(block), atlas.height(block))).containsExactly(9, 17);
        assertThat(inkOf(atlas, block)).allMatch(alpha -> alpha > 200);
    }

    @Test
    void badFontsAreNamedAndAddNothing(@TempDir Path folder) throws IOException {
        Path font = Fonts.dejaVu("DejaVuSansMono");
        Path cut = Files.write(folder.resolve("cut.ttf"), Arrays.copyOf(Files.readAllBytes(font), 5000));
        Path words = Files.writeString(folder.resolve("words.ttf"), "These words are not a font at all.");
        Path empty = Files.createFile(folder.resolve("empty.ttf"));
        assertThatThrownBy(() -> art.trueType(cut, 16)).hasMessageContainingAll("cut.ttf", "cut short");
        assertThatThrownBy(() -> art.trueType(words, 16)).hasMessageContainingAll("words.ttf", "not a TrueType");
        assertThatThrownBy(() -> art.trueType(empty, 16)).hasMessageContaining("not a TrueType");
        assertThatThrownBy(() -> art.trueType(folder.resolve("none.ttf"), 16)).hasMessageContaining("no such file");
        assertThatThrownBy(() -> art.trueType(FontTest.class, "none.ttf", 16)).hasMessageContaining("class path");
        assertThatThrownBy(() -> art.trueType(font, 0)).hasMessageContaining("4 to 256");
        assertThatThrownBy(() -> art.trueType(font, 256)).hasMessageContaining("which characters");
        assertThatThrownBy(() -> art.cp437(new Image(100, 100))).hasMessageContaining("16 glyphs wide");
        assertThat(art.add(new Image(1, 1))).isEqualTo(1);
    }

    @Test
    void aDamagedFontIsRefusedOrLooksTheSame(@TempDir Path folder) throws IOException {
        byte[] whole = Files.readAllBytes(Fonts.dejaVu("DejaVuSansMono"));
        List<Integer> expected = inkOfAt(Fonts.dejaVu("DejaVuSansMono"));
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 200; i++) {
            byte[] bytes = whole.clone();
            // Half of the damage is in the list of tables.
            bytes[random.nextInt(i % 2 == 0 ? 320 : bytes.length)] ^= (byte) (1 + random.nextInt(255));
            try {
                assertThat(inkOfAt(Files.write(folder.resolve("bad.ttf"), bytes)))
                        .isEqualTo(expected);
            } catch (ImageException e) {
                assertThat(e).hasMessageContaining("bad.ttf");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(80);
    }

    @Test
    void aFontThatWasCopiedAsTextIsRefused(@TempDir Path folder) throws IOException {
        String bytes = Files.readString(Fonts.dejaVu("DejaVuSansMono"), StandardCharsets.ISO_8859_1);
        Path windows =
                Files.writeString(folder.resolve("crlf.ttf"), bytes.replace("\n", "\r\n"), StandardCharsets.ISO_8859_1);
        Path filtered = Files.writeString(folder.resolve("utf8.ttf"), bytes);
        assertThatThrownBy(() -> art.trueType(windows, 16)).hasMessageContainingAll("crlf.ttf", "binary file");
        assertThatThrownBy(() -> art.trueType(filtered, 16)).hasMessageContainingAll("utf8.ttf", "binary file");
    }

    @Test
    void aSheetMayBeDarkOnWhiteButNotInAnotherLayout() {
        Image sheet = Image.filled(32, 16, Colours.WHITE);
        sheet.set(0, 4, Colours.BLACK);
        Font font = art.cp437(sheet);
        Atlas atlas = art.build();
        assertThat(atlas.pixel(font.glyph('@'), 0, 0)).isEqualTo(Colours.WHITE);
        assertThat(inkOf(atlas, font.glyph('@'))).containsExactly(255, 0);
        sheet.set(1, 2, Colours.BLACK);
        assertThatThrownBy(() -> art.cp437(sheet)).hasMessageContainingAll("blank space", "another layout");
    }

    @Test
    void aFontOfAsciiAloneStillDrawsFramesAndTheUsualTerrain() {
        Font font = new Font(new Sheet(1, 95, 1), ' ');
        assertThat("┌─┐│└┘▲▼·≈♣■".chars().map(font::glyph))
                .isEqualTo("+-+|++^v.~T#".chars().map(font::glyph).boxed().toList());
    }

    private static List<Integer> inkOfAt(Path file) {
        AtlasBuilder builder = Atlas.builder();
        Font font = builder.trueType(file, 16, character -> character == '@');
        return inkOf(builder.build(), font.glyph('@'));
    }

    private static List<Integer> inkOf(Atlas atlas, int sprite) {
        int width = atlas.width(sprite);
        return IntStream.range(0, width * atlas.height(sprite))
                .mapToObj(i -> Colours.alpha(atlas.pixel(sprite, i % width, i / width)))
                .toList();
    }
}
