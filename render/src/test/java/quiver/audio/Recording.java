package quiver.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A stretch of a recorded WAV file, and what can be measured on it. Samples run from -1 to 1. */
record Recording(List<Double> left, List<Double> right) {
    static final int SAMPLES_PER_STEP = Audio.RECORDING_RATE / 60;

    static Recording read(Path file) {
        try (AudioInputStream wav = AudioSystem.getAudioInputStream(file.toFile())) {
            assertThat(wav.getFormat().matches(new AudioFormat(Audio.RECORDING_RATE, 16, 2, true, false)))
                    .isTrue();
            assertThat(Files.size(file)).isEqualTo(44 + 4 * wav.getFrameLength());
            ShortBuffer pcm = ByteBuffer.wrap(wav.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            Recording recording = new Recording(new ArrayList<>(), new ArrayList<>());
            while (pcm.hasRemaining()) {
                recording.left.add(pcm.get() / 32768.0);
                recording.right.add(pcm.get() / 32768.0);
            }
            return recording;
        } catch (IOException | UnsupportedAudioFileException e) {
            throw new AssertionError(e);
        }
    }

    Recording steps(int from, int to) {
        int first = from * SAMPLES_PER_STEP;
        int end = to * SAMPLES_PER_STEP;
        return new Recording(left.subList(first, end), right.subList(first, end));
    }

    double level() {
        return Math.sqrt(product(left, left) + product(right, right));
    }

    /** How many decibels louder the right channel is than the left. */
    double balance() {
        return 10 * Math.log10(product(right, right) / product(left, left));
    }

    /** 1 if the channels carry one signal, as from a point, and 0 if they have nothing in common. */
    double correlation() {
        return product(left, right) / Math.sqrt(product(left, left) * product(right, right));
    }

    /** The level of the slope against that of the signal, which grows with high frequencies. */
    double brightness() {
        return slope().level() / level();
    }

    /** The sharpest corner, counting those at the silence before and after. A click is a sharp corner. */
    double sharpestCorner() {
        return slope().slope().peak();
    }

    double peak() {
        return Stream.concat(left.stream(), right.stream())
                .mapToDouble(Math::abs)
                .max()
                .orElseThrow();
    }

    private Recording slope() {
        return new Recording(differences(left), differences(right));
    }

    private static List<Double> differences(List<Double> samples) {
        return IntStream.rangeClosed(0, samples.size())
                .mapToObj(i -> (i < samples.size() ? samples.get(i) : 0) - (i > 0 ? samples.get(i - 1) : 0))
                .toList();
    }

    private static double product(List<Double> a, List<Double> b) {
        return IntStream.range(0, a.size())
                .mapToDouble(i -> a.get(i) * b.get(i))
                .average()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return left.size() + " stereo samples";
    }
}
