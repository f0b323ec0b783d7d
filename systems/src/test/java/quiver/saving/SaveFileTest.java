package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import quiver.state.SaveException;
import quiver.state.SaveFile;

class SaveFileTest {
    /** The trace of the 600 frames after the fixture, as the first release plays them. Never write that file again. */
    private static final String FIXTURES_FUTURE = "193285973169586619";

    @TempDir
    Path folder;

    @Test
    void aFileOfTheFirstReleaseLoadsAndHasTheFutureThatItHadThen() throws IOException {
        assertThat(OtherProcess.resume(fixture())).startsWith(FIXTURES_FUTURE + " ");
    }

    @Test
    void aFileOfFormatTwoLoadsAndHasTheFutureThatItHadThen() throws IOException {
        assertThat(OtherProcess.resume(fixture("vault-2.sav"))).startsWith("-2914215446073116182 ");
    }

    @Tag("otherJdk")
    @Test
    void aGameSavedOnOneJdkResumesOnAnother() throws IOException, InterruptedException {
        String home = System.getProperty("quiver.otherJdk");
        assumeTrue(home != null, "Needs -Dquiver.otherJdk=DIR");
        Path ours = folder.resolve("ours.sav");
        Path theirs = folder.resolve("theirs.sav");

        String future = OtherProcess.saveAndPlayOn(ours);

        assertThat(OtherProcess.outputOf(OtherProcess.command(Path.of(home), "resume", ours)))
                .isEqualTo(future);
        assertThat(OtherProcess.outputOf(OtherProcess.command(Path.of(home), "save", theirs)))
                .isEqualTo(future);
        assertThat(OtherProcess.resume(theirs)).isEqualTo(future);
        assertThat(theirs).hasSameBinaryContentAs(ours);
    }

    @Test
    void aFileThatIsNotWholeIsRefusedByName() throws IOException {
        byte[] good = Files.readAllBytes(fixture());
        byte[] flipped = good.clone();
        flipped[good.length / 2]++;
        byte[] newer = good.clone();
        newer[11] = 3;

        assertRefused(new byte[0], "it is empty.");
        assertRefused("a shopping list".getBytes(StandardCharsets.UTF_8), "it is not a Quiver save.");
        assertRefused(
                Arrays.copyOf(good, 5000),
                "it is cut short, after 5000 bytes, in a block that claims " + worldsLength(good) + ".");
        assertRefused(Arrays.copyOf(good, good.length + 1), "it is damaged: there is more after its end.");
        assertRefused(flipped, "it is damaged: its checksum does not match.");
        assertRefused(newer, "it has format 3, and this release reads up to 2. Load it with a newer release.");
        assertThatThrownBy(() -> SaveFile.read(folder)).hasMessageEndingWith("it is not a file.");
        assertThatThrownBy(() -> SaveFile.readHeader(fixture(), String.class)).hasMessageContaining("Size");
    }

    @Test
    void aBlockThatClaims900MegabytesIsCalledDamagedInASmallHeap() throws IOException, InterruptedException {
        Path file = fixture();
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.seek(12);
            sparse.writeInt(900 << 20);
            sparse.setLength(901 << 20);
        }

        assertThat(OtherProcess.outputOf(OtherProcess.command(OtherProcess.THIS_JDK, "fail to read", file)))
                .isEqualTo("Cannot load " + file + ": it is damaged: its checksum does not match.");
    }

    @Test
    void mutatedFilesGiveOnlyClearErrorsInASmallHeap() throws IOException, InterruptedException {
        String tally = OtherProcess.outputOf(OtherProcess.command(OtherProcess.THIS_JDK, "mutate", fixture()));
        assertThat(tally).matches("\\d{4} refused, \\d{3,4} loaded");
    }

    @Test
    void aProcessKilledWhileSavingLeavesAWholeSave() throws IOException, InterruptedException {
        Path file = folder.resolve("game.sav");
        Random random = new Random(1);
        for (int kill = 0; kill < 10; kill++) {
            Process process =
                    new ProcessBuilder(OtherProcess.command(OtherProcess.THIS_JDK, "save for ever", file)).start();
            try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
                assertThat(output.readLine()).isEqualTo("saved");
                Thread.sleep(random.nextInt(60));
            } finally {
                process.destroyForcibly().waitFor();
            }
            assertThat(SaveFile.read(file).header(byte[].class).length).isIn(1_500_000, 2_000_000);
        }
        new SaveFile().write(file);
        assertThat(folder.toFile().list())
                .as("the drafts that were left are gone")
                .containsExactly("game.sav");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The full disk is made with sh and ulimit")
    void aWriteThatRunsOutOfRoomLeavesTheEarlierSave() throws IOException, InterruptedException {
        Path file = fixture();
        byte[] earlier = Files.readAllBytes(file);
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 1000 && exec \"$@\"", "sh"));
        command.addAll(OtherProcess.command(OtherProcess.THIS_JDK, "fail to save", file));

        assertThat(OtherProcess.outputOf(command))
                .startsWith("Cannot save to " + file)
                .endsWith("is whole.");

        assertThat(file).hasBinaryContent(earlier);
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "No POSIX permissions, and links need a privilege")
    void savingKeepsALinkAndTheFilesPermissions() throws IOException {
        Path file = Files.setPosixFilePermissions(fixture(), PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("latest.sav"), file);

        new SaveFile().withHeader("later").write(link);

        assertThat(link).isSymbolicLink();
        assertThat(SaveFile.readHeader(file, String.class)).isEqualTo("later");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThatThrownBy(() -> new SaveFile().write(folder)).hasMessageEndingWith("it is not a file.");
        assertThatThrownBy(() -> new SaveFile().write(folder.resolve("no/a.sav")))
                .hasMessageEndingWith("does not exist.");
    }

    private static int worldsLength(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        return bytes.getInt(20 + bytes.getInt(12));
    }

    private void assertRefused(byte[] bytes, String problem) throws IOException {
        Path file = Files.write(folder.resolve("bad.sav"), bytes);
        Vault vault = Vault.begun(1);
        long before = vault.world.stateHash();
        assertThatThrownBy(() -> vault.world.load(file))
                .isInstanceOf(SaveException.class)
                .hasMessage("Cannot load " + file + ": " + problem);
        assertThat(vault.world.stateHash()).isEqualTo(before);
    }

    private Path fixture() throws IOException {
        return fixture("vault-1.sav");
    }

    private Path fixture(String name) throws IOException {
        Path file = folder.resolve(name);
        try (InputStream bytes = Objects.requireNonNull(getClass().getResourceAsStream(name))) {
            Files.copy(bytes, file, StandardCopyOption.REPLACE_EXISTING);
        }
        return file;
    }
}
