package quiver.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.world.QuiverWorld;

/** A load checks what a game's own generic classes hold against the type arguments of today's fields. */
@SuppressWarnings("NullAway.Init")
class GenericFieldsTest {
    interface Source<T> {}

    static class Box<T> {
        T value;
    }

    static final class Crate<A, B> implements Source<B> {
        final List<Box<B>> boxes = new ArrayList<>();
        A label;
    }

    static final class Chain<T> {
        T value;
        Object[] spare = {};
        T[] items;

        @Nullable
        Chain<List<T>> next;
    }

    abstract static class Stat<T> extends Component {
        T base;
    }

    @SavedAs("purse")
    public static final class Purse extends Stat<Integer> {
        Box<Integer> gold = box(5);
        Source<Integer> gems = crate(6);

        public Purse() {
            base = 7;
        }
    }

    @SavedAs("purse")
    public static final class WiderField extends Stat<Integer> {
        Box<Long> gold;
        Source<Integer> gems;
    }

    @SavedAs("purse")
    public static final class WiderWithin extends Stat<Integer> {
        Box<Integer> gold;
        Source<Long> gems;
    }

    @SavedAs("purse")
    public static final class WiderInherited extends Stat<Long> {
        Box<Integer> gold;
        Source<Integer> gems;
    }

    @SavedAs("purse")
    public static final class Looser extends Stat<Number> {
        Box<? extends Number> gold;
        Source<?> gems;
    }

    public static final class Chained extends Component {
        Chain<String> chain = new Chain<>();
    }

    private enum Marker {
        UNSET
    }

    @Test
    @SuppressWarnings("unchecked")
    void aSentinelThatWasCastToAVariableLoads() {
        QuiverWorld saved = QuiverWorld.builder()
                .saves(Purse.class, Crate.class, Marker.class)
                .build();
        Purse purse = saved.edit(saved.create()).create(Purse.class);
        ((Box<Object>) (Box<?>) purse.gold).value = Marker.UNSET;
        ((Stat<Object>) (Stat<?>) purse).base = Marker.UNSET;
        long hash = saved.stateHash();

        saved.restore(saved.snapshot());

        assertThat(saved.stateHash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(classes = {WiderField.class, WiderWithin.class, WiderInherited.class})
    void anArgumentThatNoLongerFitsIsRefused(Class<?> today) {
        assertThatThrownBy(() -> world(today).restore(savedPurse()))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("Field ", "needs a java.lang.Long", "java.lang.Integer was stored");
    }

    @Test
    void oneThatStillFitsLoads() {
        QuiverWorld world = world(Looser.class);
        world.restore(savedPurse());
        assertThat(world.getMapper(Looser.class).get(0).gold.value.intValue()).isEqualTo(5);
    }

    @Test
    @SuppressWarnings("unchecked")
    void anArrayOfObjectsAndEverDeeperArgumentsLoad() {
        QuiverWorld saved = world(Chained.class);
        Chain<?> link = saved.edit(saved.create()).create(Chained.class).chain;
        for (int depth = 0; depth < 20_000; depth++) {
            ((Chain<Object>) link).items = link.spare;
            link.next = new Chain<>();
            link = link.next;
        }

        QuiverWorld loaded = world(Chained.class);
        loaded.restore(saved.snapshot());

        assertThat(loaded.stateHash()).isEqualTo(saved.stateHash());
    }

    private static Snapshot savedPurse() {
        QuiverWorld world = world(Purse.class);
        world.edit(world.create()).create(Purse.class);
        return world.snapshot();
    }

    private static QuiverWorld world(Class<?> component) {
        return QuiverWorld.builder().saves(component, Crate.class).build();
    }

    private static <T> Box<T> box(T value) {
        Box<T> box = new Box<>();
        box.value = value;
        return box;
    }

    private static <T> Source<T> crate(T value) {
        Crate<String, T> crate = new Crate<>();
        crate.label = "fragile";
        crate.boxes.add(box(value));
        return crate;
    }
}
