package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each of these files would overflow the small heap if it were kept whole, and must be refused for its own cause. */
class HugeFilesTest {
    private static final int MILLION = 1_000_000;
    private static final String TMX =
            "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>";
    private static final String TMJ = "{\"height\":2,\"infinite\":false,\"layers\":[{\"type\":\"tilelayer\",";
    private static final String TMJ_END =
            "}],\"orientation\":\"orthogonal\",\"tileheight\":8,\"tilewidth\":8,\"width\":2}";
    private static final String CSV = "Benchmark,Mode,Threads,Score,Unit\n";
    private static final String ROW = "a.B.c,avgt,1,1.5,ns/op\n";
    private static final String INFO = "map info";

    private record Huge(String name, String start, String repeated, int times, String end) {
        Huge(String name, String start, String repeated, int times) {
            this(name, start, repeated, times, "");
        }
    }

    @Test
    void eachIsRefusedForItsOwnCause(@TempDir Path folder) throws IOException, InterruptedException {
        Execution run = Execution.inFreshJvm(folder, List.of("-Xmx128m"), HugeFilesTest.class, folder.toString());

        assertThat(run.status()).as(run.err()).isZero();
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        int line = 100 * MILLION;
        Files.writeString(folder.resolve("small.map"), "..\n..");
        String scen = "map path --scen";
        String chunk = "{\"x\":0,\"y\":0,\"width\":16,\"height\":16,\"data\":[" + "1,".repeat(255) + "1]},";

        check(folder, INFO, new Huge("a.txt", "", ".", line), "line 1: this line is too long");
        check(folder, scen, new Huge("a.scen", "version 1\n", "1", line), "line 2: this line is too long");
        check(folder, scen, new Huge("a.scen", "", "0;m;2;2;0;0;1;1;1\n", MILLION + 1), "1000000 scenarios");

        check(folder, INFO, new Huge("a.tmx", TMX + "<layer><data encoding='csv'>", "1,", line / 2), "holds more");
        check(folder, INFO, new Huge("a.tmx", TMX + "<layer><data encoding='base64'>", "A", line), "holds more");
        check(folder, INFO, new Huge("a.tmx", TMX + "<layer><data>", "<tile/>", 5), "holds more");
        check(folder, INFO, new Huge("a.tmx", TMX + "<layer name='", "x", line), "a tag or a comment here is too");
        check(
                folder,
                INFO,
                new Huge("a.tmx", TMX + "<properties><property>", "x".repeat(10), 4 * MILLION),
                "text is too long");
        String property = "<property value='" + "x".repeat(1000) + "'/>";
        check(folder, INFO, new Huge("a.tmx", TMX + "<properties>", property, 100_000), "too much text");
        check(folder, INFO, new Huge("a.tmx", TMX + "<objectgroup>", "<object/>", 4 * MILLION), "too many objects");

        check(folder, INFO, new Huge("a.tmj", TMJ + "\"data\":[", "1,", 30 * MILLION, "1]" + TMJ_END), "holds more");
        check(folder, INFO, new Huge("a.tmj", TMJ + "\"chunks\":[", chunk, 150_000), "the map is far smaller");
        check(folder, INFO, new Huge("a.tmj", TMJ + "\"name\":\"", "x", line), "a string here is too long");
        check(folder, INFO, new Huge("a.tmj", TMJ + "\"objects\":[", "{},", 4 * MILLION), "too many objects");

        check(folder, "results", new Huge("a.csv", CSV, "x", line), ":2: this line is too long");
        check(folder, "results", new Huge("a.csv", CSV + ROW + "\"", ROW, 4 * MILLION), ":3: a quote in this row");
        check(folder, "results", new Huge("a.csv", CSV, ROW, MILLION), "at most 100000 results");
        check(folder, "results", new Huge("a.json", "[{\"benchmark\":\"", "x", line), "too long");
        String rawData = "[{\"rawData\":[";
        check(folder, "results", new Huge("a.json", rawData, "1.5,", 10 * MILLION, "1]}]"), "no \"benchmark\"");

        String replay = "{\"quiverReplay\":1,";
        check(folder, "run --replay", new Huge("a.json", replay, " ", line), "at most 32 MiB");
        check(folder, "run --replay", new Huge("a.json", replay + "\"x\":[", "\"a\",", 4 * MILLION), "not a replay");
        check(folder, "run --budget", new Huge("a.toml", "", "x", line), "at most 256 KiB");
    }

    private static void check(Path folder, String command, Huge huge, String cause) throws IOException {
        Path file = folder.resolve(huge.name);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(huge.start);
            String thousand = huge.repeated.repeat(1000);
            for (int i = 0; i < huge.times / 1000; i++) {
                out.write(thousand);
            }
            out.write(huge.repeated.repeat(huge.times % 1000) + huge.end);
        }
        Execution run = command.endsWith("--scen")
                ? Execution.of(
                        command, file.toString(), folder.resolve("small.map").toString())
                : Execution.of(command, file.toString());
        run.assertRefused(cause);
        assertThat(run.err()).doesNotContain("not valid XML");
        Files.delete(file);
    }
}
