package quiver.audio;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** ALSA prints a dozen lines to standard error when it finds no sound card, and OpenAL has no setting against that. */
final class AlsaMessages {
    private AlsaMessages() {}

    /** Does the work with ALSA's messages from this thread switched off. */
    static long without(LongSupplier work) {
        try (SharedLibrary alsa = load()) {
            long setHandler = alsa == null ? MemoryUtil.NULL : alsa.getFunctionAddress("snd_lib_error_set_local");
            if (alsa == null || setHandler == MemoryUtil.NULL) {
                return work.getAsLong();
            }
            // Any C function that ignores its arguments and does nothing serves as a silent handler.
            long previous = JNI.invokePP(alsa.getFunctionAddress("snd_asoundlib_version"), setHandler);
            try {
                return work.getAsLong();
            } finally {
                JNI.invokePP(previous, setHandler);
            }
        }
    }

    private static @Nullable SharedLibrary load() {
        try {
            return Platform.get() == Platform.LINUX ? APIUtil.apiCreateLibrary("libasound.so.2") : null;
        } catch (UnsatisfiedLinkError notInstalled) {
            return null;
        }
    }
}
