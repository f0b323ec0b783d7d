package quiver.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A game that is to be measured, and for how many frames. */
record Trial(Game game, int warmup, int frames, @Nullable Replay replay) implements AutoCloseable {
    Progress progress() {
        return new Progress("frames", (long) warmup + frames);
    }

    /** After the last frame, saves the game if that was asked for, and refuses a whole replay that ended differently. */
    void finish(WorldOptions options) throws IOException {
        game.saveIfAsked(options);
        if (replay != null && warmup + frames == replay.steps() && !replay.mayEndIn(game.stateHash())) {
            throw new IllegalStateException(
                    "The replay ended in another state than the session did, so the rules or a file that it names have changed."
                            + " To see where, add --save FILE, and compare that with the session's own save by `quiver save diff`."
                            + " If the change is meant, record it again.");
        }
    }

    @Override
    public void close() {
        game.close();
    }
}
