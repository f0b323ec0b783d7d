package quiver;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] CORE = packages(
            "world",
            "tiles",
            "index",
            "actions",
            "events",
            "parallel",
            "random",
            "state",
            "stats",
            "budget",
            "recording");
    private static final String[] SYSTEMS = packages(
            "maps",
            "worldgen",
            "sight",
            "paths",
            "turns",
            "projectiles",
            "collision",
            "particles",
            "ambience",
            "tiled");
    private static final String[] LIBRARIES =
            Stream.of(CORE, SYSTEMS).flatMap(Stream::of).toArray(String[]::new);
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/quiver/testing/"))
            .importPackages("quiver");

    private static String[] packages(String... names) {
        return Stream.of(names).map(name -> "quiver." + name + "..").toArray(String[]::new);
    }

    @Test
    void dependenciesPointFromTheCommandDownToTheCore() {
        layeredArchitecture()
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
                .mayOnlyAccessLayers("core", "systems", "output")
                .check(CODE);
    }

    @Test
    void theMethodsThatAProfileFindsByNameExist() {
        assertThat(CODE.get("quiver.world.FrameLoop").getMethods())
                .anyMatch(method -> method.getName().equals("runFrame"));
        assertThat(CODE.get("quiver.parallel.SharedLoop").getMethods())
                .anyMatch(method -> method.getName().equals("help"));
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("quiver.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void theLibrariesRunWithoutGraphics() {
        noClasses()
                .that()
                .resideInAnyPackage(LIBRARIES)
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.awt..", "javax..", "org.lwjgl..", "com.badlogic..")
                        .and(resideOutsideOfPackage("javax.management")))
                .check(CODE);
    }

    @Test
    void theLibrariesHaveNoStaticVariables() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(LIBRARIES)
                .should()
                .beFinal()
                .check(CODE);
    }

    @Test
    void noSimulationReadsTheWallClockOrAnUnseededGenerator() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("stats", "budget", "recording", "render", "audio", "cli", "harness"))
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(Random.class)
                .check(CODE);
    }

    @Test
    void nothingUsesArtemisSharedIteratorOrItsFaultyBitSearch() {
        noClasses()
                .should()
                .callMethod(Bag.class, "iterator")
                .orShould()
                .callMethod(ImmutableBag.class, "iterator")
                .orShould()
                .callMethod(BitVector.class, "nextClearBit", int.class)
                .check(CODE);
    }
}
