package quiver.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.Type;
import quiver.world.QuiverWorld;

class ClassFileTest {
    @ParameterizedTest
    @ValueSource(classes = {String.class, Map.class, TimeUnit.class, QuiverWorld.class, Type.class, Preloader.class})
    void itListsTheMethodsThatReflectionFinds(Class<?> type) {
        assertThat(ClassFile.of(type).methods().stream()
                        .filter(method -> !method.name().startsWith("<"))
                        .map(method -> method.name() + method.descriptor()))
                .containsExactlyInAnyOrderElementsOf(Stream.of(type.getDeclaredMethods())
                        .map(method -> method.getName() + Type.getMethodDescriptor(method))
                        .toList());
    }

    @Test
    void aGeneratedClassHasNone() {
        Runnable lambda = () -> {};
        assertThat(ClassFile.of(lambda.getClass()).exists()).isFalse();
    }
}
