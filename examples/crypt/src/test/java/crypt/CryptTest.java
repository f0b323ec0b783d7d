package crypt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.*;
import java.util.stream.IntStream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import quiver.areas.AmountLayer;
import quiver.budget.Budget;
import quiver.index.*;
import quiver.levels.Level;
import quiver.render.display.*;
import quiver.sight.*;
import quiver.state.SaveException;
import quiver.tiles.*;

@SuppressWarnings("NullAway.Init")
class CryptTest {
    private Path saveFile;
    private Script game;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        saveFile = folder.resolve("crypt.sav");
        game = new Script(saveFile, 1);
    }

    @AfterEach
    void quit() throws IOException {
        game.close();
    }

    @Test
    void zoeExploresEveryLevelAndSlaysTheKing() throws IOException {
        game.fighter(game.hero()).health = 5000; // the script has no tactics
        for (int i = 0; i < 5000 && game.play.hero.fate.isEmpty(); i++) game.playOn();

        assertThat(game.screen()).contains("Zoë has freed the crypt!", "The Bone King dies.", "Depth 4");
        assertThat(game.play.levels.all()).extracting(Level::isFrozen).containsExactly(true, true, false, false);
    }

    @Test
    void aResumedGameGoesOnAsIfSheHadNeverQuit() throws IOException {
        game.fighter(game.hero()).health = 5000;
        for (int i = 0; i < 5000 && game.play.levels.all().size() < 3; i++) game.playOn();
        game.give("flask");
        game.choose(Key.I, "flask", "Use");
        game.tap(Key.ENTER, Key.ESCAPE);
        assertThat(game.display.isCloseRequested()).isTrue();
        game.play.levels.save(saveFile.resolveSibling("twin.sav"));
        String screen = game.screen();
        game.steps(2); // as a new script does
        for (int i = 0; i < 100; i++) game.playOn();
        game.tap(Key.SPACE);
        long unbroken = game.play.levels.stateHash();
        String later = game.screen();

        game.close();
        game = new Script(saveFile, 2);
        assertThat(game.screen()).isEqualTo(later);
        game.close();

        game = new Script(saveFile.resolveSibling("twin.sav"), 2);
        assertThat(game.screen()).isEqualTo(screen).contains("Zoë", "Depth 3", "poisoned");
        for (int i = 0; i < 100; i++) game.playOn();
        game.tap(Key.SPACE);
        assertThat(game.play.levels.stateHash()).isEqualTo(unbroken);
    }

    @Test
    void theStairsLeadBackToALevelAsItWasLeft() {
        game.clearLevel();
        game.choose(Key.I, "healing potion", "Drop");
        int stairs = game.tiles().tile(game.tiles().nearest(10, 10, 99, Dungeon.DOWN));
        game.tiles().move(game.hero(), stairs);
        game.tap(Key.ENTER);
        assertThat(game.screen()).contains("Depth 2");
        game.play.levels.freeze("1");
        game.tap(Key.ENTER);

        assertThat(game.tiles().tile(game.hero())).isEqualTo(stairs);
        assertThat(game.tiles().isOccupied(10, 10, Kinds.OBJECT)).isTrue();
        assertThat(game.world().service(FogOfWar.class).isKnown(10, 10)).isTrue();
    }

    @Test
    void theStairsWorkInASlowFrameOfSeveralSteps() {
        game.clearLevel();
        game.tiles().move(game.hero(), game.tiles().tile(game.tiles().nearest(10, 10, 99, Dungeon.DOWN)));
        game.display.input().tap(Key.ENTER);
        game.play.scene.loop().frame(0.1);

        assertThat(game.screen()).contains("Depth 2");
    }

    @Test
    void theBagComesOutOfTheChestWithWhatIsInIt() {
        game.clearLevel();
        game.spawn("chest", 11, 10);
        game.tap(Key.RIGHT);
        game.choose(Key.G, "chest", "Open", "bag", "Take");
        game.choose(Key.G, "chest", "Open", "sword", "Take");
        game.choose(Key.I, "sword", "Put in the bag");
        game.choose(Key.I, "bag", "Open");

        assertThat(game.screen()).contains("In the bag", "healing potion", "flask of gas", ") sword");
    }

    @Test
    void aTorchShinesInTheHandAndOnTheGroundButNotInThePack() {
        game.clearLevel();
        SightSystem sight = game.world().getSystem(SightSystem.class);
        assertThat(sight.sees(game.hero(), 15, 10)).isTrue();
        game.choose(Key.I, "torch", "Put away");
        assertThat(sight.sees(game.hero(), 15, 10)).isFalse();
        game.choose(Key.I, "torch", "Drop");
        assertThat(sight.sees(game.hero(), 15, 10)).isTrue();
    }

    @Test
    void mailStopsARatOnlyOnceItIsWorn() {
        game.clearLevel();
        game.give("mail shirt");
        game.spawn("rat", 11, 10);
        game.pass(2);
        assertThat(game.screen()).contains("The rat hits Zoë");
        game.choose(Key.I, "mail shirt", "Equip");
        game.pass(9);
        assertThat(game.screen()).contains("The rat fails to hurt Zoë. (x10)");
    }

    @Test
    void aFireballBurnsWhatItsPreviewShowsAndAWallShelters() {
        game.clearLevel();
        game.world().service(Terrain.class).set(15, 11, TerrainType.WALL);
        int near = game.spawn("rat", 14, 10);
        int far = game.spawn("rat", 17, 10);
        int sheltered = game.spawn("rat", 15, 12);
        game.choose(Key.I, "wand of fire", "Use");
        game.tap(Key.RIGHT);
        assertThat(game.play.hero.aimedAt.contains(17, 10)).isTrue();
        assertThat(game.play.hero.aimedAt.contains(15, 12)).isFalse();
        game.tap(Key.ENTER, Key.I);

        assertThat(IntStream.of(near, far, sheltered).filter(game.world()::isAlive))
                .containsExactly(sheltered);
        assertThat(game.screen()).contains("wand of fire (3)");
    }

    @Test
    void sleepHoldsAMonsterUntilItWearsOff() {
        game.clearLevel();
        game.give("scroll");
        int skeleton = game.spawn("skeleton", 15, 10);
        game.choose(Key.I, "scroll", "Use");
        game.tap(Key.ENTER);
        game.pass(8);
        assertThat(game.tiles().x(skeleton)).isEqualTo(15);
        game.pass(4);
        assertThat(game.tiles().x(skeleton)).isLessThan(15);
    }

    @Test
    void gasSpreadsPoisonsAndClears() {
        game.clearLevel();
        game.give("flask");
        AmountLayer gas = game.world().service(AmountLayer.class);
        int eel = game.spawn("eel", 16, 10); // stranded, so it cannot get away
        game.choose(Key.I, "flask", "Use");
        game.tap(Key.ENTER);
        game.pass(3);
        assertThat(gas.get(19, 10)).isPositive();
        game.pass(40);

        assertThat(game.world().isAlive(eel)).isFalse();
        assertThat(gas.tiles(1, new TileSet()).isEmpty()).isTrue();
    }

    @Test
    void aRiverStopsRatsCarriesEelsAndIsNothingToBats() {
        game.clearLevel();
        for (int y = 1; y < 35; y++) game.world().service(Terrain.class).set(13, y, TerrainType.WATER);
        int rat = game.spawn("rat", 16, 8);
        int bat = game.spawn("bat", 16, 10);
        int eel = game.spawn("eel", 13, 16);
        game.pass(8);

        assertThat(game.tiles().x(rat)).isEqualTo(14);
        assertThat(game.tiles().stepsBetween(bat, game.hero())).isOne();
        assertThat(game.tiles().tile(eel)).isEqualTo(Tile.of(13, 10));
    }

    @Test
    void theKingFitsOnlyThroughAWideGap() {
        game.clearLevel();
        game.fighter(game.hero()).health = 5000;
        Terrain terrain = game.world().service(Terrain.class);
        for (int y = 1; y < 35; y++) terrain.set(13, y, y == 10 ? TerrainType.FLOOR : TerrainType.WALL);
        int king = game.spawn("bone king", 17, 10);
        game.pass(10);
        assertThat(game.tiles().x(king)).isEqualTo(14);
        terrain.set(13, 11, TerrainType.FLOOR);
        game.pass(20);
        assertThat(game.tiles().stepsBetween(king, game.hero())).isOne();
    }

    @Test
    void deathEndsTheGameAndItsSave() throws IOException {
        game.clearLevel();
        game.close();
        game = new Script(saveFile, 1);
        game.spawn("zombie", 11, 10);
        game.pass(60);
        assertThat(game.screen()).contains("Zoë dies.", "♥ 0/30");
        game.close();
        assertThat(saveFile).doesNotExist();
        game = new Script(saveFile, 1);
    }

    @Test
    void aDamagedSaveIsRefusedAndKept() throws IOException {
        game.close();
        Files.writeString(saveFile, "not a save");
        try (Display display = Display.offscreen(64, 64)) {
            assertThatThrownBy(() -> new Play(display, saveFile, 1)).isInstanceOf(SaveException.class);
        }
        assertThat(saveFile).hasContent("not a save");
        game = new Script(saveFile.resolveSibling("other.sav"), 1);
    }

    @Test
    void bothLooksDrawTheHeroInTheMiddle() {
        int hair = 0xFFC8602C;
        game.clearLevel();
        game.choose(Key.I, "torch", "Put away"); // so that only white light falls on her
        game.world().service(Lights.class).setAmbient(0xFFFFFF);
        assertThat(middleOfThePicture()).contains(hair).doesNotContain(Art.HERO.colour);
        game.tap(Key.TAB);
        assertThat(middleOfThePicture()).contains(Art.HERO.colour).doesNotContain(hair);
    }

    @Test
    void aFrameOfEitherLookMakesNoGarbage() {
        for (int look = 0; look < 2; look++) {
            game.tap(Key.TAB);
            Budget.parse("frame.allocatedBytes = 0").assertHolds(game.world(), 20, 40, game.play.scene.loop()::step);
        }
    }

    private int[] middleOfThePicture() {
        game.play.scene.loop().step();
        return game.display.screenshot().crop(470, 285, 20, 30).pixels();
    }
}
