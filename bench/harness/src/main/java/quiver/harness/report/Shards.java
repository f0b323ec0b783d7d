package quiver.harness.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Shard;
import quiver.harness.gate.Side;
import quiver.harness.git.Commit;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.text.Text;

/** Joins the shards of a run. Each leaves all its evidence in a file that only the same version of the gate reads. */
public final class Shards {
    public static final String FILE = "shard.json";

    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** What the shards of one run have in common, by the words for it. */
    private static final List<Map.Entry<String, Function<GateRun, Object>>> SHARED = List.of(
            Map.entry("numbers of shards", run -> shard(run).count()),
            Map.entry("commits", run -> id(run.provenance().commit())),
            Map.entry("bases", run -> id(run.provenance().baseCommit())),
            Map.entry("jars, uncommitted changes or JVM arguments", GateRun::fingerprint),
            Map.entry("selections of benchmarks", GateRun::selection),
            Map.entry(
                    "margins, error rates or numbers of pairs",
                    run -> run.findings().rules()),
            Map.entry("policies", GateRun::policy));

    private Shards() {}

    /**
     * Reads every shard in the folders and below. A shard that is not there is listed as missing.
     *
     * @param strict makes the whole strict, as any strict shard also does
     * @throws IOException if there is none, if one comes twice, or if they are not of one run
     */
    public static GateRun merge(List<Path> folders, boolean strict) throws IOException {
        SortedMap<Integer, GateRun> runs = new TreeMap<>();
        Map<Integer, Path> files = new TreeMap<>();
        for (Path file :
                ReportFiles.named(FILE, folders.stream().filter(Files::exists).toList())) {
            GateRun run = read(file);
            if (!runs.isEmpty()) {
                checkSameRun(
                        run,
                        file,
                        runs.values().iterator().next(),
                        files.values().iterator().next());
            }
            Path other = files.put(shard(run).index(), file);
            if (other != null) {
                throw new IOException(other + " and " + file + " are both shard " + shard(run) + ". Keep one.");
            }
            runs.put(shard(run).index(), run);
        }
        if (runs.isEmpty()) {
            throw new IOException(
                    "There is no " + FILE + " in " + folders + ". Name the folders that gate --out wrote.");
        }
        checkDisjoint(runs.values());
        return join(List.copyOf(runs.values()), strict);
    }

    /**
     * Tells a side from others of the same commit, or of none. It takes only the classes of the jar, since its dates
     * and manifest differ from one build to the next.
     */
    public static String fingerprint(Side side, @Nullable Commit commit) throws IOException {
        Map<String, Long> classes = new TreeMap<>();
        if (commit == null || commit.modified()) {
            try (ZipFile jar = new ZipFile(side.jar().toFile())) {
                jar.stream()
                        .filter(entry -> entry.getName().endsWith(".class"))
                        .forEach(entry -> classes.put(entry.getName(), entry.getCrc()));
            }
        }
        return UUID.nameUUIDFromBytes((classes + " " + side.jvmArgs()).getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    /** Shards that saw different suites deal them out differently, so some benchmarks come twice and others never. */
    private static void checkDisjoint(Collection<GateRun> runs) throws IOException {
        Map<BenchmarkId, Shard> owners = new HashMap<>();
        for (GateRun run : runs) {
            for (Row row : Row.all(run)) {
                Shard other = owners.put(row.id(), shard(run));
                if (other != null) {
                    throw new IOException("Shards " + other + " and " + shard(run) + " both ran " + row.label()
                            + ", so their suites differ. Run them again on the same builds.");
                }
            }
        }
    }

    private static GateRun join(List<GateRun> runs, boolean strict) {
        GateRun first = runs.get(0);
        int count = shard(first).count();
        Set<Shard> present = runs.stream().map(Shards::shard).collect(Collectors.toSet());
        Provenance where = first.provenance();
        return new GateRun(
                new Findings(
                        first.findings().rules(),
                        all(runs, run -> run.findings().judged()),
                        all(runs, run -> run.findings().added()),
                        all(runs, run -> run.findings().failures()),
                        all(runs, run -> run.findings().uncompared())),
                strict || runs.stream().anyMatch(GateRun::strict),
                new Provenance(
                        where.date(),
                        each(runs, Provenance::machine),
                        each(runs, Provenance::jvm),
                        each(runs, Provenance::baseJvm),
                        where.commit(),
                        where.baseCommit()),
                first.policy(),
                all(runs, GateRun::notes).stream().distinct().toList(),
                first.selection(),
                first.fingerprint(),
                null,
                IntStream.rangeClosed(1, count)
                        .mapToObj(index -> new Shard(index, count))
                        .filter(shard -> !present.contains(shard))
                        .toList());
    }

    private static GateRun read(Path file) throws IOException {
        String problem = file + " is not a whole " + FILE + " of this version of the gate. Run that shard again.";
        try {
            GateRun run = JSON.readValue(file.toFile(), GateRun.class);
            if (run == null || run.shard() == null) {
                throw new IOException(problem);
            }
            return run;
        } catch (JsonProcessingException e) {
            throw new IOException(problem, e);
        }
    }

    private static void checkSameRun(GateRun run, Path file, GateRun other, Path otherFile) throws IOException {
        for (Map.Entry<String, Function<GateRun, Object>> shared : SHARED) {
            if (!shared.getValue().apply(run).equals(shared.getValue().apply(other))) {
                throw new IOException(Text.printable(otherFile + " and " + file + " have different " + shared.getKey()
                        + ". Merge only the shards of one run."));
            }
        }
    }

    private static <T> List<T> all(List<GateRun> runs, Function<GateRun, List<T>> part) {
        return runs.stream().map(part).flatMap(List::stream).toList();
    }

    private static String each(List<GateRun> runs, Function<Provenance, String> fact) {
        return runs.stream()
                .map(GateRun::provenance)
                .map(fact)
                .distinct()
                .sorted()
                .collect(Collectors.joining("; "));
    }

    private static Shard shard(GateRun run) {
        return Objects.requireNonNull(run.shard());
    }

    private static String id(@Nullable Commit commit) {
        return commit == null ? "" : commit.id();
    }
}
