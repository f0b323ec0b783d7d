package quiver;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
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
        assertThat(CODE.get("quiver.world.FrameLoop").getMethods())
                .anyMatch(method -> method.getName().equals("runFrame"));
        assertThat(CODE.get("quiver.parallel.SharedLoop").getMethods())
                .anyMatch(method -> method.getName().equals("help"));
    }

    @Test
    void packagesHaveNoCycles() {
        ArchitectureRules.noCycles().check(CODE);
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
