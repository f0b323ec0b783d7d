package quiver.audio;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_info;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_stream_length_in_samples;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryUtil;

/** Decodes WAV with Java Sound, which loads no AWT class, and Ogg Vorbis with stb. */
final class SoundDecoder {
    /** The limit on a file, and on its samples once decoded: over 20 minutes of CD audio. */
    private static final int MAX_BYTES = 256 << 20;

    /** Programs that write a WAV to a pipe declare about 2 GiB or more, since they cannot know the length. */
    private static final long UNKNOWN_LENGTH_BYTES = 0x7FFF0000;

    /** Java Sound reads for ever, without progress, if a damaged header makes a frame larger than its buffer. */
    private static final int MAX_FRAME_BYTES = 512;

    private static final String OGG_PAGE = "OggS";
    private static final int OGG_FLAGS_AT = 5;
    private static final int OGG_LAST_PAGE_FLAG = 4;
    private static final int OGG_SEGMENTS_AT = 27;

    private SoundDecoder() {}

    static Sound decode(String name, InputStream in) throws IOException {
        try {
            byte[] file = in.readNBytes(MAX_BYTES + 1);
            checkSize(file.length);
            return switch (new String(file, 0, Math.min(4, file.length), StandardCharsets.US_ASCII)) {
                case "RIFF" -> decodeWav(file);
                case OGG_PAGE -> decodeOgg(file);
                default -> throw new IOException("It is neither WAV nor Ogg Vorbis. Convert it to one of them.");
            };
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException(name + ": cannot read this sound. " + e.getMessage(), e);
        }
    }

    private static Sound decodeWav(byte[] file) throws IOException {
        try (AudioInputStream wav = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
            AudioFormat stored = wav.getFormat();
            if (stored.getFrameSize() < 1 || stored.getFrameSize() > MAX_FRAME_BYTES) {
                throw new UnsupportedAudioFileException(stored.toString());
            }
            AudioFormat wanted = new AudioFormat(stored.getSampleRate(), Short.SIZE, stored.getChannels(), true, false);
            long declaredBytes = wav.getFrameLength() * stored.getFrameSize();
            byte[] pcm = AudioSystem.getAudioInputStream(wanted, wav).readAllBytes();
            if (pcm.length / wanted.getFrameSize() < wav.getFrameLength() && declaredBytes < UNKNOWN_LENGTH_BYTES) {
                throw new IOException("The WAV file is cut short.");
            }
            ShortBuffer samples =
                    ByteBuffer.wrap(pcm).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
            return Sound.mixDown(samples, stored.getChannels(), Math.round(stored.getSampleRate()));
        } catch (UnsupportedAudioFileException | ArithmeticException e) {
            throw new IOException("The WAV file is damaged or compressed. Save it as PCM.", e);
        }
    }

    private static Sound decodeOgg(byte[] file) throws IOException {
        ByteBuffer memory = MemoryUtil.memAlloc(file.length).put(file).flip();
        long vorbis = stb_vorbis_open_memory(memory, new int[1], null);
        try (STBVorbisInfo info = STBVorbisInfo.malloc()) {
            if (vorbis == MemoryUtil.NULL) {
                throw new IOException("The Ogg file is damaged, or holds something other than Vorbis.");
            }
            int channels = stb_vorbis_get_info(vorbis, info).channels();
            long length = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(vorbis));
            checkSize(length * channels * Short.BYTES);
            short[] samples = new short[(int) length * channels];
            if (!hasLastPage(file) || stb_vorbis_get_samples_short_interleaved(vorbis, channels, samples) < length) {
                throw new IOException("The Ogg file is damaged or cut short.");
            }
            return Sound.mixDown(ShortBuffer.wrap(samples), channels, info.sample_rate());
        } finally {
            if (vorbis != MemoryUtil.NULL) {
                stb_vorbis_close(vorbis);
            }
            MemoryUtil.memFree(memory);
        }
    }

    // stb takes a file that is cut short for a shorter sound.
    private static boolean hasLastPage(byte[] ogg) {
        int page = new String(ogg, StandardCharsets.ISO_8859_1).lastIndexOf(OGG_PAGE);
        int table = page + OGG_SEGMENTS_AT;
        if (table > ogg.length || (ogg[page + OGG_FLAGS_AT] & OGG_LAST_PAGE_FLAG) == 0) {
            return false;
        }
        int segments = Byte.toUnsignedInt(ogg[table - 1]);
        int end = table + segments;
        for (int i = table; i < table + segments && end <= ogg.length; i++) {
            end += Byte.toUnsignedInt(ogg[i]);
        }
        return end <= ogg.length;
    }

    private static void checkSize(long bytes) throws IOException {
        if (bytes > MAX_BYTES) {
            throw new IOException("It is over " + (MAX_BYTES >> 20) + " MiB. Shorten it.");
        }
    }
}
