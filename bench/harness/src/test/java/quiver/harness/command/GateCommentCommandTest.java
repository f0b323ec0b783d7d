package quiver.harness.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Talks to a mock of GitHub's three calls for comments, which it starts itself. */
class GateCommentCommandTest {
    private static final String BOT = "github-actions[bot]";
    private static final Pattern PAGE = Pattern.compile("per_page=(\\d+)&page=(\\d+)");

    private record Comment(long id, Map<String, String> user, String body) {}

    private final List<Comment> comments = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @TempDir
    Path report;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/repos/shop/till/issues/", this::answer);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void keepsOneCommentAmongManyAndEditsNoOthers() throws IOException {
        IntStream.range(0, 130).forEach(i -> add("reader", "<!-- quiver: gate -->\ncopied"));
        add(BOT, "Coverage rose.");
        assertThat(comment("### Gate failed\n", "right").out()).startsWith("Created");
        assertThat(comment("### Gate passed µ\n", "right").out()).startsWith("Updated");
        assertThat(comments)
                .hasSize(132)
                .filteredOn(it -> it.body.contains("Gate"))
                .hasSize(1);
        assertThat(comments.get(131).body).contains("Gate passed µ", "(<run/7>)");
    }

    @Test
    void aRunWithoutAReportTakesAnEarlierPassDown() throws IOException {
        comment("### Gate passed\n", "right");
        Files.delete(report.resolve("summary.md"));
        assertThat(execute("right").status()).isZero();
        assertThat(comments)
                .singleElement()
                .extracting(Comment::body)
                .asString()
                .contains("Gate failed");
    }

    @Test
    void aLongReportIsCutToFit() throws IOException {
        assertThat(comment("| `a row` |\n".repeat(10_000), "right").status()).isZero();
        assertThat(comments.get(0).body).contains("|\n\nThe rest is too long", "(<run/7>)");
    }

    @Test
    void aRefusalNamesThePermissionAndNotTheToken() throws IOException {
        Execution refused = comment("### Gate passed\n", "secret");
        refused.assertRefused("403", "pull-requests: write");
        assertThat(refused.err()).doesNotContain("secret");
        execute("").assertRefused("GITHUB_TOKEN");
    }

    private Execution comment(String summary, String token) throws IOException {
        Files.writeString(report.resolve("summary.md"), summary);
        return execute(token);
    }

    private Execution execute(String token) {
        CommandLine harness = Harness.commandLine();
        GateCommentCommand command = harness.getSubcommands()
                .get("gate")
                .getSubcommands()
                .get("comment")
                .getCommand();
        command.environment = Map.of(
                "GITHUB_API_URL",
                "http://127.0.0.1:" + server.getAddress().getPort(),
                "GITHUB_REPOSITORY",
                "shop/till",
                "GITHUB_TOKEN",
                token);
        return Execution.of(harness, "gate", "comment", report, "--pull-request", 7, "--link", "run/7");
    }

    private Comment add(String login, String body) {
        comments.add(new Comment(comments.size(), Map.of("login", login), body));
        return comments.get(comments.size() - 1);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String call = exchange.getRequestMethod() + " "
                + exchange.getRequestURI().getPath().replace("/repos/shop/till/issues/", "");
        String body = new ObjectMapper()
                .readTree(exchange.getRequestBody())
                .path("body")
                .asText();
        Matcher page = PAGE.matcher(String.valueOf(exchange.getRequestURI().getQuery()));
        if (!"Bearer right".equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
            reply(exchange, 403, Map.of());
        } else if (body.length() > 65_536) {
            reply(exchange, 422, Map.of());
        } else if (call.equals("GET 7/comments") && page.matches()) {
            long size = Long.parseLong(page.group(1));
            reply(
                    exchange,
                    200,
                    comments.stream()
                            .skip(size * (Long.parseLong(page.group(2)) - 1))
                            .limit(size)
                            .toList());
        } else if (call.equals("POST 7/comments")) {
            reply(exchange, 201, add(BOT, body));
        } else if (call.startsWith("PATCH comments/")) {
            int id = Integer.parseInt(call.substring("PATCH comments/".length()));
            comments.set(id, new Comment(id, comments.get(id).user, body));
            reply(exchange, 200, comments.get(id));
        } else {
            reply(exchange, 404, Map.of());
        }
    }

    private static void reply(HttpExchange exchange, int status, Object json) throws IOException {
        byte[] bytes = new ObjectMapper().writeValueAsBytes(json);
        exchange.sendResponseHeaders(status, bytes.length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(bytes);
        }
    }
}
