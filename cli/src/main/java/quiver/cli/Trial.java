package quiver.cli;

import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** A game that is to be measured, and for how many frames. */
record Trial(Game game, int warmup, int frames, @Nullable Replay replay) implements AutoCloseable {
    Progress progress() {
        return new Progress("frames", (long) warmup + frames);
    }

    /** After the last frame, saves the game if that was asked for, and says if a whole replay ended differently. */
    void finish(WorldOptions options, PrintWriter messages) throws IOException {
        game.saveIfAsked(options);
        if (replay != null
                && warmup + frames == replay.steps()
                && !game.stateHash().equals(replay.stateHash())) {
            messages.println(
                    "quiver: The replay ended in another state than the session did, so the rules or a file that it names have changed.");
            messages.flush();
        }
    }

    @Override
    public void close() {
        game.close();
    }
}
