package quiver.harness.gate;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.harness.fork.Cue;
import quiver.harness.fork.Reply;

/**
 * Gives forks their turns, so that they meet the same state of the machine. The order within each round is drawn anew,
 * so that neither keeps time with a periodic disturbance. A fork that falls behind because another overran gets a longer
 * turn, so all have run for about as long and are at the same point of their iterations.
 */
final class Rounds {
    /** As short as a turn can be: one operation. */
    private static final long INSTANT = 1;

    private final List<? extends Player> players;
    private final List<Track> tracks;
    private final Random order = new Random();
    private int played;
    private boolean inIteration;
    private boolean measuring;
    private long iterationEnd;

    /** A fork, as far as turns go. */
    interface Player {
        Reply take(Cue cue) throws IOException, ForkException;
    }

    Rounds(List<? extends Player> players) {
        this.players = players;
        tracks = Stream.generate(Track::new).limit(players.size()).toList();
    }

    List<Track> tracks() {
        return tracks;
    }

    int played() {
        return played;
    }

    /** How long the furthest fork has run. */
    long nanos() {
        return tracks.stream().mapToLong(Track::nanos).max().orElseThrow();
    }

    boolean iterationIsOver() {
        return nanos() >= iterationEnd;
    }

    /** Plays a round of turns, beginning a new iteration of this length if the last is over or of the other kind. */
    void play(boolean measured, long turnNanos, long iterationNanos) throws IOException, ForkException {
        if (inIteration && (measured != measuring || iterationIsOver())) {
            endIteration(false);
        }
        long now = nanos();
        boolean begins = !inIteration;
        if (begins) {
            inIteration = true;
            measuring = measured;
            iterationEnd = now + Math.min(iterationNanos, Long.MAX_VALUE - now);
        }
        long until = Math.min(now + turnNanos, iterationEnd);
        for (int player : drawOrder()) {
            long nanos = Math.max(INSTANT, until - tracks.get(player).nanos());
            tracks.get(player).add(players.get(player).take(new Cue(nanos, measured, begins, false, false)));
        }
        played++;
    }

    /** Plays a round of single shots, each a whole iteration. */
    void shoot(boolean measured, boolean last) throws IOException, ForkException {
        for (int player : drawOrder()) {
            tracks.get(player).add(players.get(player).take(new Cue(INSTANT, measured, true, true, last)));
        }
        played++;
    }

    /** Whether a turn was the last is known only after it, so teardown comes in a further one that does not count. */
    void endIteration(boolean last) throws IOException, ForkException {
        for (Player player : players) {
            player.take(new Cue(INSTANT, measuring, false, true, last));
        }
        inIteration = false;
    }

    private int[] drawOrder() {
        int opener = order.nextInt(players.size());
        return IntStream.range(0, players.size())
                .map(place -> (opener + place) % players.size())
                .toArray();
    }
}
