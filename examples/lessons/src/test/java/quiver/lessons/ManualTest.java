package quiver.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    private static final Path PROJECT = Path.of("../..");

    @Test
    void everyJavaBlockIsQuotedFromAnExample() throws IOException {
        assertThat(new Manual(PROJECT).checkCode(Boolean.getBoolean("quiver.refreshManual")))
                .isEmpty();
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        assertThat(new Manual(PROJECT).checkLinks()).isEmpty();
    }

    @Test
    void theIndexesListEveryPageAndLesson() throws IOException {
        Manual manual = new Manual(PROJECT);
        assertThat(manual.missingFromIndex("docs", ".*\\.md"))
                .as("pages to add to docs/README.md")
                .isEmpty();
        assertThat(manual.missingFromIndex("examples/lessons", "Lesson\\d.*\\.java"))
                .as("lessons to add to examples/lessons/README.md")
                .isEmpty();
    }

    @Test
    void aStaleBlockIsNamedAndRefreshingMendsIt(@TempDir Path root) throws IOException {
        String page = "[Source](examples/one/Walk.java)\n\n```java Walk#steps\n%s```\n";
        Manual manual = manualOf(root, page.formatted("run();\n"));
        assertThat(manual.checkCode(false))
                .singleElement()
                .asString()
                .contains("README.md:3 differs from Walk.java", "-Dquiver.refreshManual");

        assertThat(manual.checkCode(true)).isEmpty();
        assertThat(root.resolve("README.md")).hasContent(page.formatted("left();\n\nright();\n"));
    }

    @Test
    void aBlockThatNamesAPathHoldsTheWholeFile(@TempDir Path root) throws IOException {
        String page = "[Source](examples/one)\n\n```xml one/pom.xml\n%s```\n```xml\n<free/>\n```\n";
        Manual manual = manualOf(root, page.formatted("<old/>\n"));
        Files.writeString(root.resolve("examples/one/pom.xml"), "<project/>\n");
        assertThat(manual.checkCode(false)).singleElement().asString().contains("differs from pom.xml");

        assertThat(manual.checkCode(true)).isEmpty();
        assertThat(root.resolve("README.md")).hasContent(page.formatted("<project/>\n"));
    }

    @Test
    void aBlockNeedsASourceARegionAndALink(@TempDir Path root) throws IOException {
        Manual manual = manualOf(root, "```java\nrun();\n```\n```java Walk#run\n```\n```java Walk#steps\n```\n");
        assertThat(manual.checkCode(true))
                .satisfiesExactly(
                        problem -> assertThat(problem).startsWith("README.md:1 must name one file"),
                        problem -> assertThat(problem).startsWith("README.md:4 needs `// @start region=run`"),
                        problem -> assertThat(problem).startsWith("README.md:6 needs a link"));
    }

    @Test
    void aMissingFileOrHeadingIsNamed(@TempDir Path root) throws IOException {
        Manual manual =
                manualOf(root, "# Artemis' `traps`\n[a](#artemis-traps) [b](#traps) ![c](lost.png) `[d](code)`");
        assertThat(manual.checkLinks())
                .containsExactly(
                        "README.md links to #traps, but there is no such heading.",
                        "README.md links to lost.png, which does not exist.");
    }

    private static Manual manualOf(Path root, String readme) throws IOException {
        Files.createDirectory(root.resolve("docs"));
        Files.writeString(root.resolve("README.md"), readme);
        Files.writeString(Files.createDirectories(root.resolve("examples/one")).resolve("Walk.java"), """
                void walk() {
                    // @start region=steps
                    left();
                    // @end
                    rest();
                    // @start region=steps
                    right();
                    // @end
                }
                """);
        return new Manual(root);
    }
}
