package arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import quiver.budget.Budget;
import quiver.budget.BudgetWatch;
import quiver.stats.FrameStats;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** A game outside Quiver's packages that allocates nothing, but gives the JVM each of its reasons to. */
public final class Arena {
    private static final Budget NO_GARBAGE = Budget.parse("frame.allocatedBytes = 0");

    enum Weather {
        SUN,
        RAIN
    }

    /** First used after the warm-up. */
    static final class Storm {
        private static final int[] DAMAGE = {1, 5};

        static int damage(Weather weather) {
            return switch (weather) {
                case SUN -> DAMAGE[0];
                case RAIN -> DAMAGE[1] + "lightning".length();
            };
        }
    }

    /** Named by the game's code, but never used. */
    static final class Textures {
        static {
            System.out.println("textures loaded");
        }

        static void draw() {}
    }

    /** No system names this class. */
    static final class Score implements LongConsumer {
        private final TreeMap<Integer, String> ranks = new TreeMap<>();
        private final int[] best = new int[20];

        Score() {
            ranks.put(1, "first");
        }

        @Override
        public void accept(long frame) {
            if (frame < 0) {
                throw new IllegalStateException("a string that only the optimiser asks for");
            }
            best[(int) (frame % best.length)] = ranks.floorKey(5);
            Arrays.sort(best);
        }
    }

    static final class Rounds extends QuiverSystem {
        private final LongConsumer listener;
        private long frame;
        private int damage;

        Rounds(LongConsumer listener) {
            this.listener = listener;
        }

        @Override
        protected void processSystem() {
            listener.accept(frame);
            if (++frame % 900 == 0) {
                damage += Storm.damage(Weather.RAIN);
            }
            if (damage < 0) {
                Textures.draw();
            }
        }
    }

    public static void main(String[] args) {
        QuiverWorld world = world(new Score());
        switch (args[0]) {
            case "test" -> {
                System.out.println("clean " + verdict(world));
                List<String> log = new ArrayList<>();
                System.out.println("leaking " + verdict(world(frame -> log.add("frame"))));
            }
            case "loop" -> {
                FrameStats stats = FrameStats.record(world);
                play(world, 600);
                BudgetWatch watch = NO_GARBAGE.watch(stats);
                play(world, 100_000);
                System.out.println("breaches " + watch.breaches());
            }
            default -> {
                FrameStats stats = FrameStats.record(world);
                play(world, 600);
                stats.reset();
                play(world, 100_000);
                System.out.println("allocated " + (stats.frame().allocatedBytes() > 0));
            }
        }
    }

    private static QuiverWorld world(LongConsumer listener) {
        return QuiverWorld.builder().with(new Rounds(listener)).build();
    }

    private static String verdict(QuiverWorld world) {
        try {
            NO_GARBAGE.assertHolds(world);
            return "passes";
        } catch (AssertionError breach) {
            return "fails";
        }
    }

    private static void play(QuiverWorld world, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            world.process();
        }
    }
}
