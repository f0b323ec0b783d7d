package quiver.lessons;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The Markdown pages of a project, and the examples that they quote. A block opened by {@code ```java File#name} holds
 * the lines between {@code // @start region=name} and {@code // @end} in File.java. Regions of one name are joined.
 * With no name, it holds the file from the end of its imports. A block in any language that names a path under
 * examples, as in {@code ```xml tutorial/pom.xml}, holds that whole file.
 */
final class Manual {
    private static final Pattern BLOCK =
            Pattern.compile("(?ms)^```(?:java\\b|\\w+(?= \\S+/)) *([\\w/.]*)#?([^\\n]*)\\n(.*?)^```$");

    /** The Javadoc site, which is built after the tests. */
    private static final String JAVADOC = "docs/apidocs";

    private final Path root;
    private final List<Path> sources;

    Manual(Path root) throws IOException {
        this.root = root.toAbsolutePath().normalize();
        sources = filesIn("examples", ".java");
    }

    /** What is wrong with the Java blocks, a line for each. Refreshing rewrites those that are only out of date. */
    List<String> checkCode(boolean refresh) throws IOException {
        List<String> problems = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            StringBuilder fresh = new StringBuilder();
            int copied = 0;
            for (MatchResult block : BLOCK.matcher(text).results().toList()) {
                String place = root.relativize(page) + ":"
                        + (text.substring(0, block.start()).lines().count() + 1);
                try {
                    Path source = source(block.group(1));
                    String code = isPath(block.group(1)) ? Files.readString(source) : quote(source, block.group(2));
                    fresh.append(text, copied, block.start(3)).append(code);
                    copied = block.end(3);
                    if (!refresh && !code.equals(block.group(3))) {
                        problems.add(place + " differs from " + source.getFileName() + ". Make the change there, and "
                                + "run: mvn -pl examples/lessons -am test -Dtest=ManualTest -Dquiver.refreshManual");
                    }
                    if (!leadsTo(page, source)) {
                        problems.add(
                                place + " needs a link to " + page.getParent().relativize(source));
                    }
                } catch (IllegalArgumentException noSource) {
                    problems.add(place + " " + noSource.getMessage());
                }
            }
            if (refresh && !text.contentEquals(fresh.append(text, copied, text.length()))) {
                Files.writeString(page, fresh);
            }
        }
        return problems;
    }

    /** The relative links that lead to no file or no heading, a line for each. */
    List<String> checkLinks() throws IOException {
        List<String> problems = new ArrayList<>();
        for (Path page : pages()) {
            for (String link : relativeLinks(page)) {
                Path target = target(page, link);
                String anchor = link.replaceFirst("[^#]*#?", "");
                if (target.equals(root.resolve(JAVADOC).resolve("index.html"))) {
                    continue;
                }
                if (!Files.exists(target)) {
                    problems.add(root.relativize(page) + " links to " + link + ", which does not exist.");
                } else if (!anchor.isEmpty() && !new Page(target).anchors.contains(anchor)) {
                    problems.add(root.relativize(page) + " links to " + link + ", but there is no such heading.");
                }
            }
        }
        return problems;
    }

    /** The files in a folder that its README.md does not link to. */
    List<Path> missingFromIndex(String folder, String namePattern) throws IOException {
        Path index = root.resolve(folder).resolve("README.md");
        List<Path> listed =
                relativeLinks(index).stream().map(link -> target(index, link)).toList();
        return filesIn(folder, "").stream()
                .filter(file -> file.getFileName().toString().matches(namePattern))
                .filter(file -> !file.equals(index) && !listed.contains(file))
                .toList();
    }

    private static boolean isPath(String name) {
        return name.contains("/");
    }

    private Path source(String name) {
        Path whole = root.resolve("examples").resolve(name);
        if (isPath(name) && Files.isRegularFile(whole)) {
            return whole;
        }
        List<Path> found =
                sources.stream().filter(file -> file.endsWith(name + ".java")).toList();
        if (found.size() != 1) {
            throw new IllegalArgumentException("must name one file under examples, as in ```java Lesson01World#build");
        }
        return found.get(0);
    }

    private static String quote(Path source, String region) throws IOException {
        String text = Files.readString(source).replaceAll("(?m)^ *@SuppressWarnings.*\n", "");
        String code = region.isEmpty()
                ? text.replaceFirst("(?ms).*^import .*?;\n+", "")
                : Pattern.compile("(?s)// @start region=" + Pattern.quote(region) + "\n(.*?)\\s*// @end")
                        .matcher(text)
                        .results()
                        .map(part -> part.group(1).stripIndent() + "\n")
                        .collect(Collectors.joining("\n"));
        if (code.isEmpty()) {
            throw new IllegalArgumentException(
                    "needs `// @start region=" + region + "` and `// @end` in " + source.getFileName());
        }
        return code;
    }

    /** A link to the file will do, and so will one to the example that it is part of. */
    private boolean leadsTo(Path page, Path source) throws IOException {
        Path example = root.resolve(root.relativize(source).subpath(0, 2));
        return relativeLinks(page).stream()
                .map(link -> target(page, link))
                .anyMatch(target -> target.equals(source) || target.equals(example));
    }

    private static List<String> relativeLinks(Path page) throws IOException {
        return new Page(page)
                .links.stream().filter(link -> !link.matches("\\w+:.*")).toList();
    }

    private static Path target(Path page, String link) {
        String file = link.replaceFirst("#.*", "");
        return file.isEmpty() ? page : page.resolveSibling(file).normalize();
    }

    private List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(root.resolve("README.md")));
        pages.addAll(filesIn("docs", ".md"));
        pages.addAll(filesIn("examples", ".md"));
        return pages;
    }

    private List<Path> filesIn(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .filter(file -> !root.relativize(file).toString().matches(".*\\btarget\\b.*"))
                    .filter(file -> !file.startsWith(root.resolve(JAVADOC)))
                    .sorted()
                    .toList();
        }
    }
}
