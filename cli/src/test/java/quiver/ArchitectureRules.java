package quiver;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.artemis.utils.ImmutableBag;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@link ArchitectureTest} holds the code to these rules, and {@link PlantedOffendersTest} shows that each can fail. */
final class ArchitectureRules {
    private static final String[] CORE = packages(
            "world",
            "levels",
            "tiles",
            "index",
            "actions",
            "events",
            "parallel",
            "random",
            "state",
            "stats",
            "budget",
            "recording",
            "services",
            "schema",
            "inspect",
            "relations",
            "internal");
    private static final String[] SYSTEMS = packages(
            "maps",
            "prefabs",
            "worldgen",
            "sight",
            "areas",
            "paths",
            "walkers",
            "turns",
            "effects",
            "projectiles",
            "collision",
            "particles",
            "ambience",
            "tiled");
    private static final String[] LIBRARIES =
            Stream.of(CORE, SYSTEMS).flatMap(Stream::of).toArray(String[]::new);
    private static final String[] GAME = packages("hunt");
    private static final String[] TOOLS = packages("cli", "harness");

    /** State that belongs to the whole process: the JVM's classes, OpenAL's one callback, and who owns a service. */
    static final Set<String> STATE_OF_THE_PROCESS = Set.of(
            "quiver.stats.Preloader.PROGRESS",
            "quiver.internal.world.saving.Ownership.CLAIMED",
            "quiver.internal.world.saving.Ownership.COLLECTED",
            "quiver.audio.OutputFollower.FOLLOWERS",
            "quiver.audio.OutputFollower.callback");

    private ArchitectureRules() {}

    static ArchRule dependenciesPointDown() {
        return layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("core")
                .definedBy(CORE)
                .layer("systems")
                .definedBy(SYSTEMS)
                .layer("output")
                .definedBy(packages("render", "audio"))
                .layer("game")
                .definedBy(packages("hunt"))
                .layer("harness")
                .definedBy(packages("harness"))
                .layer("cli")
                .definedBy(packages("cli"))
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("harness")
                .mayNotAccessAnyLayer()
                .whereLayer("systems")
                .mayOnlyAccessLayers("core")
                .whereLayer("output")
                .mayOnlyAccessLayers("core", "systems")
                .whereLayer("game")
                .mayOnlyAccessLayers("core", "systems", "output");
    }

    /** A package and the internal ones under the same name count as one, since they are split only to hide those. */
    static ArchRule noCycles() {
        return slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        String name = type.getPackageName();
                        return name.startsWith("quiver.")
                                ? SliceIdentifier.of(name.replaceFirst("\\.internal\\.(\\w+).*", ".$1"))
                                : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "Quiver's packages";
                    }
                })
                .should()
                .beFreeOfCycles();
    }

    static ArchRule noCyclesBehindTheWorld() {
        return slices().matching("quiver.internal.world.(*)").should().beFreeOfCycles();
    }

    static ArchRule theFoundationsKnowNoWorld() {
        return noClasses()
                .that()
                .resideInAnyPackage(packages("internal.ids", "internal.storage", "internal.world.artemis"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("quiver.world");
    }

    static ArchRule theGameUsesNoInternals() {
        return noClasses()
                .that()
                .resideInAnyPackage(GAME)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..internal..");
    }

    static ArchRule theApiNamesNoInternals() {
        return classes()
                .that(DescribedPredicate.describe("are API", PublicApi::includes))
                .should(new ArchCondition<>("name no internal type") {
                    @Override
                    public void check(JavaClass type, ConditionEvents events) {
                        PublicApi.linesOf(type).stream()
                                .filter(line -> line.contains("quiver.internal."))
                                .forEach(line -> events.add(SimpleConditionEvent.violated(type, line)));
                    }
                });
    }

    static ArchRule noGraphics() {
        return noClasses()
                .that()
                .resideInAnyPackage(LIBRARIES)
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.awt..", "javax..", "org.lwjgl..", "com.badlogic..")
                        .and(resideOutsideOfPackages("javax.management", "javax.xml..")));
    }

    /** @param loader of the classes that are checked, since the rule looks at what their fields hold */
    static ArchRule noStaticState(JavaClasses code, ClassLoader loader, Set<String> exceptions) {
        return fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackages(TOOLS)
                .and(DescribedPredicate.describe(
                        "are no exception", field -> !exceptions.contains(field.getFullName())))
                .should(new BeConstant(code, loader));
    }

    static ArchRule noClocks() {
        return noClasses()
                .that()
                .resideOutsideOfPackages(packages(
                        "stats",
                        "internal.stats",
                        "internal.world.prefetch",
                        "internal.parallel",
                        "budget",
                        "recording",
                        "render",
                        "audio",
                        "cli",
                        "harness"))
                .should()
                .accessTargetWhere(uses(
                        "java.lang.System.(nanoTime|currentTimeMillis)",
                        "java.time..*.(now|dateNow)",
                        "java.time.(Clock|InstantSource).(system|tick)\\w*",
                        "java.util.Date.<init>\\(\\)",
                        "java.util.(Gregorian)?Calendar.getInstance",
                        "java.util.GregorianCalendar.<init>\\((java.util.(TimeZone|Locale),?)*\\)",
                        "(java.lang|com.sun).management..*",
                        "org.apache.commons.lang3.time..*",
                        "org.lwjgl.glfw.GLFW.glfwGetTime\\w*",
                        "quiver.internal.stats.ThreadCounters.cpuNanos",
                        "quiver.stats.FrameSampler.(nanos|cpuNanos)"));
    }

    static ArchRule noUnseededGenerators() {
        return noClasses()
                .that()
                .resideOutsideOfPackages(TOOLS)
                .should()
                .accessTargetWhere(uses(
                        "java.lang.(Strict)?Math.random",
                        "java.util.(Splittable)?Random.<init>\\(\\)",
                        "java.util.concurrent.ThreadLocalRandom.current",
                        "java.security.SecureRandom.(<init>|get\\w+)",
                        "java.util.random.RandomGenerator[\\w$]*.(getDefault|of|all)",
                        "java.util.UUID.randomUUID",
                        "java.util.Collections.shuffle\\(java.util.List\\)",
                        "org.apache.commons.\\w+.Random.*",
                        "org.apache.commons.lang3.ArrayUtils.shuffle\\([^,]*\\)"));
    }

    /** Even with a seed, the JDK's generators are not among the streams that a world saves and hashes. */
    static ArchRule onlyTheWorldsGenerators() {
        DescribedPredicate<JavaClass> generators = assignableTo(Random.class).or(assignableTo(SplittableRandom.class));
        return noClasses()
                .that()
                .resideOutsideOfPackages(packages("state", "internal.state", "render", "audio", "cli", "harness"))
                // These refuse draws from a game's own generator, and draw nothing.
                .and()
                .haveNameNotMatching("quiver\\.internal\\.parallel\\.(RandomTrap|FieldWatch)")
                .should()
                .dependOnClassesThat(generators);
    }

    static ArchRule noArtemisTraps() {
        DescribedPredicate<JavaAccess<?>> iteratesABag = DescribedPredicate.describe(
                "takes a bag's shared iterator",
                access -> Set.of("iterator", "spliterator", "forEach").contains(access.getName())
                        && access.getTargetOwner().isAssignableTo(ImmutableBag.class));
        return noClasses()
                .should()
                .accessTargetWhere(iteratesABag.or(uses("com.artemis.utils.BitVector.nextClearBit")));
    }

    /** A call of, or a reference to, a method that matches a pattern. Without parameters, it matches any overload. */
    private static DescribedPredicate<JavaAccess<?>> uses(String... patterns) {
        Pattern methods = Pattern.compile("(" + String.join("|", patterns) + ")(\\(.*)?");
        return DescribedPredicate.describe(
                "is forbidden",
                access -> access.getTarget() instanceof CodeUnitAccessTarget target
                        && methods.matcher(signatureOf(target)).matches());
    }

    private static String signatureOf(CodeUnitAccessTarget target) {
        return target.getRawParameterTypes().stream()
                .map(JavaClass::getName)
                .collect(Collectors.joining(",", target.getOwner().getName() + "." + target.getName() + "(", ")"));
    }

    private static String[] packages(String... names) {
        return Stream.of(names).map(name -> "quiver." + name + "..").toArray(String[]::new);
    }
}
