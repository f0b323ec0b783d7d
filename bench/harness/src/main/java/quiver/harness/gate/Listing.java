package quiver.harness.gate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import quiver.harness.fork.Census;
import quiver.harness.fork.Declared;
import quiver.harness.jmh.BenchmarkId;

/** A JVM that is listing one side's benchmarks. It starts at once, so that both sides are listed at the same time. */
final class Listing implements AutoCloseable {
    private final Host host;
    private final Errand census;

    Listing(Side side, Map<String, List<String>> params, Workspace workspace) throws IOException {
        if (!Files.isRegularFile(side.jar())) {
            throw new NoSuchFileException(side.jar().toString());
        }
        host = new Host(side, List.of(), workspace);
        census = new Errand(host, new Census(params), workspace);
    }

    /** Every benchmark, in every mode and with every combination of params. */
    Map<BenchmarkId, Declared> await() throws IOException {
        try {
            census.accept().close();
        } catch (IOException lost) {
            host.awaitDeath();
            Side side = host.side();
            String otherCause = side.jvm() == null ? "" : ", or " + side.jvm() + " is not Java 17 or newer";
            throw new IOException(
                    side.jar() + " is not a JMH jar with its dependencies and META-INF/BenchmarkList" + otherCause
                            + " (" + census.cause() + ").",
                    lost);
        }
        Map<BenchmarkId, Declared> benchmarks = new LinkedHashMap<>();
        for (Declared benchmark : census.mailbox().take(Declared[].class)) {
            benchmarks.put(benchmark.id(), benchmark);
        }
        return benchmarks;
    }

    @Override
    public void close() {
        census.close();
        host.close();
    }
}
