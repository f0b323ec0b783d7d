package quiver.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A game that is to be measured, and for how many frames. */
record Trial(Game game, int warmup, int frames, @Nullable Replay replay) implements AutoCloseable {
    Progress progress() {
        return new Progress("frames", (long) warmup + frames);
    }

    /** After the last frame, refuses a whole replay that ended differently, and saves the game if that was asked for. */
    void finish(WorldOptions options) throws IOException {
        if (replay != null && warmup + frames == replay.steps() && !replay.mayEndIn(game.stateHash())) {
            throw new IllegalStateException(
                    "The replay ended in another state than the session did, so the rules or a file that it names have changed. Record it again.");
        }
        game.saveIfAsked(options);
    }

    @Override
    public void close() {
        game.close();
    }
}
