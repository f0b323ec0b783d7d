package quiver.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.stats.FrameStats;
import quiver.stats.SystemLabel;

class BudgetTest {
    private static final HeapUse QUIET_HEAP = new HeapUse(0, 0);
    private static final long MILLI = 1_000_000;

    @TempDir
    Path folder;

    /** In 100 frames, Think takes 1 to 100 ms, Draw takes 10 ms and 32 bytes, and the world takes 1 ms. */
    private static FrameStats frames() {
        FrameStats stats = new FrameStats(List.of(
                new SystemLabel("Think", "logic", false),
                new SystemLabel("Draw", "rendering", false),
                new SystemLabel("Overlay", "rendering", true)));
        for (long think = 1; think <= 100; think++) {
            stats.add(
                    (think + 13) * MILLI, 32, new long[] {think * MILLI, 10 * MILLI, 2 * MILLI}, new long[] {0, 32, 0});
        }
        return stats;
    }

    @ParameterizedTest
    @CsvSource({
        "frame.meanMillis, 63.5",
        "frame.maxMillis, 113",
        "frame.allocatedBytes, 3200",
        "frame.collections, 3",
        "frame.heapGrowthBytes, 5000",
        "systems.Think.p50Millis, 50",
        "systems.Think.p90Millis, 90",
        "systems.Think.p95Millis, 95",
        "systems.Think.p99Millis, 99",
        "systems.Think.p999Millis, 100",
        "systems.Draw.sharePercent, 15.75",
        "systems.Draw.allocatedBytesPerFrame, 32",
        "groups.rendering.maxMillis, 12",
        "systems.\"(world)\".meanMillis, 1",
        "eachSystem.maxMillis, 100"
    })
    void eachLimitHoldsJustAboveItsFigureAndBreaksJustBelow(String key, double figure) {
        HeapUse heap = new HeapUse(3, 5000);
        assertThat(Budget.parse(key + " = " + figure * 1.011).check(frames(), heap))
                .isEmpty();
        assertThat(Budget.parse(key + " = " + figure * 0.989).check(frames(), heap))
                .hasSize(1);
    }

    @Test
    void aBreachNamesTheSystemTheLimitTheFigureAndTheLine() {
        Budget budget = Budget.parse("""
                allowDebugSystems = false
                [frame]
                allocatedBytes = 0
                [systems.Think]
                meanMillis = 2.5
                """);
        assertThat(budget.check(frames(), QUIET_HEAP))
                .extracting(Breach::message)
                .containsExactly(
                        "Overlay is debug-only, and allowDebugSystems is false (budget, line 1).",
                        "frame: allocatedBytes is 3,200, over the limit of 0 (budget, line 3). Draw has the highest allocatedBytes, 3,200.",
                        "Think: meanMillis is 50.5, over the limit of 2.5 (budget, line 5).");
    }

    @Test
    void aSystemsOwnLimitReplacesTheOneForEachSystem() {
        Budget budget =
                Budget.parse("eachSystem.maxMillis = 5\nsystems.Think.maxMillis = 100\nsystems.Draw.meanMillis = 11");
        assertThat(budget.check(frames(), QUIET_HEAP))
                .extracting(Breach::subject, Breach::key, Breach::limit, Breach::figure)
                .containsExactly(tuple("Draw", "maxMillis", 5.0, 10.0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "frame.p99Milis = 1 | line 1: unknown key p99Milis. Did you mean p99Millis?",
                "frame.p99 = 1 | Did you mean p99Millis?",
                "frame.allocated_bytes = 1 | Did you mean allocatedBytes?",
                "frame.colour = 1 | The choices are meanMillis, ",
                "system.Think.maxMillis = 1 | Did you mean systems?",
                "systems.Thnik.maxMillis = 1 | line 1: the world has no system Thnik. Did you mean Think?",
                "systems.DrawSystem.maxMillis = 1 | Did you mean Draw?",
                "groups.render.maxMillis = 1 | no group render. Did you mean rendering?",
                "systems.Think.collections = 1 | for [frame] only",
                "frame.sharePercent = 1 | for a system or a group",
                "systems.maxMillis = 1 | [systems.NAME]",
                "maxMillis = 1 | needs a heading",
                "frame = 1 | [frame]",
                "frame.allowDebugSystems = false | at the top of the file",
                "allowDebugSystems = 0 | true or false",
                "frame.maxMillis = '2 ms' | without quotes or a unit",
                "frame.maxMillis = -1 | 0 or more",
                "frame.maxMillis = nan | 0 or more",
                "[frame | line 1: not valid TOML",
                "[frame] | sets no limit"
            })
    void aMistakeIsRefusedWithItsFix(String toml, String message) {
        assertThatThrownBy(() -> Budget.parse(toml).check(frames(), QUIET_HEAP))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void whatWasNotMeasuredNeverPasses() {
        Budget budget = Budget.parse("frame.heapGrowthBytes = 0");
        assertThatThrownBy(() -> budget.check(frames(), new HeapUse(0, Double.NaN)))
                .hasMessageContaining("cannot be checked");
        assertThatThrownBy(() -> budget.check(new FrameStats(List.of()), QUIET_HEAP))
                .hasMessageContaining("No frame");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsFilesAsWindowsSavesThem(String charset) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.toml"), "\uFEFF[frame]\r\n\r\nmaxMillis = 1\r\n", Charset.forName(charset));
        assertThat(Budget.read(file).check(frames(), QUIET_HEAP))
                .singleElement()
                .asString()
                .contains("a.toml, line 3");
    }

    @Test
    void refusesAHugeFileAndAFolder() throws IOException {
        Path huge = Files.write(folder.resolve("a.toml"), new byte[1 << 20]);
        assertThatThrownBy(() -> Budget.read(huge)).hasMessageContaining("at most 256 KiB");
        assertThatThrownBy(() -> Budget.read(folder)).hasMessageContaining("is a folder");
    }
}
