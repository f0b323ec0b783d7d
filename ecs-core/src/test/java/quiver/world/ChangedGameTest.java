package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.state.SaveException;
import quiver.state.SaveRules;
import quiver.state.Saved;
import quiver.state.SavedAs;
import quiver.state.Snapshot;

/** A later version of a game loads the saves of an earlier one. */
@SuppressWarnings("NullAway.Init")
class ChangedGameTest {
    @SavedAs("stats")
    public static final class OldStats extends Component {
        int gold = 70_000;
        int luck = 3;
        String title = "sir";
        OldItem item = new OldItem("sword");
    }

    @SavedAs("stats")
    public static final class NewStats extends Component {
        long gold;

        @SavedAs("title")
        String rank;

        int mana = 10;
        NewItem item;
    }

    @SavedAs("stats")
    public static final class NarrowStats extends Component {
        short gold;
    }

    @SavedAs("item")
    record OldItem(String name) {}

    @SavedAs("item")
    record NewItem(int charges, String name) {}

    public static final class Retired extends Component {}

    @SavedAs("body")
    public static final class OldBody extends Packed {}

    @SavedAs("bodies")
    public static final class OldBodies extends Table<OldBody> {
        int[] mass, age;
    }

    @SavedAs("body")
    public static final class NewBody extends Packed {}

    @SavedAs("bodies")
    public static final class NewBodies extends Table<NewBody> {
        float[] mass, heat;
    }

    static final class Weather {
        @Saved
        int rain = 2;
    }

    static final class Tide {
        @Saved
        int level = 5;
    }

    private static final SaveRules DROPPED = SaveRules.none()
            .withDropped(
                    "components/stats/fields/luck",
                    "tables/bodies/columns/age",
                    "parts/" + Weather.class.getName(),
                    "parts/actions/timelines/milliseconds/gone",
                    "parts/actions/timelines/seasons");

    private final ActionQueue oldActions = new ActionQueue();
    private final ActionQueue newActions = new ActionQueue();
    private final QuiverWorld old =
            QuiverWorld.builder().with(oldActions).service(new Weather()).build();
    private final int entity = old.spawn(
            Prefab.EMPTY.with(OldStats.class).withRow(OldBodies.class, (bodies, row) -> bodies.mass[row] = 80));
    private final QuiverWorld later = QuiverWorld.builder()
            .stepsPerSecond(50)
            .with(newActions)
            .service(new Tide())
            .saves(NewStats.class, NewBodies.class)
            .saves(DROPPED)
            .build();

    @Test
    void whatWasAddedHasItsDefaultAndWhatWasDroppedOnPurposeIsReported() {
        old.process();
        later.service(Tide.class).level = 9;

        List<String> dropped = later.restore(old.snapshot());

        NewStats stats = later.getMapper(NewStats.class).get(entity);
        assertThat(List.of(stats.gold, stats.rank, stats.mana, stats.item))
                .containsExactly(70_000L, "sir", 10, new NewItem(0, "sword"));
        NewBodies bodies = later.table(NewBodies.class);
        assertThat(List.of(bodies.mass[bodies.row(entity)], bodies.heat[bodies.row(entity)]))
                .containsExactly(80f, 0f);
        assertThat(later.service(Tide.class).level).isEqualTo(5);
        assertThat(later.clock().nanos()).isEqualTo(old.clock().nanos());
        assertThat(dropped)
                .containsExactly(
                        "components/stats/fields/luck",
                        "tables/bodies/columns/age",
                        "parts/" + Weather.class.getName());
    }

    @Test
    void whatWasNotDroppedOnPurposeIsRefusedByName() {
        oldActions.schedule(oldActions.define("gone", (nobody, payload) -> {}), 5);
        QuiverWorld careless = QuiverWorld.builder()
                .with(new ActionQueue())
                .saves(NewStats.class, NewBodies.class)
                .build();
        long before = careless.stateHash();

        assertThatThrownBy(() -> careless.restore(old.snapshot()))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll(
                        "\"components/stats/fields/luck\"",
                        "\"tables/bodies/columns/age\"",
                        "\"parts/actions/timelines/milliseconds/gone\"",
                        "\"parts/" + Weather.class.getName() + "\"");
        assertThat(careless.stateHash()).isEqualTo(before);
    }

    @Test
    void actionsGoByNameAndThoseOfADroppedTypeNeverFire() {
        List<String> fired = new ArrayList<>();
        long gone = oldActions.schedule(oldActions.define("gone", (nobody, payload) -> {}), 5);
        long kept = oldActions.schedule(oldActions.define("kept", (nobody, payload) -> {}), 5);
        oldActions.schedule(oldActions.addTimeline("seasons").define("snow", (nobody, payload) -> {}), 5);
        for (String name : List.of("added", "also added", "kept")) {
            newActions.define(name, (nobody, payload) -> fired.add(name));
        }

        assertThat(later.restore(old.snapshot()))
                .contains("parts/actions/timelines/milliseconds/gone", "parts/actions/timelines/seasons");

        assertThat(List.of(newActions.isPending(gone), newActions.isPending(kept)))
                .containsExactly(false, true);
        later.process();
        assertThat(fired).containsExactly("kept");
    }

    @Test
    void aComponentThatTheWorldHasNotMetIsLoadedUnlessItWasDropped() {
        old.getMapper(Retired.class).create(entity);
        Snapshot snapshot = old.snapshot();
        String name = "components/" + Retired.class.getName();
        QuiverWorld without = QuiverWorld.builder()
                .with(new ActionQueue())
                .saves(NewStats.class, NewBodies.class)
                .saves(DROPPED.withDropped(name))
                .build();

        assertThat(later.restore(snapshot)).doesNotContain(name);
        assertThat(without.restore(snapshot)).contains(name);

        assertThat(later.getMapper(Retired.class).has(entity)).isTrue();
        assertThat(without.getMapper(Retired.class).has(entity)).isFalse();
    }

    @Test
    void aNumberThatNoLongerFitsIsAnError() {
        QuiverWorld narrow =
                QuiverWorld.builder().saves(NarrowStats.class, NewBodies.class).build();
        assertThatThrownBy(() -> narrow.restore(old.snapshot()))
                .hasMessage(
                        "Cannot load the snapshot: components/stats/fields/gold holds 70000, which a short cannot.");
    }
}
