package quiver.audio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Decodes WAV with Java Sound, which loads no AWT class, a chunk at a time. */
final class WavDecoder {
    /** Programs that write a WAV to a pipe declare about 2 GiB or more, since they cannot know the length. */
    private static final long UNKNOWN_LENGTH_BYTES = 0x7FFF0000;

    /** Java Sound reads for ever, without progress, if a damaged header makes a frame larger than its buffer. */
    private static final int MAX_FRAME_BYTES = 512;

    private static final int CHUNK_FRAMES = 1024;

    // Offsets in a file that starts with its format, as nearly all do.
    private static final int FORMAT_NAME_AT = 12;
    private static final int FRAME_BYTES_AT = 32;

    private WavDecoder() {}

    static Sound decode(InputStream in, long fileBytes) throws IOException {
        int declaredFrameBytes = declaredFrameBytes(in);
        try (AudioInputStream wav = AudioSystem.getAudioInputStream(in)) {
            AudioFormat stored = wav.getFormat();
            int frameBytes = stored.getFrameSize();
            if (frameBytes < 1 || frameBytes > MAX_FRAME_BYTES || stored.getChannels() < 1) {
                throw new UnsupportedAudioFileException(stored.toString());
            }
            // Java Sound works the size out from the bits, and would read such a file as noise.
            if (declaredFrameBytes > frameBytes
                    && declaredFrameBytes == Integer.BYTES * stored.getChannels()
                    && stored.getSampleSizeInBits() > Short.SIZE) {
                throw new IOException("The WAV file pads its " + stored.getSampleSizeInBits()
                        + "-bit samples to 32 bits. Save it as plain 16, 24 or 32-bit PCM.");
            }
            long declaredBytes = wav.getFrameLength() * frameBytes;
            boolean lengthKnown = declaredBytes < UNKNOWN_LENGTH_BYTES;
            if (lengthKnown && declaredBytes > fileBytes) {
                throw cutShort();
            }
            long frames = Math.min(declaredBytes, fileBytes) / frameBytes;
            SoundDecoder.checkSize(frames * Short.BYTES);
            short[] mono = new short[(int) frames];
            int read = readMono(wav, mono);
            if (lengthKnown && read < frames) {
                throw cutShort();
            }
            return new Sound(read < frames ? Arrays.copyOf(mono, read) : mono, Math.round(stored.getSampleRate()));
        } catch (UnsupportedAudioFileException | ArithmeticException e) {
            throw new IOException("The WAV file is damaged or compressed. Save it as PCM.", e);
        }
    }

    /** Returns how many frames there were. */
    private static int readMono(AudioInputStream wav, short[] mono) throws IOException, UnsupportedAudioFileException {
        AudioFormat stored = wav.getFormat();
        int channels = stored.getChannels();
        // Java Sound would wrap floats beyond 1 or -1 round, so they are clipped here.
        boolean floats = stored.getEncoding().equals(Encoding.PCM_FLOAT);
        int sampleBytes = floats ? Float.BYTES : Short.BYTES;
        AudioFormat wanted = new AudioFormat(
                floats ? Encoding.PCM_FLOAT : Encoding.PCM_SIGNED,
                stored.getSampleRate(),
                sampleBytes * Byte.SIZE,
                channels,
                sampleBytes * channels,
                stored.getSampleRate(),
                false);
        if (stored.getFrameSize() != (stored.getSampleSizeInBits() + Byte.SIZE - 1) / Byte.SIZE * channels) {
            throw new UnsupportedAudioFileException(stored.toString());
        }
        InputStream pcm = AudioSystem.getAudioInputStream(wanted, wav);
        byte[] bytes = new byte[CHUNK_FRAMES * wanted.getFrameSize()];
        ByteBuffer chunk = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        short[] interleaved = new short[CHUNK_FRAMES * channels];
        int done = 0;
        while (done < mono.length) {
            int frames = Math.min(pcm.readNBytes(bytes, 0, bytes.length) / wanted.getFrameSize(), mono.length - done);
            if (frames == 0) {
                break;
            }
            chunk.rewind();
            for (int i = 0; i < frames * channels; i++) {
                interleaved[i] = floats ? Sound.toShort(chunk.getFloat()) : chunk.getShort();
            }
            Sound.mixDown(interleaved, channels, frames, mono, done);
            done += frames;
        }
        return done;
    }

    /** The header's "block align", or 0 if it is not in the usual place. */
    private static int declaredFrameBytes(InputStream in) throws IOException {
        byte[] header = SoundDecoder.peek(in, FRAME_BYTES_AT + Short.BYTES);
        boolean usual = header.length == FRAME_BYTES_AT + Short.BYTES
                && new String(header, StandardCharsets.ISO_8859_1).startsWith("fmt ", FORMAT_NAME_AT);
        return usual ? ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN).getChar(FRAME_BYTES_AT) : 0;
    }

    private static IOException cutShort() {
        return new IOException("The WAV file is cut short.");
    }
}
