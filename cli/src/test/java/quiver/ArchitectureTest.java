package quiver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final ClassLoader LOADER = ArchitectureTest.class.getClassLoader();
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/quiver/testing/"))
            .importPackages("quiver");

    @Test
    void dependenciesPointFromTheCommandDownToTheCore() {
        ArchitectureRules.dependenciesPointDown().check(CODE);
    }

    @Test
    void theMethodsThatAProfileFindsByNameExist() {
        assertThat(CODE.get("quiver.internal.world.schedule.FrameLoop").getMethods())
                .anyMatch(method -> method.getName().equals("runFrame"));
        assertThat(CODE.get("quiver.parallel.SharedLoop").getMethods())
                .anyMatch(method -> method.getName().equals("help"));
    }

    @Test
    void packagesHaveNoCycles() {
        ArchitectureRules.noCycles().check(CODE);
    }

    @Test
    void thePackagesBehindTheWorldHaveNoCyclesEither() {
        ArchitectureRules.noCyclesBehindTheWorld().check(CODE);
    }

    @Test
    void theStoreAndTheLayerOnArtemisKnowNoWorld() {
        ArchitectureRules.theFoundationsKnowNoWorld().check(CODE);
    }

    @Test
    void theReferenceGameUsesOnlyThePublicApi() {
        ArchitectureRules.theGameUsesNoInternals().check(CODE);
    }

    /** The other examples are not on this module's class path, and the starter is not even in the build. */
    @Test
    void noExampleNamesAnInternalPackage() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../examples"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".java")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("quiver.internal"));
        }
    }

    @Test
    void noPublicSignatureNamesAnInternalType() {
        ArchitectureRules.theApiNamesNoInternals().check(CODE);
    }

    @Test
    void theLibrariesRunWithoutGraphics() {
        ArchitectureRules.noGraphics().check(CODE);
    }

    @Test
    void staticFieldsHoldNothingThatCanChange() {
        ArchitectureRules.noStaticState(CODE, LOADER, ArchitectureRules.STATE_OF_THE_PROCESS)
                .check(CODE);
    }

    @Test
    void eachExceptionToThatIsStillNeeded() {
        assertThat(ArchitectureRules.noStaticState(CODE, LOADER, Set.of())
                        .evaluate(CODE)
                        .getFailureReport()
                        .toString())
                .contains(ArchitectureRules.STATE_OF_THE_PROCESS);
    }

    @Test
    void noSimulationReadsAClock() {
        ArchitectureRules.noClocks().check(CODE);
    }

    @Test
    void nothingUsesAnUnseededGenerator() {
        ArchitectureRules.noUnseededGenerators().check(CODE);
    }

    @Test
    void simulationsDrawOnlyFromQuiversGenerators() {
        ArchitectureRules.onlyTheWorldsGenerators().check(CODE);
    }

    @Test
    void nothingUsesArtemisSharedIteratorOrItsFaultyBitSearch() {
        ArchitectureRules.noArtemisTraps().check(CODE);
    }
}
