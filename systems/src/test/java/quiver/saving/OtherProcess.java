package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import quiver.state.SaveException;
import quiver.state.SaveFile;

/** Work for a second JVM, which a test can kill, cap or run on another JDK. */
public final class OtherProcess {
    static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    private OtherProcess() {}

    /** The command that runs {@link #main} with a heap of 64 MB. */
    static List<String> command(Path jdk, String task, Path file) {
        return List.of(
                jdk.resolve("bin/java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                OtherProcess.class.getName(),
                task,
                file.toString());
    }

    /** Runs a command to a good end, and returns what it printed. */
    static String outputOf(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.strip();
    }

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[1]);
        switch (arguments[0]) {
            case "save" -> System.out.println(saveAndPlayOn(file));
            case "resume" -> System.out.println(resume(file));
            case "save for ever" -> saveForEver(file);
            case "fail to save" -> failToSave(file);
            case "fail to read" -> failToRead(file);
            default -> System.out.println(new Mutations(file).tryAll(Integer.getInteger("quiver.mutations", 2000)));
        }
    }

    /** Returns the trace and the hash of the future. */
    static String saveAndPlayOn(Path file) throws IOException {
        Vault vault = Vault.begun(2027);
        vault.play(333);
        new SaveFile()
                .withHeader(Vault.Size.USUAL)
                .with(SaveFile.WORLD, vault.world.snapshot())
                .write(file);
        return future(vault);
    }

    static String resume(Path file) throws IOException {
        Vault vault = new Vault(SaveFile.readHeader(file, Vault.Size.class));
        vault.world.load(file);
        return future(vault);
    }

    private static String future(Vault vault) {
        return vault.play(600) + " " + vault.world.stateHash();
    }

    /** The saves are large and made beforehand, so that nearly all the time goes on writing. */
    private static void saveForEver(Path file) throws IOException {
        List<SaveFile> saves = Stream.of(1_500_000, 2_000_000)
                .map(bytes -> new SaveFile().withHeader(new byte[bytes]))
                .toList();
        saves.get(0).write(file);
        System.out.println("saved");
        for (int i = 1; i < 100_000; i++) {
            saves.get(i % 2).write(file);
        }
    }

    private static void failToRead(Path file) throws IOException {
        try {
            SaveFile.read(file);
        } catch (SaveException e) {
            System.out.println(e.getMessage());
        }
    }

    private static void failToSave(Path file) {
        try {
            new SaveFile().withHeader(new byte[2_000_000]).write(file);
        } catch (IOException e) {
            System.out.println(e.getMessage());
        }
    }
}
