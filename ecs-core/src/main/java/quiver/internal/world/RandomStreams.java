package quiver.internal.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quiver.parallel.Workers;
import quiver.random.RandomStream;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** A world's seed and its named streams. A stream that has never been drawn from is no part of the state. */
public final class RandomStreams {
    private final Map<String, RandomStream> streamByName = new TreeMap<>();
    private final List<Named> streams = new ArrayList<>();
    private final Workers workers;
    private long seed;

    private record Named(String name, RandomStream stream) {}

    public RandomStreams(long seed, Workers workers) {
        this.seed = seed;
        this.workers = workers;
    }

    public long seed() {
        return seed;
    }

    public RandomStream get(String name) {
        RandomStream stream = streamByName.get(name);
        if (stream == null) {
            workers.guard().checkNotParallel("be the first to use a random stream");
            stream = new RandomStream(seed, name, workers);
            streamByName.put(name, stream);
            streams.add(new Named(name, stream));
        }
        return stream;
    }

    @SuppressWarnings("ReferenceEquality")
    @Nullable
    public String nameOf(RandomStream stream) {
        return streams.stream()
                .filter(each -> each.stream == stream)
                .map(Named::name)
                .findAny()
                .orElse(null);
    }

    public void reseed(long seed) {
        this.seed = seed;
        for (int i = 0; i < streams.size(); i++) {
            streams.get(i).stream.reseed(seed, streams.get(i).name);
        }
    }

    public void save(StateWriter out) {
        StateWriter positions = out.put("seed", seed).section("streams");
        streamByName.forEach((name, stream) -> {
            if (stream.position() != new RandomStream(seed, name).position()) {
                positions.put(name, stream.position());
            }
        });
    }

    public void load(StateReader in) {
        long storedSeed = in.getLong("seed");
        in.then(() -> reseed(storedSeed));
        StateReader positions = in.section("streams");
        for (String name : positions.names()) {
            long position = positions.getLong(name);
            in.then(() -> get(name).setPosition(position));
        }
    }
}
