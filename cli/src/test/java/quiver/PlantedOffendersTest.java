package quiver;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles small classes into Quiver's packages, and checks that each rule names the guilty and only them. */
class PlantedOffendersTest {
    private static final String IMPORTS = """
            import com.artemis.utils.*; import java.time.*; import java.util.*; import java.util.concurrent.*;
            import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.random.*;
            """;

    @TempDir
    Path folder;

    private final List<String> sources = new ArrayList<>();
    private final List<String> guilty = new ArrayList<>();
    private final List<String> innocent = new ArrayList<>();

    @Test
    void dependenciesThatPointUp() throws IOException {
        offend("world", "quiver.sight.Viewers up;", "quiver.render.Canvas up;", "quiver.harness.profile.Profile up;");
        offend("sight", "quiver.render.Canvas up;");
        offend("render", "quiver.hunt.Hunt up;");
        offend("hunt", "quiver.cli.Main up;");
        offend("harness", "quiver.world.QuiverWorld across;");
        offend("unlisted", "");
        obey("cli", "quiver.hunt.Hunt down;");
        obey("sight", "quiver.world.QuiverWorld down;");
        assertJudged(ArchitectureRules.dependenciesPointDown());
    }

    @Test
    void aCycle() throws IOException {
        offend("world", "quiver.tiles.Planted1x there;");
        offend("tiles", "quiver.world.Planted0x back;");
        obey("index", "quiver.world.Planted0x there;");
        assertJudged(ArchitectureRules.noCycles());
    }

    @Test
    void aCycleBehindTheWorld() throws IOException {
        offend("internal.world.tables", "quiver.internal.world.saving.Planted1x there;");
        offend("internal.world.saving", "quiver.internal.world.tables.Planted0x back;");
        obey("internal.world.moving", "quiver.internal.world.tables.Planted0x there;");
        assertJudged(ArchitectureRules.noCyclesBehindTheWorld());
    }

    @Test
    void aFoundationThatKnowsTheWorld() throws IOException {
        offend("internal.storage", "quiver.world.QuiverWorld up;");
        offend("internal.world.artemis", "quiver.world.Prefab up;");
        obey("internal.world.tables", "quiver.world.Prefab prefab;");
        assertJudged(ArchitectureRules.theFoundationsKnowNoWorld());
    }

    @Test
    void aGameThatUsesInternals() throws IOException {
        offend("hunt", "int f() { return quiver.internal.tiles.Blocks.of(9); }");
        obey("sight", "int f() { return quiver.internal.tiles.Blocks.of(9); }");
        assertJudged(ArchitectureRules.theGameUsesNoInternals());
    }

    @Test
    void internalTypesInTheApi() throws IOException {
        String bits = "quiver.internal.tiles.BitLines";
        offend(
                "sight",
                "public " + bits + " field;",
                "protected void f(" + bits + "[] lines) {}",
                "public List<? extends " + bits + "> f() { return null; }",
                "public <T extends " + bits + "> void f() {}",
                "public interface Inner extends quiver.internal.index.CrowdListener {}",
                "static class Base { public " + bits + " field; } public static class Inner extends Base {}");
        obey("sight", bits + " field;", "private static class Inner { public " + bits + " field; }");
        obey("internal.tiles", "public " + bits + " field;");
        assertJudged(ArchitectureRules.theApiNamesNoInternals());
    }

    @Test
    void graphics() throws IOException {
        offend("world", "java.awt.Point point;", "javax.imageio.ImageIO images;");
        offend("sight", "org.lwjgl.PointerBuffer buffer;");
        obey("render", "org.lwjgl.PointerBuffer buffer;");
        assertJudged(ArchitectureRules.noGraphics());
    }

    @Test
    void staticState() throws IOException {
        offend(
                "world",
                "static int count;",
                "static final List<String> LOG = new ArrayList<>();",
                "static final List<String> FIXED_SIZE = Arrays.asList(\"a\");",
                "static final Object HIDDEN = new HashMap<>();",
                "static final AtomicInteger NEXT = new AtomicInteger();",
                "static final ThreadLocal<String> LOCAL = new ThreadLocal<>();",
                "static final Map<String, StringBuilder> DEEP = Map.of(\"a\", new StringBuilder());",
                "static final List<int[]> ROWS = List.of(new int[1]);",
                "static final IntSupplier NEXT = new AtomicInteger()::incrementAndGet;",
                "static class Box { int value; } static final Box SCRATCH = new Box();",
                "static class Log extends ArrayList<String> {} static final Log LOG = new Log();",
                "enum Team { RED; int score; }",
                "enum Team { RED; final List<String> members = new ArrayList<>(); }",
                "record Row(int[] cells) {} static final Row ROW = new Row(new int[1]);");
        offend("hunt", "static int count;");
        obey(
                "world",
                "static final int SIZE = 8; static final String NAME = \"a\"; static final int[] NONE = {};",
                "static final Map<String, List<Integer>> DEEP = Map.of(\"a\", List.of(1));",
                "static final IntUnaryOperator TWICE = x -> 2 * x;",
                "enum Side { LEFT, RIGHT } int sign(Side side) { switch (side) { case LEFT: return -1; } return 1; }",
                "record Point(int x, int y) {} static final Point ZERO = new Point(0, 0);");
        assertStaticStateJudged();
    }

    @Test
    void lookupTablesThatCouldBeWritten() throws IOException {
        String table = "private static final int[] T = new int[4]; ";
        offend(
                "world",
                "public static final int[] OPEN = {1};",
                "static final int[] SHARED = {1}; } class Neighbour { void f() { Planted1x.SHARED[0] = 2; }",
                table + "void f() { T[0] = 1; }",
                table + "void f() { T[0]++; }",
                table + "void f(boolean b, int[] other) { int[] alias = b ? T : other; alias[0] = 1; }",
                table + "void f() { Arrays.fill(T, 1); }",
                table + "void f(int[] from) { System.arraycopy(from, 0, T, 0, 1); }",
                table + "int[] f() { return T; }",
                table + "void f() { g(1, T); } private void g(long unused, int[] t) { t[0] = 1; }",
                table + "int[] kept; void f() { kept = T; }",
                table + "void f(int[][] rows) { rows[0] = T; }",
                table + "Runnable f() { return () -> T[0] = 1; }",
                table + "class Inner { void f() { T[0] = 1; } }",
                "private static final int[][] T = {{1}}; void f() { T[0][0] = 2; }",
                "private static final StringBuilder[] T = {new StringBuilder()};");
        obey(
                "world",
                table + "static { T[0] = 1; } int f(int i) { return T[i % T.length]; }",
                table + "int f() { int sum = 0; for (int value : T) sum += value; return sum; }",
                table + "int[] f() { return T.clone(); }",
                table
                        + "int f() { return g(T, 3); } private int g(int[] t, int i) { return i < 0 ? t[0] : g(t, i - 1); }",
                "static final int[][] ROWS = {{1}}; int f() { return ROWS[0][0]; }");
        assertStaticStateJudged();
    }

    @Test
    void clocks() throws IOException {
        offend(
                "turns",
                values(
                        "System.nanoTime()",
                        "System.currentTimeMillis()",
                        "(LongSupplier) System::nanoTime",
                        "Instant.now()",
                        "(Supplier<Instant>) Instant::now",
                        "LocalDate.now()",
                        "ZonedDateTime.now(ZoneOffset.UTC)",
                        "java.time.chrono.IsoChronology.INSTANCE.dateNow()",
                        "Clock.systemUTC()",
                        "Clock.tickSeconds(ZoneOffset.UTC)",
                        "InstantSource.system()",
                        "new Date()",
                        "Calendar.getInstance()",
                        "new GregorianCalendar()",
                        "new GregorianCalendar(TimeZone.getDefault(), Locale.ROOT)",
                        "java.lang.management.ManagementFactory.getRuntimeMXBean().getUptime()",
                        "org.apache.commons.lang3.time.StopWatch.createStarted()",
                        "org.lwjgl.glfw.GLFW.glfwGetTime()",
                        "new quiver.internal.stats.ThreadCounters(null).cpuNanos()"));
        offend("hunt", values("Instant.now()"));
        obey("turns", values("Instant.ofEpochSecond(1)", "new Date(1)", "Duration.ofSeconds(1)"));
        obey("stats", values("System.nanoTime()"));
        assertJudged(ArchitectureRules.noClocks());
    }

    @Test
    void unseededGenerators() throws IOException {
        offend(
                "worldgen",
                values(
                        "Math.random()",
                        "StrictMath.random()",
                        "(DoubleSupplier) Math::random",
                        "new Random()",
                        "new Random() {}",
                        "new SplittableRandom()",
                        "(Supplier<Object>) SplittableRandom::new",
                        "ThreadLocalRandom.current()",
                        "new java.security.SecureRandom()",
                        "RandomGenerator.getDefault()",
                        "RandomGenerator.JumpableGenerator.of(\"Xoshiro256PlusPlus\")",
                        "RandomGeneratorFactory.getDefault().create()",
                        "UUID.randomUUID()",
                        "(Consumer<List<?>>) Collections::shuffle",
                        "(Consumer<int[]>) org.apache.commons.lang3.ArrayUtils::shuffle",
                        "org.apache.commons.lang3.RandomUtils.insecure()"));
        offend("render", values("new Random()"));
        obey("render", values("new Random(1)", "new SplittableRandom(1)", "new UUID(1, 2)"));
        assertJudged(ArchitectureRules.noUnseededGenerators());
    }

    @Test
    void generatorsThatNoWorldSaves() throws IOException {
        offend("worldgen", values("new Random(1)", "new SplittableRandom(1)"));
        obey("worldgen", "quiver.random.RandomStream random;");
        assertJudged(ArchitectureRules.onlyTheWorldsGenerators());
    }

    @Test
    void artemisTraps() throws IOException {
        offend(
                "world",
                "void f(Bag<String> bag) { for (String member : bag) {} }",
                "void f(ImmutableBag<String> bag) { for (String member : bag) {} }",
                "void f(Bag<String> bag) { bag.forEach(member -> {}); }",
                "Object f(ImmutableBag<String> bag) { return bag.spliterator(); }",
                "Iterable<String> f(Bag<String> bag) { return bag::iterator; }",
                "int f(BitVector bits) { return bits.nextClearBit(5); }");
        obey("world", "String f(Bag<String> bag, BitVector bits) { return bag.get(bits.nextSetBit(5)); }");
        assertJudged(ArchitectureRules.noArtemisTraps());
    }

    private static String[] values(String... expressions) {
        return Stream.of(expressions)
                .map(expression -> "Object value = " + expression + ";")
                .toArray(String[]::new);
    }

    private void offend(String inPackage, String... bodies) throws IOException {
        plant(inPackage, bodies, guilty);
    }

    private void obey(String inPackage, String... bodies) throws IOException {
        plant(inPackage, bodies, innocent);
    }

    private void plant(String inPackage, String[] bodies, List<String> names) throws IOException {
        for (String body : bodies) {
            // The last letter keeps one name from being the start of another.
            String name = "Planted" + sources.size() + "x";
            String source =
                    "package quiver." + inPackage + ";" + IMPORTS + "public final class " + name + " {" + body + "}";
            sources.add(
                    Files.writeString(folder.resolve(name + ".java"), source).toString());
            names.add(name);
        }
    }

    private void assertStaticStateJudged() throws IOException {
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            JavaClasses planted = compile();
            assertJudged(ArchitectureRules.noStaticState(planted, loader, Set.of()), planted);
        }
    }

    private void assertJudged(ArchRule rule) {
        assertJudged(rule, compile());
    }

    private void assertJudged(ArchRule rule, JavaClasses planted) {
        assertThat(rule.evaluate(planted).getFailureReport().toString())
                .contains(guilty)
                .doesNotContain(innocent);
    }

    private JavaClasses compile() {
        List<String> arguments = new ArrayList<>(sources);
        arguments.addAll(List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", folder.toString()));
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        assertThat(javac.run(System.out, System.err, arguments.toArray(String[]::new)))
                .isZero();
        return new ClassFileImporter().importPath(folder);
    }
}
