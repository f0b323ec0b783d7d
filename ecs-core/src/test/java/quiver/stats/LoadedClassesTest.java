package quiver.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

class LoadedClassesTest {
    private static final class Used {}

    private static final class OnlyNamed {}

    @Test
    void classesThatHaveRunAreListed() {
        assertThat(LoadedClasses.usedSoFar(List.of())).contains(Object.class, ArrayList.class, LoadedClassesTest.class);
    }

    @Test
    @EnabledForJreRange(max = JRE.JAVA_21)
    void aClassThatWasOnlyLoadedIsLeftOut() {
        Class<?> named = OnlyNamed.class;
        Class<?> used = new Used().getClass();
        assertThat(LoadedClasses.usedSoFar(List.of())).contains(used).doesNotContain(named);
    }
}
