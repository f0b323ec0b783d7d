package quiver.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoundFileTest extends Studio {
    /** A second of 440 Hz at 0.8 in the right channel, and silence in the left. */
    static final String OGG = "tone-on-the-right.ogg";

    @ParameterizedTest
    @CsvSource({
        "PCM_UNSIGNED, 8, 1",
        "PCM_SIGNED, 16, 1",
        "PCM_SIGNED, 16, 2",
        "PCM_SIGNED, 24, 2",
        "PCM_SIGNED, 32, 6",
        "PCM_FLOAT, 32, 2",
        "ULAW, 8, 1"
    })
    void everyCommonKindOfWavGivesTheSameSound(String encoding, int bits, int channels) throws IOException {
        Sound read = Sound.read(wav(encoding, bits, channels));
        assertThat(read.sampleRate()).isEqualTo(RATE);
        short[] expected = hum(440, 0.1f).samples();
        short[] actual = read.samples();
        assertThat(actual.length).isEqualTo(expected.length);
        assertThat(IntStream.range(0, actual.length)
                        .map(i -> Math.abs(actual[i] - expected[i]))
                        .max()
                        .orElseThrow())
                .isLessThan(bits == 8 ? 600 : 3);
    }

    @ParameterizedTest
    @CsvSource({"32, 1", "32, 2", "64, 1", "64, 2"})
    void floatsBeyondFullScaleAreClipped(int bits, int channels) throws IOException {
        double[] samples = {0.5, 1.02, -1.5, 1e30, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN};
        ByteBuffer data =
                ByteBuffer.allocate(samples.length * channels * bits / 8).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < samples.length * channels; i++) {
            if (bits == 32) {
                data.putFloat((float) samples[i / channels]);
            } else {
                data.putDouble(samples[i / channels]);
            }
        }
        assertThat(Sound.read(wavOf(Encoding.PCM_FLOAT, bits, channels, data.array()))
                        .samples())
                .isEqualTo(new short[] {16384, 32767, -32767, 32767, 32767, -32767, 0});
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 24, 32})
    void theLoudestIntegersKeepTheirSigns(int bits) throws IOException {
        int bytes = bits / 8;
        byte[] data = new byte[2 * bytes];
        Arrays.fill(data, 0, bytes, (byte) 0xFF);
        data[bytes - 1] = 0x7F;
        data[2 * bytes - 1] = (byte) 0x80;
        short[] read = Sound.read(wavOf(Encoding.PCM_SIGNED, bits, 1, data)).samples();
        assertThat(read[0]).isGreaterThan((short) 32765);
        assertThat(read[1]).isLessThan((short) -32765);
    }

    @Test
    void filesThatWouldBeReadAsNoiseOrInPartAreRefused() throws IOException {
        byte[] padded = Files.readAllBytes(wav("PCM_SIGNED", 32, 2));
        padded[34] = 24;
        assertThatThrownBy(() -> Sound.read(Files.write(folder.resolve("padded.wav"), padded)))
                .hasMessageContaining("pads its 24-bit samples");
        Path joined = Files.write(Files.write(folder.resolve("joined.ogg"), ogg()), ogg(), StandardOpenOption.APPEND);
        assertThatThrownBy(() -> Sound.read(joined)).hasMessageContaining("more than one stream");
    }

    @Test
    void aWavWrittenToAPipeHasNoLengthAndIsReadToItsEnd() throws IOException {
        byte[] bytes = Files.readAllBytes(wav("PCM_SIGNED", 16, 2));
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(4, -1).putInt(40, -1);
        assertThat(Sound.read(Files.write(folder.resolve("piped"), bytes)).seconds())
                .isEqualTo(0.1f);
    }

    @Test
    void aStereoOggFromTheClassPathIsPlayedFromItsTile() throws IOException {
        Sound tone = Sound.read(getClass(), OGG);
        assertThat(tone.sampleRate()).isEqualTo(22_050);
        assertThat(tone.seconds()).isCloseTo(1, within(0.001f));
        sound.play(tone, 35, 40);
        run(30);
        assertThat(finish().balance()).isLessThan(-12);
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatThrownBy(() -> Sound.read(folder.resolve("splash.wav"))).hasMessageContaining("splash.wav: no such");
        assertThatThrownBy(() -> Sound.read(getClass(), "splash.ogg")).hasMessageContaining("splash.ogg: no such");
        assertThatThrownBy(() -> Sound.read(folder)).hasMessageContaining(folder + ": this is a folder");
    }

    @Test
    void aFileThatIsCutShortIsNamed() throws IOException {
        for (byte[] whole : List.of(Files.readAllBytes(wav("PCM_SIGNED", 16, 2)), ogg())) {
            for (int length : new int[] {0, 3, 4, 20, 44, 100, whole.length / 2, whole.length - 50}) {
                Path file = Files.write(folder.resolve("broken.snd"), Arrays.copyOf(whole, length));
                assertThatThrownBy(() -> Sound.read(file), "%d of %d bytes", length, whole.length)
                        .isInstanceOf(IOException.class)
                        .hasMessageContaining("broken.snd: cannot read")
                        .hasMessageNotContaining("null");
            }
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aFileWithADamagedByteIsReadOrNamed() throws IOException {
        Random random = new Random(1);
        byte[] wav = Files.readAllBytes(wav("PCM_SIGNED", 16, 2));
        byte[] ogg = ogg();
        for (int round = 0; round < 400; round++) {
            byte[] bytes = round % 2 == 0 ? wav.clone() : ogg.clone();
            bytes[random.nextInt(round % 2 == 0 ? 44 : bytes.length)] = (byte) (random.nextInt(3) * random.nextInt());
            try {
                assertThat(Sound.read(Files.write(folder.resolve("broken.snd"), bytes))
                                .seconds())
                        .isPositive();
            } catch (IOException e) {
                assertThat(e).hasMessageContaining("broken.snd: cannot read").hasMessageNotContaining("null");
            }
        }
    }

    @Test
    void samplesAreCopiedClippedAndChecked() {
        short[] samples = {1, 2};
        Sound copied = Sound.of(samples, 8_000);
        samples[0] = 9;
        assertThat(copied.samples()[0]).isEqualTo((short) 1);
        assertThat(Sound.of(new float[] {2, -2, Float.NaN}, 8_000).samples()).isEqualTo(new short[] {32767, -32767, 0});
        assertThatThrownBy(() -> Sound.of(new short[0], 8_000)).hasMessageContaining("at least one sample");
        assertThatThrownBy(() -> Sound.of(samples, 0)).hasMessageContaining("sample rate");
    }

    private byte[] ogg() throws IOException {
        try (InputStream in = getClass().getResourceAsStream(OGG)) {
            return in.readAllBytes();
        }
    }

    private Path wavOf(Encoding encoding, int bits, int channels, byte[] data) throws IOException {
        AudioFormat format = new AudioFormat(encoding, RATE, bits, channels, bits / 8 * channels, RATE, false);
        Path file = folder.resolve("raw.wav");
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(data), format, data.length / format.getFrameSize()),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        return file;
    }

    private Path wav(String encoding, int bits, int channels) throws IOException {
        short[] samples = hum(440, 0.1f).samples();
        ByteBuffer pcm = ByteBuffer.allocate(samples.length * channels * 2).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, samples.length * channels).forEach(i -> pcm.putShort(samples[i / channels]));
        AudioInputStream source = new AudioInputStream(
                new ByteArrayInputStream(pcm.array()),
                new AudioFormat(RATE, 16, channels, true, false),
                samples.length);
        AudioFormat format =
                new AudioFormat(new Encoding(encoding), RATE, bits, channels, bits / 8 * channels, RATE, false);
        Path file = folder.resolve("tone.WAV");
        AudioSystem.write(AudioSystem.getAudioInputStream(format, source), AudioFileFormat.Type.WAVE, file.toFile());
        return file;
    }
}
