package quiver.audio;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_info;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_stream_length_in_samples;

import it.unimi.dsi.fastutil.shorts.ShortArrays;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryUtil;

/** Decodes Ogg Vorbis with stb, a chunk at a time. */
final class OggDecoder {
    private static final int CHUNK_FRAMES = 4096;

    /** "OggS", which starts each page. */
    private static final int PAGE_MAGIC = 0x4F676753;

    private static final int FLAGS_AT = 5;
    private static final int LAST_PAGE_FLAG = 4;
    private static final int SEGMENT_TABLE_AT = 27;

    private OggDecoder() {}

    static Sound decode(InputStream in, int fileBytes) throws IOException {
        ByteBuffer file = MemoryUtil.memAlloc(fileBytes).order(ByteOrder.BIG_ENDIAN);
        long vorbis = MemoryUtil.NULL;
        try (STBVorbisInfo info = STBVorbisInfo.malloc()) {
            ReadableByteChannel source = Channels.newChannel(in);
            while (file.hasRemaining() && source.read(file) >= 0) {
                // Each read takes a part.
            }
            vorbis = stb_vorbis_open_memory(file.flip(), new int[1], null);
            if (vorbis == MemoryUtil.NULL) {
                throw new IOException("The Ogg file is damaged, or holds something other than Vorbis.");
            }
            checkPages(file);
            int channels = stb_vorbis_get_info(vorbis, info).channels();
            long length = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(vorbis));
            SoundDecoder.checkSize(length * channels * Short.BYTES);
            return new Sound(readMono(vorbis, channels, (int) length), info.sample_rate());
        } finally {
            if (vorbis != MemoryUtil.NULL) {
                stb_vorbis_close(vorbis);
            }
            MemoryUtil.memFree(file.clear());
        }
    }

    /** The length is only the file's claim, so the array grows with what is really there. */
    private static short[] readMono(long vorbis, int channels, int length) throws IOException {
        short[] interleaved = new short[CHUNK_FRAMES * channels];
        short[] mono = {};
        for (int done = 0; done < length; ) {
            int frames =
                    Math.min(stb_vorbis_get_samples_short_interleaved(vorbis, channels, interleaved), length - done);
            if (frames == 0) {
                throw damaged();
            }
            if (done + frames > mono.length) {
                mono = ShortArrays.ensureCapacity(mono, Math.min(2 * (done + frames), length));
            }
            Sound.mixDown(interleaved, channels, frames, mono, done);
            done += frames;
        }
        return mono;
    }

    // stb takes a file that is cut short for a shorter sound, and reads only the first of several joined files.
    private static void checkPages(ByteBuffer ogg) throws IOException {
        int page = 0;
        for (boolean last = false; !last; page = endOfPage(ogg, page)) {
            if (!isPage(ogg, page)) {
                throw damaged();
            }
            last = (ogg.get(page + FLAGS_AT) & LAST_PAGE_FLAG) != 0;
        }
        if (isPage(ogg, page)) {
            throw new IOException("The Ogg file holds more than one stream. Save it as a single one.");
        }
    }

    private static boolean isPage(ByteBuffer ogg, int at) {
        return at + SEGMENT_TABLE_AT <= ogg.limit() && ogg.getInt(at) == PAGE_MAGIC;
    }

    private static int endOfPage(ByteBuffer ogg, int page) throws IOException {
        int table = page + SEGMENT_TABLE_AT;
        int segments = Byte.toUnsignedInt(ogg.get(table - 1));
        int end = table + segments;
        for (int i = table; i < table + segments && end <= ogg.limit(); i++) {
            end += Byte.toUnsignedInt(ogg.get(i));
        }
        if (end > ogg.limit()) {
            throw damaged();
        }
        return end;
    }

    private static IOException damaged() {
        return new IOException("The Ogg file is damaged or cut short.");
    }
}
