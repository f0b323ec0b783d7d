package quiver.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The data comes from the reference implementation, which Tiled uses. */
class ZstdInputTest {
    private final Random random = new Random(1);

    @Test
    void everyLevelOfCompressionIsRead() throws IOException {
        for (int level = 1; level <= 22; level++) {
            byte[] plain = cells(1 << random.nextInt(2, 19));
            assertThat(expand(Zstd.compress(plain, level))).isEqualTo(plain);
        }
    }

    @Test
    void aLayerLargerThanItsWindowIsRead() throws IOException {
        byte[] plain = cells(12 << 20);
        assertThat(Arrays.mismatch(expand(Zstd.compress(plain, 1)), plain)).isEqualTo(-1);
    }

    @Test
    void framesOfSeveralLayersShareADecoderAndMayFollowEachOther() throws IOException {
        ZstdInput zstd = new ZstdInput();
        for (int size : new int[] {4, 252, 256, 1024, 65_788, 65_792, 300_000}) {
            ByteArrayOutputStream plain = new ByteArrayOutputStream();
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            for (byte[] frame : List.of(cells(size), cells(400))) {
                plain.write(frame);
                packed.write(Zstd.compress(frame));
            }
            byte[] data = packed.toByteArray();
            assertThat(zstd.open(new ByteArrayInputStream(data), new ByteArrayInputStream(data)))
                    .hasBinaryContent(plain.toByteArray());
        }
    }

    @Test
    void aLargeWindowIsRefusedInAnyFrame(@TempDir Path folder) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new ZstdOutputStream(packed).setChecksum(true)) {
            out.write(cells(400));
        }
        assertThat(expand(packed.toByteArray())).hasSize(400);
        try (OutputStream out = new ZstdOutputStream(packed).setLong(24)) {
            out.write(cells(400));
        }
        String layer = "<layer><data encoding='base64' compression='zstd'>%s</data></layer>"
                .formatted(Base64.getEncoder().encodeToString(packed.toByteArray()));
        Path map = Files.writeString(folder.resolve("a.tmx"), Samples.tmx(20, 10, layer));

        assertThatThrownBy(() -> TiledMap.read(map)).hasMessageContaining("compression level of 19 or less");
    }

    @Test
    void damageGivesAnIoExceptionAndNoOtherError() {
        byte[] sound = Zstd.compress(cells(4096));
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            byte[] damaged = Arrays.copyOf(sound, round % 2 == 0 ? sound.length : random.nextInt(1, sound.length));
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            try {
                expand(damaged);
            } catch (IOException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(150);
    }

    private byte[] cells(int bytes) {
        byte[] plain = new byte[bytes];
        for (int i = 0; i < bytes; i += Integer.BYTES) {
            plain[i] = (byte) random.nextInt(6);
        }
        return plain;
    }

    private static byte[] expand(byte[] packed) throws IOException {
        return new ZstdInput()
                .open(new ByteArrayInputStream(packed), new ByteArrayInputStream(packed))
                .readAllBytes();
    }
}
