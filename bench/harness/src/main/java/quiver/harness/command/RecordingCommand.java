package quiver.harness.command;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.harness.profile.Profile;
import quiver.harness.profile.ProfileReport;

@Command(name = "profile", description = "Read a JFR recording, and write a page on its CPU, frames and memory.")
@SuppressWarnings("NullAway.Init")
final class RecordingCommand implements Callable<Integer> {
    @Option(names = "--jfr", required = true, paramLabel = "FILE", description = "The recording.")
    Path jfr;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Gets index.html.")
    Path out;

    @Mixin
    Output output;

    private record Json(@JsonUnwrapped Object profile, String page) {}

    @Override
    public Integer call() throws IOException {
        ProfileReport.checkFolder(out);
        ProfileReport report = new ProfileReport("Profile of " + jfr.getFileName(), Profile.read(jfr), List.of());
        Path page = report.writeTo(out);
        output.print(
                new Json(report.toJson(), page.toString()), text -> text.println(report.toText() + "Wrote " + page));
        return 0;
    }
}
