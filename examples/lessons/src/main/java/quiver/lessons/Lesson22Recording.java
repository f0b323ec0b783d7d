package quiver.lessons;

import java.io.IOException;
import java.nio.file.Path;
import quiver.harness.profile.Profile;
import quiver.harness.profile.ProfileReport;
import quiver.recording.GameRecording;
import quiver.world.QuiverWorld;

/** Statistics say which system is dear. A Flight Recorder profile says which method, and why a frame was late. */
public final class Lesson22Recording {
    private Lesson22Recording() {}

    @SuppressWarnings("try") // A recording only has to be open.
    public static void main(String[] args) throws IOException {
        QuiverWorld world = Herd.build(/* careless= */ true);
        for (int frame = 0; frame < 600; frame++) world.process(); // or loading would count too

        // @start region=record
        Path file = Path.of("target/herd.jfr");
        try (GameRecording recording = GameRecording.start(world, file)) {
            for (int frame = 0; frame < 600; frame++) world.process();
        }
        // @end

        // The command `quiver profile --jfr target/herd.jfr --out target/profile` does the same.
        // @start region=report
        Profile profile = Profile.read(file);
        new ProfileReport("Herd", profile, profile.findings()).writeTo(Path.of("target/profile"));
        // @end
        System.out.println("Wrote target/profile/index.html, on " + profile.frames() + " frames.");
        profile.findings().stream()
                .filter(finding ->
                        finding.kind().equals("garbage") && finding.system().equals("Census"))
                .forEach(finding -> System.out.println(finding.message()));
    }
}

/* Prints:
Wrote target/profile/index.html, on 600 frames.
Census allocated <bytes> in 600 frames<and where>.
*/
