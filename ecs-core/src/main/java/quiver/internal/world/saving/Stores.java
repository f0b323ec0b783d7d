package quiver.internal.world.saving;

import java.util.function.BiConsumer;
import quiver.internal.ids.EntityIds;
import quiver.internal.world.RandomStreams;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.schedule.StepClock;
import quiver.internal.world.tables.Tables;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** What a world's state is made of, apart from its systems and services. */
public record Stores(
        EntityIds ids, Artemis artemis, Tables tables, StepClock clock, RandomStreams streams, Flags flags) {
    public interface Flags {
        /** Lets components and saved fields refer to flags. */
        void nameConstants(BiConsumer<String, Object> names);

        void save(StateWriter state);

        void load(StateReader state);
    }
}
