package quiver.state;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import quiver.world.QuiverWorld;

/** A component that holds anything. */
public final class Holder extends Component {
    public Object value;

    static QuiverWorld world(SaveRules rules, Class<?>... types) {
        return QuiverWorld.builder()
                .saves(Holder.class)
                .saves(types)
                .saves(rules)
                .build();
    }

    static QuiverWorld holding(Object value, SaveRules rules, Class<?>... types) {
        QuiverWorld world = world(rules, types);
        world.edit(world.create()).create(Holder.class).value = value;
        return world;
    }

    static Object valueIn(QuiverWorld world) {
        return world.getMapper(Holder.class).get(0).value;
    }

    static <T> T reload(T value, Class<?>... types) {
        return reload(value, SaveRules.none(), types);
    }

    /** Saves a value, loads it into a fresh world, and checks that the two worlds hash alike. */
    @SuppressWarnings("unchecked")
    static <T> T reload(T value, SaveRules rules, Class<?>... types) {
        QuiverWorld saved = holding(value, rules, types);
        QuiverWorld loaded = world(rules, types);
        loaded.restore(saved.snapshot());
        assertThat(loaded.stateHash()).isEqualTo(saved.stateHash());
        return (T) valueIn(loaded);
    }
}
