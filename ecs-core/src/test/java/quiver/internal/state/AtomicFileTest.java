package quiver.internal.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aRenameThatIsRefusedForAMomentIsTriedAgain() throws IOException {
        Path file = folder.resolve("game.sav");
        AtomicInteger tries = new AtomicInteger();

        AtomicFile.write(file, bytesOf("new"), (draft, target) -> {
            if (tries.incrementAndGet() < 4) {
                throw new AccessDeniedException(target.toString());
            }
            Files.move(draft, target);
        });

        assertThat(file).hasContent("new");
    }

    @Test
    void aRenameThatIsAlwaysRefusedKeepsBothSavesAndNamesTheNewOne() throws IOException {
        Path file = Files.writeString(folder.resolve("game.sav"), "old");
        AtomicReference<Path> kept = new AtomicReference<>();

        assertThatThrownBy(() -> AtomicFile.write(file, bytesOf("new"), (draft, target) -> {
                    kept.set(draft);
                    throw new FileSystemException(target.toString(), null, "in use by another process");
                }))
                .hasMessageContaining("in use by another process")
                .satisfies(e -> assertThat(e).hasMessageContaining(kept.get().toString()));

        assertThat(file).hasContent("old");
        assertThat(kept.get()).hasContent("new");
    }

    @Test
    void anInterruptHalfWayLeavesTheOldFileAndIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("game.sav"), "old");

        try {
            assertThatThrownBy(() -> AtomicFile.write(file, sink -> {
                        bytesOf("first half").writeTo(sink);
                        Thread.currentThread().interrupt();
                        bytesOf("second half").writeTo(sink);
                    }))
                    .hasMessageContaining("the thread was interrupted");
        } finally {
            Thread.interrupted();
        }

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("game.sav");
    }

    @Test
    void theLongestNameCanBeSaved() throws IOException {
        Path file = folder.resolve("n".repeat(251) + ".sav");

        AtomicFile.write(file, bytesOf("new"));

        assertThat(file).hasContent("new");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege")
    void savingThroughADanglingLinkMakesItsTarget() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("latest.sav"), Path.of("slot 1.sav"));
        Path loop = Files.createSymbolicLink(folder.resolve("loop.sav"), Path.of("loop.sav"));

        AtomicFile.write(link, bytesOf("new"));

        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("slot 1.sav")).hasContent("new");
        assertThatThrownBy(() -> AtomicFile.write(loop, bytesOf("new"))).hasMessageContaining("circle");
    }

    private static AtomicFile.Contents bytesOf(String text) {
        return sink -> sink.write(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
    }
}
