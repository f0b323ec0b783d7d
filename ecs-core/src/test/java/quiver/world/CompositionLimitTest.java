package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CompositionLimitTest {
    public static final class A extends Component {}

    public static final class B extends Component {}

    public static final class C extends Component {}

    public static final class D extends Component {}

    public static final class E extends Component {}

    public static final class F extends Component {}

    public static final class G extends Component {}

    public static final class H extends Component {}

    public static final class I extends Component {}

    public static final class J extends Component {}

    public static final class K extends Component {}

    public static final class L extends Component {}

    public static final class M extends Component {}

    public static final class N extends Component {}

    public static final class O extends Component {}

    public static final class P extends Component {}

    @Test
    void oneCombinationTooManyIsRefusedAndTheWorldCanStillBeSaved() {
        QuiverWorld world = QuiverWorld.builder().build();
        List<ComponentMapper<?>> flags = Stream.of(getClass().getClasses())
                .<ComponentMapper<?>>map(flag -> world.getMapper(flag.asSubclass(Component.class)))
                .toList();
        int entity = world.create();
        for (int step = 1; step <= Short.MAX_VALUE; step++) {
            takeGrayCodeStep(flags, entity, step);
        }
        world.process();

        long before = world.stateHash();

        assertThatThrownBy(() -> takeGrayCodeStep(flags, entity, Short.MAX_VALUE + 1))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageStartingWith("Artemis allows 32767 combinations of components");

        world.restore(world.snapshot());
        assertThat(world.stateHash()).isEqualTo(before);
        world.process();
    }

    /** Artemis' own hash of a set of types fails if the last of them ends a word. */
    @Test
    void anyOfManyTypesCanBeAnEntitysLast() throws Exception {
        QuiverWorld world = QuiverWorld.builder().build();
        byte[] code;
        try (InputStream in = A.class.getResourceAsStream("CompositionLimitTest$A.class")) {
            code = in.readAllBytes();
        }
        for (int type = 0; type < 130; type++) {
            Class<? extends Component> copy = MethodHandles.lookup()
                    .defineHiddenClass(code, true)
                    .lookupClass()
                    .asSubclass(Component.class);
            EntitySubscription holders = world.getAspectSubscriptionManager().get(Aspect.all(copy));
            world.getMapper(copy).create(world.create());
            world.create(new ArchetypeBuilder().add(copy).build(world));
            world.process();
            assertThat(holders.getEntities().size()).isEqualTo(2);
        }
    }

    /** Flips one flag, so that every step gives a combination that no earlier step had. */
    private static void takeGrayCodeStep(List<ComponentMapper<?>> flags, int entity, int step) {
        ComponentMapper<?> flag = flags.get(Integer.numberOfTrailingZeros(step));
        flag.set(entity, !flag.has(entity));
    }
}
