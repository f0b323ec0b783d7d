package quiver.audio;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * An immutable mono recording, held whole at 2 bytes a sample. Channels are mixed down when a file is read, so that
 * every sound can come from a place. A sound belongs to no device, and any number of them can play it.
 *
 * <p>A WAV file may hold 8 to 32-bit PCM, float, A-law or µ-law. A file may have 1 to 384 kHz and up to 256 MiB. An Ogg
 * file of several streams is refused, as is a WAV file that pads 24-bit samples to 32 bits without the extensible
 * header. No AWT class is loaded.
 */
public final class Sound {
    public static final int MIN_SAMPLE_RATE = 1_000;
    public static final int MAX_SAMPLE_RATE = 384_000;

    private final short[] samples;
    private final int sampleRate;

    /** Keeps the array. */
    Sound(short[] samples, int sampleRate) {
        if (sampleRate < MIN_SAMPLE_RATE || sampleRate > MAX_SAMPLE_RATE) {
            throw new IllegalArgumentException("The sample rate must be from " + MIN_SAMPLE_RATE + " to "
                    + MAX_SAMPLE_RATE + " Hz, not " + sampleRate + ".");
        }
        if (samples.length == 0) {
            throw new IllegalArgumentException("A sound needs at least one sample.");
        }
        this.samples = samples;
        this.sampleRate = sampleRate;
    }

    /** A copy of mono 16-bit samples. */
    public static Sound of(short[] samples, int sampleRate) {
        return new Sound(samples.clone(), sampleRate);
    }

    /** A copy of mono samples from -1 to 1. Any beyond that are clipped, and NaN is silence. */
    public static Sound of(float[] samples, int sampleRate) {
        short[] converted = new short[samples.length];
        for (int i = 0; i < samples.length; i++) {
            converted[i] = toShort(samples[i]);
        }
        return new Sound(converted, sampleRate);
    }

    /** Reads a WAV or Ogg Vorbis file, whatever its name ends in. A failure names the file. */
    public static Sound read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder, not a sound file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return SoundDecoder.decode(file.toString(), in, Files.size(file));
        } catch (NoSuchFileException e) {
            throw new NoSuchFileException(file.toString(), null, "no such sound file");
        }
    }

    /** Reads a WAV or Ogg Vorbis file from the class path, found as by {@link Class#getResource}. */
    public static Sound read(Class<?> owner, String resource) throws IOException {
        try (InputStream in = owner.getResourceAsStream(resource)) {
            if (in == null) {
                throw new NoSuchFileException(
                        resource,
                        null,
                        "no such sound on the class path. A name without a leading / is looked for beside "
                                + owner.getName());
            }
            // A stream need not know its length, but one that says it is too long need not be read.
            if (in.available() > SoundDecoder.MAX_BYTES) {
                return SoundDecoder.decode(resource, in, in.available());
            }
            byte[] bytes = in.readNBytes(SoundDecoder.MAX_BYTES + 1);
            return SoundDecoder.decode(resource, new ByteArrayInputStream(bytes), bytes.length);
        }
    }

    public int sampleRate() {
        return sampleRate;
    }

    public float seconds() {
        return (float) samples.length / sampleRate;
    }

    /** A copy of the samples. */
    public short[] samples() {
        return samples.clone();
    }

    static short toShort(float sample) {
        return (short) Math.round(Math.max(-1, Math.min(1, sample)) * Short.MAX_VALUE);
    }

    /** Writes the mean of each frame's channels to {@code mono}, from index {@code at} on. */
    static void mixDown(short[] interleaved, int channels, int frames, short[] mono, int at) {
        for (int frame = 0; frame < frames; frame++) {
            int sum = 0;
            for (int channel = 0; channel < channels; channel++) {
                sum += interleaved[frame * channels + channel];
            }
            mono[at + frame] = (short) (sum / channels);
        }
    }

    /** This sound at a fraction of its sample rate, each sample the mean of so many. */
    Sound downsampled(int factor) {
        short[] fewer = new short[Math.max(1, samples.length / factor)];
        mixDown(samples, Math.min(factor, samples.length), fewer.length, fewer, 0);
        return new Sound(fewer, Math.round((float) sampleRate / factor));
    }
}
