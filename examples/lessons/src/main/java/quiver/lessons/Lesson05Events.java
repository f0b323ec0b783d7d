package quiver.lessons;

import java.util.ArrayList;
import java.util.List;
import quiver.events.EventChannel;
import quiver.random.RandomStream;
import quiver.state.Saved;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.RunsAfter;
import quiver.world.WorldService;

/** Events, which let systems react without knowing each other, and random streams, which keep a run repeatable. */
@SuppressWarnings("NullAway.Init")
public final class Lesson05Events {
    private Lesson05Events() {}

    public static final class Strike {
        int x;
    }

    // @start region=publish
    static final class Storm extends QuiverSystem {
        private EventChannel<Strike> strikes;
        private RandomStream lightning;

        @Override
        protected void initialize() {
            lightning = world.random("lightning");
        }

        @Override
        protected void processSystem() {
            if (!lightning.chance(0.01)) return;
            Strike strike = strikes.obtain(); // reused, so set every field
            strike.x = lightning.nextInt(100);
            strikes.publish(strike); // subscribers have run when this returns
        }
    }
    // @end

    static final class Wildfire extends QuiverSystem {
        private EventChannel<Strike> strikes;

        @Saved
        private long fires; // counts in the state hash and in saved games

        @Override
        protected void initialize() {
            strikes.subscribe(strike -> fires += strike.x < 50 ? 1 : 0);
        }
    }

    // A service. Its fields are filled as a system's are, and then attach() is called.
    static final class Almanac implements WorldService {
        private EventChannel<Strike> strikes;
        private final List<Integer> places = new ArrayList<>();

        @Override
        public void attach(QuiverWorld world) {
            strikes.subscribe(strike -> places.add(strike.x));
        }
    }

    @RunsAfter(Storm.class) // before the storm, it would raise the alarm a frame late
    static final class Lookout extends QuiverSystem {
        private Almanac almanac;
        private int alarms;

        @Override
        protected void processSystem() {
            alarms = almanac.places.size();
        }
    }

    public static void main(String[] args) {
        long first = play(1, 0);
        long second = play(1, 0);
        System.out.println("The same seed gives the same state: " + (first == second));

        // Each stream has numbers of its own, so a new use of chance leaves the old ones as they were.
        System.out.println("With loot rolled on every frame:");
        play(1, 1);

        try {
            QuiverWorld.builder()
                    .service(new Almanac())
                    .with(new Lookout(), new Storm())
                    .build();
        } catch (IllegalArgumentException wrongOrder) {
            System.out.println(wrongOrder.getMessage());
        }
    }

    private static long play(long seed, int lootRolls) {
        var wildfire = new Wildfire();
        var almanac = new Almanac();
        var lookout = new Lookout();
        QuiverWorld world = QuiverWorld.builder()
                .seed(seed)
                .service(almanac)
                .with(new Storm(), wildfire, lookout)
                .build();
        for (int frame = 0; frame < 600; frame++) {
            for (int roll = 0; roll < lootRolls; roll++) world.random("loot").nextLong();
            world.process();
        }
        System.out.println("Strikes at " + almanac.places + " raise " + lookout.alarms + " alarms and light "
                + wildfire.fires + " fires.");
        return world.stateHash();
    }
}

/* Prints:
Strikes at [12, 41, 90, 57] raise 4 alarms and light 2 fires.
Strikes at [12, 41, 90, 57] raise 4 alarms and light 2 fires.
The same seed gives the same state: true
With loot rolled on every frame:
Strikes at [12, 41, 90, 57] raise 4 alarms and light 2 fires.
Lookout must run after Storm, but comes before it. Give Storm to with() first.
*/
