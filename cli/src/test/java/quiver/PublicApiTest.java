package quiver;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each library's API is listed in its {@code api.txt}, so that no change to it goes unseen in a review. */
class PublicApiTest {
    @ParameterizedTest
    @ValueSource(strings = {"ecs-core", "systems", "render"})
    void theListingIsUpToDate(String module) throws IOException {
        List<String> actual =
                PublicApi.listingOf(new ClassFileImporter().importPath(Path.of("..", module, "target/classes")));
        assertThat(actual).isNotEmpty();
        Path file = Path.of("..", module, "api.txt");
        if (Boolean.getBoolean("quiver.refreshApi")) {
            Files.writeString(file, String.join("\n", actual) + "\n");
        }
        assertThat(differences(Files.readAllLines(file), actual))
                .as("changes to the API of %s. If they are meant, run this test with -Dquiver.refreshApi", module)
                .isEmpty();
    }

    @Test
    void whatWasRemovedAndAddedIsNamed() {
        assertThat(differences(List.of("a", "b"), List.of("b", "c"))).containsExactly("removed a", "added c");
    }

    private static List<String> differences(List<String> listed, List<String> actual) {
        return Stream.concat(
                        listed.stream().filter(line -> !actual.contains(line)).map(line -> "removed " + line),
                        actual.stream().filter(line -> !listed.contains(line)).map(line -> "added " + line))
                .toList();
    }
}
