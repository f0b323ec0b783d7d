package quiver.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class PublishingTest {
    @TempDir
    Path folder;

    @Test
    void aLaterFileReplacesOnlyTheWorksThatItMeasuredAgain() throws IOException {
        Path first = save("first", row("Walk", 2), row("Run", 3));
        Path second = save("second", row("Walk", 5), row("Jump", 7));
        assertThat(SavedRows.read(List.of(first, second)))
                .containsExactly(row("Walk", 5), row("Run", 3), row("Jump", 7));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "[]", "{}", "{\"rows\":[{}]}", "{\"rows\":[]} {\"rows\":[]}"})
    void aForeignFileIsRefusedByName(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("odd.json"), content);
        assertThatThrownBy(() -> SavedRows.read(List.of(file))).hasMessageContaining("odd.json is not");
    }

    @Test
    void aFileIsReadUpToItsLimitAndNoFurther() throws IOException {
        String json = new SavedRows(List.of(row("Walk", 2))).toJson();
        String full = json + " ".repeat((8 << 20) - json.length());
        Path file = Files.writeString(folder.resolve("large.json"), full);
        assertThat(SavedRows.read(List.of(file))).containsExactly(row("Walk", 2));

        Files.writeString(file, full + " ");
        assertThatThrownBy(() -> SavedRows.read(List.of(file))).hasMessageContaining("at most 8 MiB");
    }

    @Test
    void theChartsAxisIsLogarithmicAndItsLabelsStayText() throws Exception {
        String svg = SpeedupChart.of(List.of(row("<b>&", 0.5), row("Even", 1), row("Ten", 10), row("Hundred", 100)));
        Document chart =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));

        assertThat(ask(chart, "//path[@class='loss']/title")).isEqualTo("<b>&: 0.5x rival");
        assertThat(ask(chart, "//path[@class='even']/@d")).startsWith("M" + ask(chart, "//circle[1]/@cx") + " ");
        assertThat(ask(chart, "//circle[1]/@cx + //circle[3]/@cx - 2 * //circle[2]/@cx"))
                .isIn("-1", "0", "1");
    }

    @Test
    void markdownMarksALossAndNeverRoundsItUpToATie() {
        assertThat(Tables.markdown(List.of(row("A|B", 0.9999), row("Run", 1234.5))))
                .isEqualTo("""
                ### legs

                | Work | Quiver | Fastest peer | Its time | Speedup |
                | --- | --: | --- | --: | --: |
                | A\\|B | 1.00 µs | rival | 1.00 µs | **0.99x** |
                | Run | 1.00 µs | rival | 1.23 ms | 1230x |
                """);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "100000 | Walk, size 100,000",
                "100 | Walk, size 100",
                "0011 | Walk, size 0011",
                "map1024 | Walk, size map1024"
            })
    void aLabelGroupsTheDigitsOfWholeNumbersOnly(String size, String label) {
        Comparison.Score score = new Comparison.Score("legs", Map.of("work", "Walk", "size", size), "quiver", 1);
        assertThat(Comparison.of(List.of(score)).get(0).label()).isEqualTo(label);
    }

    private static String ask(Document chart, String path) throws Exception {
        return XPathFactory.newInstance().newXPath().evaluate(path, chart);
    }

    private Path save(String name, Comparison... rows) throws IOException {
        return Files.writeString(folder.resolve(name), new SavedRows(List.of(rows)).toJson());
    }

    private static Comparison row(String work, double speedup) {
        Map<String, String> params = Map.of("work", work);
        return Comparison.of(List.of(
                        new Comparison.Score("legs", params, "quiver", 1000),
                        new Comparison.Score("legs", params, "rival", 1000 * speedup)))
                .get(0);
    }
}
