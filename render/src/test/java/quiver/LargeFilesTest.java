package quiver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.audio.Sound;
import quiver.render.atlas.Image;
import quiver.render.atlas.ImageException;
import quiver.testing.Jvm;

/** Sounds and images that are huge, or claim to be, in a JVM whose heap is not. */
class LargeFilesTest {
    @TempDir
    Path folder;

    static final class Reader {
        public static void main(String[] files) {
            for (String name : files) {
                try {
                    Path file = Path.of(name);
                    System.out.println(name + ": "
                            + (name.endsWith(".png")
                                    ? Image.read(file).width()
                                    : Sound.read(file).seconds()));
                } catch (IOException | ImageException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }

    @Test
    void eachSoundGetsItsOwnCause() throws IOException {
        write("claims.wav", wav(200 << 20), 1_000);
        write("vast.wav", wav(300 << 20), 44 + (300 << 20));
        write("junk.wav", new byte[0], 200 << 20);
        write("long.wav", wav(384 * 192_000), 44 + 384 * 192_000);
        try (InputStream in = Sound.class.getResourceAsStream("tone-on-the-right.ogg")) {
            byte[] ogg = in.readAllBytes();
            int lastPage = new String(ogg, StandardCharsets.ISO_8859_1).lastIndexOf("OggS");
            ByteBuffer.wrap(ogg).order(ByteOrder.LITTLE_ENDIAN).putLong(lastPage + 6, 60_000_000);
            write("claims.ogg", withChecksum(ogg, lastPage), ogg.length);
        }
        assertThat(read("claims.wav", "vast.wav", "junk.wav", "long.wav", "claims.ogg"))
                .contains(
                        "claims.wav: cannot read this sound. The WAV file is cut short.",
                        "vast.wav: cannot read this sound. It is over 256 MiB.",
                        "junk.wav: cannot read this sound. It is neither",
                        "long.wav: 384.0",
                        "claims.ogg: cannot read this sound. The Ogg file is damaged");
    }

    @Test
    void eachImageGetsItsOwnCause() throws IOException {
        ByteBuffer tga = ByteBuffer.allocate(18).order(ByteOrder.LITTLE_ENDIAN);
        tga.put(2, (byte) 2)
                .putShort(12, (short) 16_000)
                .putShort(14, (short) 16_000)
                .put(16, (byte) 24);
        write("claims.png", tga.array(), 500);
        write("vast.png", tga.array(), 100_000);
        write("junk.png", new byte[0], 100 << 20);
        assertThat(read("claims.png", "vast.png", "junk.png"))
                .contains(
                        "claims.png: it is corrupt or not an image (it claims 16000x16000 pixels in a file of 500 bytes)",
                        "vast.png: it is 16000x16000 pixels, which need 976 MiB",
                        "junk.png: it is corrupt or not an image");
    }

    private String read(String... names) throws IOException {
        ProcessBuilder reader = Jvm.of(Reader.class, "-Xmx96m").directory(folder.toFile());
        reader.command().addAll(List.of(names));
        return Jvm.outputOf(reader.start());
    }

    /** The rest of the file is zeros, which take no room on most disks. */
    private void write(String name, byte[] start, long length) throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(Files.write(folder.resolve(name), start).toFile(), "rw")) {
            file.setLength(length);
        }
    }

    /** The header of a 16-bit stereo file at 48 kHz. */
    private static byte[] wav(int dataBytes) {
        ByteBuffer header =
                ByteBuffer.wrap("RIFF....WAVEfmt ....................data....".getBytes(StandardCharsets.US_ASCII));
        header.order(ByteOrder.LITTLE_ENDIAN).putInt(4, 36 + dataBytes).putInt(40, dataBytes);
        header.position(16)
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 2)
                .putInt(48_000)
                .putInt(192_000);
        return header.putShort((short) 4).putShort((short) 16).array();
    }

    /** Ogg's CRC is not the JDK's: it is unreflected, and starts from 0. */
    private static byte[] withChecksum(byte[] ogg, int lastPage) {
        ByteBuffer bytes = ByteBuffer.wrap(ogg).order(ByteOrder.LITTLE_ENDIAN).putInt(lastPage + 22, 0);
        int crc = 0;
        for (int i = lastPage; i < ogg.length; i++) {
            crc ^= ogg[i] << 24;
            for (int bit = 0; bit < 8; bit++) {
                crc = (crc << 1) ^ (crc < 0 ? 0x04C11DB7 : 0);
            }
        }
        return bytes.putInt(lastPage + 22, crc).array();
    }
}
