package quiver.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.tiled.level.TiledLevel;

/** Damages the sample files at random, in a JVM with a small heap. Each must give a level or one clear error. */
class MutationTest {
    private static final int ROUNDS = Integer.getInteger("quiver.mutations", 3000);
    private static final Pattern VALUE = Pattern.compile("-?[\\d.]+|\"[^\"]*\"|true|false");
    private static final Pattern PART =
            Pattern.compile("<[^<>]*>|\\{[^{}]*}|\\[[^\\[\\]]*]|\\w+=\"[^\"]*\"|\"\\w+\": [^,]*,");
    private static final String[] ODD_VALUES =
            ("0 -1 1e-9 0.5 255 8193 16777216 -16777216 2147483647 4294967295 1e300 NaN "
                            + "99999999999999999999 null [] {} [1] \"\" \".\" \"map.tmx\" \"map.tmj\" \"guard.tx\" \"guard.tj\" \"\\u0000\"")
                    .split(" ", -1);

    @Test
    void damagedFilesGiveOnlyClearErrors(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log.txt");
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx48m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-Dquiver.mutations=" + ROUNDS,
                        "-cp",
                        System.getProperty("java.class.path"),
                        MutationTest.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(jvm.waitFor(10, TimeUnit.MINUTES)).isTrue();
        } finally {
            jvm.destroyForcibly();
        }

        assertThat(jvm.exitValue()).as(Files.readString(log)).isZero();
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        List<List<Path>> samples = List.of(Samples.write(folder, "tmx"), Samples.write(folder, "tmj"));
        int refused = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(HashCommon.murmurHash3(seed));
            List<Path> files = samples.get(seed % 2);
            Path victim = files.get(random.nextBoolean() ? 0 : random.nextInt(files.size()));
            String original = Files.readString(victim);
            String text = original;
            for (int changes = random.nextInt(1, 3); changes > 0; changes--) {
                text = mutate(text, random);
            }
            Files.writeString(victim, text, StandardCharsets.ISO_8859_1);
            try {
                TiledLevel.of(TiledMap.read(files.get(0)));
            } catch (TiledException e) {
                assertThat(e.getMessage())
                        .as("Seed " + seed)
                        .startsWith(folder.toString())
                        .hasLineCount(1)
                        .doesNotContain("Exception");
                refused++;
            } catch (RuntimeException | Error e) {
                throw new AssertionError("Seed " + seed + " wrote:\n" + text, e);
            }
            Files.writeString(victim, original);
        }
        assertThat(refused).isBetween(ROUNDS / 5, ROUNDS * 9 / 10);
    }

    private static String mutate(String text, Random random) {
        int at = random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), at + 1);
        String odd = ODD_VALUES[random.nextInt(ODD_VALUES.length)];
        return switch (random.nextInt(12)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(end);
            case 2 -> text.substring(0, at) + (char) random.nextInt('A', 'Z') + text.substring(end);
            case 3, 4 -> replace(text, PART, "", random);
            case 5, 6 ->
                replace(
                        text,
                        PART,
                        pick(text, PART, random).map(MatchResult::group).orElse(""),
                        random);
            case 7 ->
                replace(
                        text,
                        VALUE,
                        pick(text, VALUE, random).map(MatchResult::group).orElse(""),
                        random);
            default -> replace(text, VALUE, text.startsWith("<") ? '"' + odd.replace("\"", "") + '"' : odd, random);
        };
    }

    private static String replace(String text, Pattern pattern, String with, Random random) {
        return pick(text, pattern, random)
                .map(match -> text.substring(0, match.start()) + with + text.substring(match.end()))
                .orElse(text);
    }

    private static Optional<MatchResult> pick(String text, Pattern pattern, Random random) {
        List<MatchResult> matches = pattern.matcher(text).results().toList();
        return matches.isEmpty() ? Optional.empty() : Optional.of(matches.get(random.nextInt(matches.size())));
    }
}
