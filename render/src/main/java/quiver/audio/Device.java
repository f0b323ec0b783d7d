package quiver.audio;

import static org.lwjgl.openal.EXTThreadLocalContext.alcGetThreadContext;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.system.MemoryUtil.NULL;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALC11;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTEfx;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.openal.SOFTOutputMode;
import org.lwjgl.openal.SOFTReopenDevice;
import org.lwjgl.openal.SOFTXHoldOnDisconnect;

/**
 * An OpenAL device, its context, and everything made on them. Every call names the context and none is left current,
 * so several devices, and a game's own use of OpenAL, do not disturb each other.
 */
final class Device implements AutoCloseable {
    /** OpenAL Soft makes sources as they are asked for, up to a limit of only 256 unless it is given another. */
    private static final int MOST_SOURCES = 1 << 16;

    /** The rate that is asked of speakers, which may be a headset that prefers 8 kHz. */
    private static final int SPEAKER_RATE = 48_000;

    final long context;

    private final long device;
    private final int[] attributes;
    private final int lowPass;
    private final IntArrayList sources = new IntArrayList();
    private final IntArrayList buffers = new IntArrayList();
    private final int[] connected = new int[1];
    private @Nullable OutputFollower follower;

    /** @param format pairs of a context attribute and its value */
    private Device(long device, int... format) throws IOException {
        if (device == NULL) {
            throw new IOException("no sound device could be opened");
        }
        this.device = device;
        attributes = attributes(format);
        ALCCapabilities capabilities = ALC.createCapabilities(device);
        context = capabilities.ALC_EXT_direct_context ? ALC10.alcCreateContext(device, attributes) : NULL;
        if (context == NULL) {
            ALC10.alcCloseDevice(device);
            throw new IOException("the sound device could not be started with OpenAL Soft 1.24 or later");
        }
        loadFunctions(capabilities);
        AL10.alDistanceModelDirect(context, AL10.AL_NONE);
        lowPass = EXTEfx.alGenFiltersDirect(context);
        EXTEfx.alFilteriDirect(context, lowPass, EXTEfx.AL_FILTER_TYPE, EXTEfx.AL_FILTER_LOWPASS);
    }

    /** The system's default output, now and as it changes. */
    static Device speakers() throws IOException {
        Device speakers = new Device(open(() -> ALC10.nalcOpenDevice(NULL)), ALC10.ALC_FREQUENCY, SPEAKER_RATE);
        // Loops then go on when a lost output is replaced.
        AL10.alDisableDirect(speakers.context, SOFTXHoldOnDisconnect.AL_STOP_SOURCES_ON_DISCONNECT_SOFT);
        speakers.follower = new OutputFollower(speakers);
        return speakers;
    }

    /** A device that mixes only when asked to {@link #render}. */
    static Device loopback(int sampleRate) throws IOException {
        return new Device(
                open(() -> SOFTLoopback.nalcLoopbackOpenDeviceSOFT(NULL)),
                ALC10.ALC_FREQUENCY,
                sampleRate,
                SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                SOFTLoopback.ALC_STEREO_SOFT,
                SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                SOFTLoopback.ALC_FLOAT_SOFT);
    }

    int newSource() {
        int source = AL10.alGenSourcesDirect(context);
        check("start another voice");
        sources.add(source);
        return source;
    }

    int newBuffer(short[] samples, int sampleRate) {
        int buffer = AL10.alGenBuffersDirect(context);
        buffers.add(buffer);
        AL10.alBufferDataDirect(context, buffer, AL10.AL_FORMAT_MONO16, samples, sampleRate);
        check("load a sound");
        return buffer;
    }

    /**
     * Sets the gain of a source's high frequencies. A source copies its filter's settings, so one filter serves all.
     */
    void setTreble(int source, float gain) {
        EXTEfx.alFilterfDirect(context, lowPass, EXTEfx.AL_LOWPASS_GAINHF, gain);
        AL10.alSourceiDirect(context, source, EXTEfx.AL_DIRECT_FILTER, lowPass);
    }

    void setVolume(float gain) {
        AL10.alListenerfDirect(context, AL10.AL_GAIN, gain);
    }

    boolean isOutputLost() {
        return follower != null && follower.isLost();
    }

    /** For the {@link OutputFollower}'s thread, as is {@link #reopen}. */
    boolean isConnected() {
        ALC10.alcGetIntegerv(device, EXTDisconnect.ALC_CONNECTED, connected);
        return connected[0] != ALC10.ALC_FALSE;
    }

    /** Moves to the default output with everything that is playing. If that fails, the device stays as it is. */
    void reopen() {
        AlsaMessages.without(
                () -> SOFTReopenDevice.alcReopenDeviceSOFT(device, (ByteBuffer) null, attributes) ? device : NULL);
    }

    /** Mixes the next stereo frames of a loopback device. */
    void render(float[] into, int frames) {
        SOFTLoopback.alcRenderSamplesSOFT(device, into, frames);
    }

    @Override
    public void close() {
        if (follower != null) {
            follower.close();
        }
        sources.forEach(source -> AL10.alDeleteSourcesDirect(context, source));
        buffers.forEach(buffer -> AL10.alDeleteBuffersDirect(context, buffer));
        EXTEfx.alDeleteFiltersDirect(context, lowPass);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
        ALC.setCapabilities(null);
    }

    private static int[] attributes(int[] format) {
        IntArrayList attributes = IntArrayList.of(
                ALC11.ALC_MONO_SOURCES, MOST_SOURCES, SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT, ALC10.ALC_TRUE);
        // North and south are above and below the listener. HRTF and surround speakers would make one of them louder.
        attributes.addAll(IntList.of(SOFTOutputMode.ALC_OUTPUT_MODE_SOFT, SOFTOutputMode.ALC_STEREO_BASIC_SOFT));
        attributes.addAll(IntList.of(SOFTHRTF.ALC_HRTF_SOFT, ALC10.ALC_FALSE));
        attributes.addAll(IntList.of(format));
        attributes.add(0);
        return attributes.toIntArray();
    }

    private static long open(LongSupplier opener) throws IOException {
        try {
            return AlsaMessages.without(opener);
        } catch (LinkageError e) {
            throw new IOException("OpenAL could not be loaded (" + e.getMessage() + ")", e);
        }
    }

    // LWJGL finds OpenAL's functions through a current context.
    private void loadFunctions(ALCCapabilities capabilities) {
        long previous = alcGetThreadContext();
        alcSetThreadContext(context);
        AL.createCapabilities(capabilities);
        alcSetThreadContext(previous);
        if (previous == NULL) {
            AL.setCurrentThread(null);
        }
    }

    private void check(String attempt) {
        int error = AL10.alGetErrorDirect(context);
        if (error != AL10.AL_NO_ERROR) {
            throw new IllegalStateException(
                    "OpenAL could not " + attempt + ": " + AL10.alGetStringDirect(context, error) + ".");
        }
    }
}
