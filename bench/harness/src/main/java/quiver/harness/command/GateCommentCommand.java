package quiver.harness.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.github.PullRequestComment;
import quiver.harness.report.GateReport;

@Command(
        name = "comment",
        sortOptions = false,
        description = "Keep one comment on a GitHub pull request up to date with a report. It reads GITHUB_API_URL,"
                + " GITHUB_REPOSITORY and GITHUB_TOKEN from the environment.")
@SuppressWarnings("NullAway.Init")
final class GateCommentCommand implements Callable<Integer> {
    /** An earlier pass must not stay up when a later run broke down. */
    private static final String NO_REPORT = "### Gate failed: it gave no report\n\nSee the logs of its jobs.\n";

    @Parameters(paramLabel = "DIR", description = "The report's folder.")
    Path report;

    @Option(names = "--pull-request", required = true, paramLabel = "N", description = "Its number.")
    int pullRequest;

    @Option(names = "--link", paramLabel = "URL", description = "Where the full report is.")
    String link = "";

    @Option(names = "--author", paramLabel = "LOGIN", description = "Whose token it is (default: ${DEFAULT-VALUE}).")
    String author = "github-actions[bot]";

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Gives each of several gates a comment of its own (default: ${DEFAULT-VALUE}).")
    String name = "gate";

    @Mixin
    Output output;

    Map<String, String> environment = System.getenv();

    @Override
    public Integer call() throws IOException {
        Commands.refuseOptionsOfParent(output.commandLine());
        PullRequestComment comment = new PullRequestComment(
                variable("GITHUB_API_URL"),
                variable("GITHUB_REPOSITORY"),
                variable("GITHUB_TOKEN"),
                pullRequest,
                author,
                name);
        if (Files.isRegularFile(report)) {
            throw new IOException(report + " is a file. Name the report's folder.");
        }
        Path summary = report.resolve(GateReport.SUMMARY_FILE);
        if (!Files.exists(summary)) {
            Commands.tell(output.commandLine(), summary + " does not exist, so the comment says that the gate failed.");
        }
        PullRequestComment.Posted posted = comment.post(
                Files.exists(summary) ? Files.readString(summary) : NO_REPORT,
                link.isEmpty() ? "" : "[Full report](<" + link + ">)\n");
        output.print(posted, text -> text.println((posted.created() ? "Created " : "Updated ") + posted.url()));
        return 0;
    }

    private String variable(String key) {
        String value = environment.getOrDefault(key, "").strip();
        if (value.isEmpty()) {
            throw new IllegalArgumentException("Set the environment variable " + key + ".");
        }
        return value;
    }
}
