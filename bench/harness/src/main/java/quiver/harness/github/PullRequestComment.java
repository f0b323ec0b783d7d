package quiver.harness.github;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import quiver.harness.text.Text;

/** The gate's one comment on a pull request, kept through GitHub's REST API. Each call blocks on the network. */
public final class PullRequestComment {
    private static final int MAX_LENGTH = 65_536;
    private static final int PAGE_SIZE = 100;
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpClient client =
            HttpClient.newBuilder().connectTimeout(TIMEOUT).build();
    private final String issues;
    private final String token;
    private final int pullRequest;
    private final String author;
    private final String marker;

    /**
     * Knows its comment by a hidden first line and by the author, so it never edits one that quotes it.
     *
     * @param repository as owner/name
     * @param author the login that the token comments as
     * @param name tells the comments of several gates on one pull request apart
     */
    public PullRequestComment(
            String apiUrl, String repository, String token, int pullRequest, String author, String name) {
        if (!repository.matches("[\\w.-]+/[\\w.-]+")) {
            throw new IllegalArgumentException(
                    "The repository is written owner/name, not '" + Text.printable(repository) + "'.");
        }
        if (!name.matches("[\\w .-]+")) {
            throw new IllegalArgumentException("A comment's name takes letters, digits, spaces, dots and hyphens.");
        }
        // The HTTP client would put a token that it refuses into its message.
        if (!token.matches("\\p{Graph}+")) {
            throw new IllegalArgumentException("The token holds a space or a line end.");
        }
        issues = apiUrl.replaceFirst("/+$", "") + "/repos/" + repository + "/issues/";
        this.token = token;
        this.pullRequest = pullRequest;
        this.author = author;
        marker = "<!-- quiver: " + name + " -->";
    }

    /** What became of the comment, and its address for people. */
    public record Posted(boolean created, String url) {}

    /** Replaces the comment's text, or makes the comment if there is none. The footer survives when the text is cut. */
    public Posted post(String markdown, String footer) throws IOException {
        Map<String, String> comment = Map.of("body", fit(marker + "\n" + markdown, "\n" + footer));
        OptionalLong id = find();
        JsonNode posted = id.isPresent()
                ? send("PATCH", "comments/" + id.getAsLong(), comment)
                : send("POST", pullRequest + "/comments", comment);
        return new Posted(id.isEmpty(), posted.path("html_url").asText());
    }

    private OptionalLong find() throws IOException {
        for (int page = 1; ; page++) {
            JsonNode comments = send("GET", pullRequest + "/comments?per_page=" + PAGE_SIZE + "&page=" + page, null);
            for (JsonNode comment : comments) {
                if (comment.path("body").asText().startsWith(marker)
                        && comment.at("/user/login").asText().equalsIgnoreCase(author)) {
                    return OptionalLong.of(comment.path("id").asLong());
                }
            }
            if (comments.size() < PAGE_SIZE) {
                return OptionalLong.empty();
            }
        }
    }

    /** Cuts at a line's end, so that no name is left outside its code span. The gravest rows come first, and stay. */
    private static String fit(String text, String footer) {
        if (text.length() + footer.length() <= MAX_LENGTH) {
            return text + footer;
        }
        String end = "\n\nThe rest is too long for a comment, and is in the report.\n" + footer;
        return text.substring(0, text.lastIndexOf('\n', MAX_LENGTH - end.length())) + end;
    }

    private JsonNode send(String method, String path, @Nullable Object body) throws IOException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(issues + path))
                .timeout(TIMEOUT)
                .header("Authorization", "Bearer " + token)
                .header("Accept", "application/vnd.github+json")
                .header("Content-Type", "application/json")
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)))
                .build();
        HttpResponse<String> response;
        try {
            response = client.send(request, HttpResponse.BodyHandlers.ofString());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted.");
        } catch (IOException e) {
            throw new IOException("Cannot reach " + request.uri() + ": " + e, e);
        }
        String answered = method + " " + request.uri() + " was answered with status " + response.statusCode();
        if (response.statusCode() / 100 != 2) {
            throw new IOException(answered
                    + (response.statusCode() / 100 == 4
                            ? ". The pull request must exist, and the token needs the permission pull-requests: write."
                            : "."));
        }
        try {
            return JSON.readTree(response.body());
        } catch (JsonProcessingException e) {
            throw new IOException(answered + ", but not with JSON.", e);
        }
    }
}
