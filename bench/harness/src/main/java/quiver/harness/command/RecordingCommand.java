package quiver.harness.command;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import quiver.harness.profile.ProfileReport;

@Command(
        name = "profile",
        sortOptions = false,
        description = "Read a JFR recording or record a running JVM, and write a page on its CPU, frames and memory.")
@SuppressWarnings("NullAway.Init")
final class RecordingCommand implements Callable<Integer> {
    @Mixin
    ProfileOptions options;

    @Mixin
    Output output;

    private record Json(
            @JsonUnwrapped Object profile, @JsonUnwrapped ProfileOptions.Written files) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        options.prepare();
        ProfileReport report = options.report(options.sourceName(), options.readSource(output.err()), List.of());
        ProfileOptions.Written files = options.write(report);
        output.print(new Json(report.toJson(), files), text -> text.println(report.toText() + files.toText()));
        return 0;
    }
}
