package quiver.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.levels.Arrival;
import quiver.levels.Level;
import quiver.levels.LevelFactory;
import quiver.levels.Levels;
import quiver.relations.Containment;
import quiver.turns.TurnSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A hero who travels, with a torch in his pack, must feel his effects just as one who stays at home does. */
class EffectsOnLevelsTest {
    private static final List<String> EFFECTS = List.of("poisoned", "burning");

    private static final class Game implements LevelFactory {
        final List<String> log = new ArrayList<>();
        final Levels levels = Levels.builder().keepAwake(2).build(this);
        final long[] handles;

        Game() {
            levels.enter("0");
            QuiverWorld world = levels.world();
            int hero = world.service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1);
            int torch = world.create();
            world.service(Containment.class).put(torch, hero);
            handles = new long[] {world.handle(hero), world.handle(torch)};
        }

        @Override
        public QuiverWorld build(Level level) {
            ActionQueue actions = new ActionQueue();
            TurnSystem turns = new TurnSystem(actions);
            Effects effects = new Effects();
            QuiverWorld world = QuiverWorld.builder()
                    .with(level)
                    .stepsPerSecond(100)
                    .flags("poisoned", "burning")
                    .service(effects, new TileIndex(4, 4), new Containment())
                    .with(actions, turns)
                    .build();
            turns.runInRealTime(50);
            // The order of definition may differ between levels.
            for (String name : level.name().equals("1") ? List.of("burning", "poisoned") : EFFECTS) {
                boolean isPoison = name.equals("poisoned");
                (isPoison
                                ? effects.defineInTurns(name, SecondDose.STACK)
                                : effects.defineInMillis(name, SecondDose.REFRESH))
                        .onStart(entity -> log.add(name + " starts"))
                        .every(isPoison ? 2 : 35, entity -> log.add(name + " pulses"))
                        .onEnd((entity, cause) -> log.add(name + " " + cause));
            }
            return world;
        }

        @Override
        public void populate(Level level) {}

        void apply(int who, String name, int duration) {
            levels.world().service(Effects.class).get(name).apply(levels.world().require(handles[who]), duration);
        }

        List<String> runFrame() {
            levels.process();
            List<String> felt = new ArrayList<>(log.stream().sorted().toList());
            log.clear();
            for (long handle : handles) {
                int entity = levels.world().require(handle);
                for (String name : EFFECTS) {
                    Effect effect = levels.world().service(Effects.class).get(name);
                    felt.add(effect.flag().has(entity) + " " + effect.remaining(entity) + " " + effect.doses(entity));
                }
            }
            return felt;
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void tripsFreezesAndLoadsShiftNoPulseAndNoEnd(long seed) {
        Random random = new Random(seed);
        Game home = new Game();
        Game away = new Game();
        List<String> all = new ArrayList<>();
        for (int frame = 0; frame < 300; frame++) {
            if (random.nextInt(8) == 0) {
                int who = random.nextInt(2);
                int effect = random.nextInt(2);
                int duration = 1 + random.nextInt(effect == 0 ? 5 : 200);
                home.apply(who, EFFECTS.get(effect), duration);
                away.apply(who, EFFECTS.get(effect), duration);
            }
            if (random.nextInt(6) == 0) {
                away.levels.travel(String.valueOf(random.nextInt(3)), Arrival.at(2, 2), away.handles[0]);
            } else if (random.nextInt(40) == 0) {
                away.levels.restore(away.levels.snapshot());
            }
            List<String> felt = home.runFrame();
            assertThat(away.runFrame()).as("frame %d", frame).isEqualTo(felt);
            all.addAll(felt);
        }
        assertThat(all).contains("poisoned pulses", "poisoned EXPIRED", "burning pulses", "burning EXPIRED");
    }
}
