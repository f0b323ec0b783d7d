package quiver.harness.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Git repository for a test to commit to. */
public record SampleRepository(Path folder) {
    public static SampleRepository in(Path folder) throws IOException {
        SampleRepository repository = new SampleRepository(folder);
        repository.git("init", "-q");
        return repository;
    }

    /** Commits one file with this text, and gives the commit's hash. */
    public String commit(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text);
        git("add", ".");
        git("commit", "-q", "--allow-empty", "-m", "Change " + file);
        return git("rev-parse", "HEAD").strip();
    }

    public String git(String... arguments) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                "git", "-c", "user.name=T", "-c", "user.email=t@example.invalid", "-c", "commit.gpgsign=false");
        command.command().addAll(List.of(arguments));
        // Inside a Git hook these would point at the project's own repository.
        command.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        Process git =
                command.directory(folder.toFile()).redirectErrorStream(true).start();
        String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(git.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
