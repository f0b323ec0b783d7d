package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.utils.IntBag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.projectiles.ProjectileType;
import quiver.sight.Party;
import quiver.state.SaveFile;
import quiver.state.Snapshot;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;
import quiver.worldgen.Ground;

class ResumeTest {
    @TempDir
    Path folder;

    @RepeatedTest(12)
    void aLoadedGameHasTheFutureOfOneThatNeverStopped(RepetitionInfo repetition) throws IOException {
        Random random = new Random(repetition.getCurrentRepetition() * 7919L);
        long seed = random.nextLong();
        Vault unbroken = Vault.begun(seed);
        Vault resumed = Vault.begun(seed);
        Path file = folder.resolve("vault.sav");
        for (int stop = 0; stop < 6; stop++) {
            int frames = stop == 0 ? random.nextInt(3) : random.nextInt(150);
            unbroken.play(frames);
            resumed.play(frames);
            resumed.world.save(file);
            long saved = resumed.world.stateHash();

            resumed = somewhereToLoad(resumed, random);
            assertThat(resumed.world.load(file)).isEmpty();

            assertThat(resumed.world.stateHash()).isEqualTo(saved);
            for (int frame = 0; frame < 12; frame++) {
                assertThat(resumed.play(1)).isEqualTo(unbroken.play(1));
                assertThat(resumed.world.stateHash()).isEqualTo(unbroken.world.stateHash());
            }
        }
        assertThat(resumed.play(200)).isEqualTo(unbroken.play(200));
        assertThat(resumed.projectiles.stepsTaken()).isGreaterThan(100);
    }

    @Test
    void aSnapshotCanBeRestoredAgainAndAgain() {
        Vault vault = Vault.begun(1);
        vault.play(100);
        Snapshot quickSave = vault.world.snapshot();
        long future = vault.play(100);
        for (int time = 0; time < 3; time++) {
            vault.world.restore(quickSave);
            assertThat(vault.play(100)).isEqualTo(future);
        }
    }

    @Test
    void aGameThatIsPausedOrHasASystemOffStaysSo() {
        Vault vault = Vault.begun(2);
        vault.play(50);
        vault.actions.setPaused(true);
        vault.rules.setEnabled(false);
        vault.world.setDelta(0.03f);
        Vault resumed = new Vault(Vault.Size.USUAL);
        resumed.world.restore(vault.world.snapshot());

        assertThat(resumed.play(20)).isEqualTo(vault.play(20));
        assertThat(resumed.world.clock().nanos()).isEqualTo(vault.world.clock().nanos());
        assertThat(resumed.rules.isEnabled()).isFalse();
    }

    @Test
    void turnsThatWereCutOffByTheFramesLimitGoOnInOrder() {
        Vault vault = Vault.begun(3);
        vault.turns.runFreely(7);
        for (int stop = 0; stop < 20; stop++) {
            Vault resumed = new Vault(Vault.Size.USUAL);
            resumed.world.restore(vault.world.snapshot());
            assertThat(resumed.play(9)).isEqualTo(vault.play(9));
        }
    }

    @Test
    void oneFileHoldsAHeaderAndSeveralLevels() throws IOException {
        Vault upper = Vault.begun(4);
        Vault lower = new Vault(new Vault.Size(20, 50));
        lower.begin(5);
        Path file = folder.resolve("levels.sav");
        new SaveFile()
                .withHeader(new Vault.Size(20, 50))
                .with("upper", upper.world.snapshot())
                .with("lower", lower.world.snapshot())
                .write(file);

        Vault resumed = new Vault(SaveFile.readHeader(file, Vault.Size.class));
        SaveFile levels = SaveFile.read(file);
        assertThat(levels.names()).containsExactly("upper", "lower");
        assertThatThrownBy(() -> resumed.world.restore(levels.snapshot("upper")))
                .hasMessageContaining("upper in " + file)
                .hasMessageContaining("are 37x26, and this world's are 20x50");
        resumed.world.restore(levels.snapshot("lower"));
        assertThat(resumed.play(50)).isEqualTo(lower.play(50));
    }

    @Test
    void constantsComeBackAsTheSameObjects() {
        Vault vault = Vault.begun(6);
        vault.terrain.set(0, 0, Pieces.MUD);
        vault.terrain.set(1, 0, TerrainType.OPEN_DOOR);
        long stump = vault.colliders.add(Pieces.STUMP, 1, 1);
        Vault resumed = new Vault(Vault.Size.USUAL);
        resumed.world.restore(vault.world.snapshot());

        assertThat(resumed.terrain.get(0, 0)).isSameAs(Pieces.MUD);
        assertThat(resumed.terrain.get(1, 0)).isSameAs(TerrainType.OPEN_DOOR);
        assertThat(resumed.colliders.template(stump)).isSameAs(Pieces.STUMP);
    }

    @Test
    void terrainTypesComeBackAsTodaysObjects() {
        TerrainType deepMud = new TerrainType("mud", true, true, true, 9);
        TerrainType bog = new TerrainType("bog", true, true, true, 5);
        TerrainType newMud = new TerrainType("slime", true, true, true, 4);
        TerrainType newBog = new TerrainType("bog", true, true, true, 6);
        List<TerrainType> saved = List.of(Pieces.MUD, deepMud, bog, Ground.GRASS.type(), TiledLevel.VOID);
        Terrain before = new Terrain(5, 1, TerrainType.FLOOR);
        Terrain after = new Terrain(5, 1, TerrainType.FLOOR);
        IntStream.range(0, 5).forEach(x -> before.set(x, 0, saved.get(x)));
        Snapshot snapshot = QuiverWorld.builder()
                .service(before)
                .register("mud", Pieces.MUD)
                .build()
                .snapshot();

        QuiverWorld.builder()
                .service(after)
                .register("mud", newMud)
                .register("marsh", newBog)
                .build()
                .restore(snapshot);

        assertThat(after.get(0, 0)).isSameAs(newMud);
        assertThat(after.get(1, 0)).isEqualTo(deepMud);
        assertThat(after.get(2, 0)).isSameAs(newBog);
        assertThat(after.get(3, 0)).isSameAs(Ground.GRASS.type());
        assertThat(after.get(4, 0)).isSameAs(TiledLevel.VOID);
    }

    @Test
    void whatInsertedDoesToSightTurnsTilesAndActionsIsUndone() {
        Vault vault = Vault.begun(9);
        vault.play(80);
        Vault resumed = new Vault(Vault.Size.USUAL);
        resumed.world
                .getAspectSubscriptionManager()
                .get(Aspect.all(Pieces.Persona.class))
                .addSubscriptionListener(new SubscriptionListener() {
                    @Override
                    public void inserted(IntBag entities) {
                        for (int i = 0; i < entities.size() && resumed.world.isRearranging(); i++) {
                            resumed.tiles.move(entities.get(i), 3, 3);
                            resumed.sight.add(entities.get(i), 12);
                            resumed.sight.party("heroes").add(entities.get(i));
                            resumed.explored.count();
                            resumed.turns.remove(entities.get(i));
                            resumed.turns.add(entities.get(i), 55);
                            resumed.terrain.set(i % 30, 1, TerrainType.WATER);
                            resumed.projectiles.fire(Pieces.DART, entities.get(i), 9, 9);
                        }
                    }

                    @Override
                    public void removed(IntBag entities) {}
                });

        resumed.world.restore(vault.world.snapshot());

        assertThat(resumed.world.stateHash()).isEqualTo(vault.world.stateHash());
        assertThat(resumed.play(100)).isEqualTo(vault.play(100));
    }

    @Test
    void aProjectileTypeWithNoNameIsKnownByItsNumbersOrRefused() {
        ProjectileType spear = Pieces.DART.withFlight(500, 20, 0);
        Vault vault = Vault.begun(7);
        vault.projectiles.fire(spear, vault.world.require(vault.rules.hero), 0, 0);
        Snapshot snapshot = vault.world.snapshot();
        Vault resumed = new Vault(Vault.Size.USUAL);

        assertThatThrownBy(() -> resumed.world.restore(snapshot)).hasMessageContaining("WorldBuilder.register()");
        resumed.projectiles.reserve(spear, 5);
        resumed.world.restore(snapshot);
        assertThat(resumed.play(80)).isEqualTo(vault.play(80));
    }

    @Test
    void aPartyWithNoNameMustHaveBeenMade() {
        Vault vault = Vault.begun(8);
        Party scouts = vault.sight.newParty();
        scouts.add(vault.world.require(vault.rules.hero));
        Snapshot snapshot = vault.world.snapshot();
        Vault resumed = new Vault(Vault.Size.USUAL);

        assertThatThrownBy(() -> resumed.world.restore(snapshot)).hasMessageContaining("Make it before loading");
        Party again = resumed.sight.newParty();
        resumed.world.restore(snapshot);
        assertThat(again.view().size()).isPositive().isEqualTo(scouts.view().size());
    }

    /** A new world, the same one further on, or one with another history and more room. */
    private static Vault somewhereToLoad(Vault saved, Random random) {
        int choice = random.nextInt(3);
        if (choice == 0) {
            return new Vault(Vault.Size.USUAL);
        }
        Vault vault = choice == 1 ? saved : Vault.begun(random.nextLong());
        vault.world.reserve(Pieces.CREATURE, random.nextInt(300));
        vault.actions.reserve(random.nextInt(3000));
        vault.play(random.nextInt(60));
        return vault;
    }
}
