package quiver.bench.stress;

import com.artemis.annotations.All;
import java.util.List;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Table;

/** Twelve tags that combine freely. Each has a packed system, and all those systems share one table. */
@SuppressWarnings("NullAway.Init")
final class Conditions {
    static final List<Class<? extends Table<?>>> TAGS = List.of(
            BurningTags.class,
            FrozenTags.class,
            PoisonedTags.class,
            HastedTags.class,
            SlowedTags.class,
            BlessedTags.class,
            CursedTags.class,
            HungryTags.class,
            WetTags.class,
            StunnedTags.class,
            ShieldedTags.class,
            AsleepTags.class);

    private Conditions() {}

    static List<PackedSystem> systems() {
        return List.of(
                new WhileBurning(),
                new WhileFrozen(),
                new WhilePoisoned(),
                new WhileHasted(),
                new WhileSlowed(),
                new WhileBlessed(),
                new WhileCursed(),
                new WhileHungry(),
                new WhileWet(),
                new WhileStunned(),
                new WhileShielded(),
                new WhileAsleep());
    }

    public static final class Body extends Packed {}

    static final class Bodies extends Table<Body> {
        float[] health, mana, speed, warmth;
    }

    abstract static class Wearing extends PackedSystem {
        Bodies bodies;

        @Override
        protected void process(int from, int to) {
            float[] health = bodies.health;
            for (int row = from; row < to; row++) {
                health[row] -= 1;
            }
        }
    }

    public static final class Burning extends Packed {}

    static final class BurningTags extends Table<Burning> {}

    @All({Body.class, Burning.class})
    static final class WhileBurning extends Wearing {
        BurningTags tags;
    }

    public static final class Frozen extends Packed {}

    static final class FrozenTags extends Table<Frozen> {}

    @All({Body.class, Frozen.class})
    static final class WhileFrozen extends Wearing {
        FrozenTags tags;
    }

    public static final class Poisoned extends Packed {}

    static final class PoisonedTags extends Table<Poisoned> {}

    @All({Body.class, Poisoned.class})
    static final class WhilePoisoned extends Wearing {
        PoisonedTags tags;
    }

    public static final class Hasted extends Packed {}

    static final class HastedTags extends Table<Hasted> {}

    @All({Body.class, Hasted.class})
    static final class WhileHasted extends Wearing {
        HastedTags tags;
    }

    public static final class Slowed extends Packed {}

    static final class SlowedTags extends Table<Slowed> {}

    @All({Body.class, Slowed.class})
    static final class WhileSlowed extends Wearing {
        SlowedTags tags;
    }

    public static final class Blessed extends Packed {}

    static final class BlessedTags extends Table<Blessed> {}

    @All({Body.class, Blessed.class})
    static final class WhileBlessed extends Wearing {
        BlessedTags tags;
    }

    public static final class Cursed extends Packed {}

    static final class CursedTags extends Table<Cursed> {}

    @All({Body.class, Cursed.class})
    static final class WhileCursed extends Wearing {
        CursedTags tags;
    }

    public static final class Hungry extends Packed {}

    static final class HungryTags extends Table<Hungry> {}

    @All({Body.class, Hungry.class})
    static final class WhileHungry extends Wearing {
        HungryTags tags;
    }

    public static final class Wet extends Packed {}

    static final class WetTags extends Table<Wet> {}

    @All({Body.class, Wet.class})
    static final class WhileWet extends Wearing {
        WetTags tags;
    }

    public static final class Stunned extends Packed {}

    static final class StunnedTags extends Table<Stunned> {}

    @All({Body.class, Stunned.class})
    static final class WhileStunned extends Wearing {
        StunnedTags tags;
    }

    public static final class Shielded extends Packed {}

    static final class ShieldedTags extends Table<Shielded> {}

    @All({Body.class, Shielded.class})
    static final class WhileShielded extends Wearing {
        ShieldedTags tags;
    }

    public static final class Asleep extends Packed {}

    static final class AsleepTags extends Table<Asleep> {}

    @All({Body.class, Asleep.class})
    static final class WhileAsleep extends Wearing {
        AsleepTags tags;
    }
}
