package quiver.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

class RecordingTest extends Studio {
    @ParameterizedTest
    @CsvSource({"60, 0, 0", "60, 1, 800", "60, 90, 72000", "7, 14, 96000", "144, 100, 33333"})
    void theLengthIsExactlyTheSimulatedTime(int stepsPerSecond, int steps, int samples) {
        world = QuiverWorld.builder()
                .stepsPerSecond(stepsPerSecond)
                .service(terrain)
                .with(new SoundSystem(audio))
                .build();
        run(steps);
        world.redraw();
        assertThat(finish().left().size()).isEqualTo(samples);
    }

    @Test
    void aDisabledSystemRecordsNothingAndSavesNothingUp() {
        sound.setEnabled(false);
        sound.play(noise(1), 40, 40);
        run(10);
        sound.setEnabled(true);
        run(3);
        Recording recording = finish();
        assertThat(recording.left().size()).isEqualTo(2400);
        assertThat(recording.peak()).isZero();
    }

    @Test
    void theFileGrowsAsTheGameRuns() throws IOException {
        run(600);
        assertThat(Files.size(folder.resolve("mix.wav"))).isGreaterThan(9L * RATE * 4);
    }

    @Test
    void twoDevicesSideBySideRecordTheSameRunAlike() throws IOException {
        fill(44, 0, 46, 79, TerrainType.WATER);
        Path other = folder.resolve("other.wav");
        try (Audio second = Audio.recordTo(other)) {
            SoundSystem twin = new SoundSystem(second);
            QuiverWorld twinWorld =
                    QuiverWorld.builder().service(terrain).with(twin).build();
            Sound loop = noise(1);
            for (SoundSystem each : List.of(sound, twin)) {
                each.listenAt(40, 40);
                each.setAmbience(TerrainType.WATER, loop);
                each.play(loop, 37, 41);
            }
            for (int step = 0; step < 30; step++) {
                twinWorld.process();
                world.process();
            }
        }
        assertThat(finish().level()).isPositive();
        assertThat(other).hasSameBinaryContentAs(folder.resolve("mix.wav"));
    }

    @Test
    void aWorldRunsOnSilentlyOnceTheAudioIsClosed() {
        run(2);
        audio.close();
        sound.setAmbience(TerrainType.FLOOR, noise(1));
        sound.play(noise(1), 40, 40);
        run(2);
        world.dispose();
        assertThat(audio.isSilent()).isTrue();
        assertThat(finish().left().size()).isEqualTo(1600);
    }

    @Test
    void aFileThatCannotBeWrittenIsNamed() {
        assertThatThrownBy(() -> Audio.recordTo(folder.resolve("absent/out.wav")))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("out.wav");
    }
}
