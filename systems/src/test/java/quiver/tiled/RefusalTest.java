package quiver.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static quiver.tiled.Samples.tmj;
import static quiver.tiled.Samples.tmx;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
    @TempDir
    Path folder;

    @Test
    void brokenSyntaxIsGivenWithItsLine() throws IOException {
        refusal("a.tmx", tmx(1, 1, "\n<layer></group>"))
                .startsWith("a.tmx, line 3: this is not valid XML: ")
                .contains("layer");
        refusal("a.tmj", tmj(1, 1, "\n'layers': [}"))
                .startsWith("a.tmj, line 3: this is not valid JSON")
                .doesNotContain("Source");
        refusal("a.tmj", tmj(1, 1, "'layers': []") + "{}").contains("more after the end");
        refusal("a.tmx", "").isEqualTo("a.tmx: the file is empty.");
        refusal("a.tsx", "<tileset/>").isEqualTo("a.tsx, line 1: this holds a \"tileset\", not a Tiled map.");
        refusal("a.json", "{}").isEqualTo("a.json, line 1: \"orientation\" is missing from \"map\".");
    }

    @Test
    void anUnknownEncodingIsNamed() throws IOException {
        refusal("a.tmx", "<?xml version='1.0' encoding='runes'?>" + tmx(1, 1, ""))
                .startsWith("a.tmx")
                .contains("runes");
    }

    @Test
    void whatWouldFillTheParsersTablesIsRefused() throws IOException {
        String names = IntStream.range(0, Limits.MAX_XML_NAMES)
                .mapToObj(i -> "<a" + i + "/>")
                .collect(Collectors.joining());

        refusal("a.tmx", tmx(1, 1, names)).contains("10000 different names");
        refusal("a.tmx", "<!DOCTYPE map [<!ATTLIST map a CDATA 'b'>]>" + tmx(1, 1, ""))
                .contains("may not declare attributes");
    }

    @Test
    void aBadValueIsQuotedWithItsLine() throws IOException {
        refusal("a.tmx", tmx(1, 1, "<group opacity='0,5'/>"))
                .isEqualTo("a.tmx, line 2: \"opacity\" must be a number, not \"0,5\".");
        refusal("a.tmx", tmx(1, 2, "<layer><data encoding='csv'>\n1,\n4294967296</data></layer>"))
                .isEqualTo("a.tmx, line 4: a cell must be a whole number from 0 to 4294967295, not \"4294967296\".");
        refusal("a.tmj", tmj(2, 1, "'layers': [{'type': 'tilelayer', 'data': [1,\n-1]}]"))
                .contains("line 3", "\"-1\"");
        refusal("a.tmx", tmx(1, 1, "<layer><data encoding='base64' compression='lzma'>AA</data></layer>"))
                .contains("line 2", "gzip, zlib, zstd, not \"lzma\"");
        refusal("a.tmx", tmx(1, 1, "<layer><data encoding='base64'>AQ*AAA==</data></layer>"))
                .contains("line 2", "base64");
    }

    @Test
    void aMissingTilesetIsNamedWhereItIsAskedFor() throws IOException {
        refusal("a.tmx", tmx(1, 1, "<tileset firstgid='1' source='b.tsx'/>"))
                .isEqualTo("a.tmx, line 2: the tileset b.tsx does not exist.");
        refusal("a.tmx", tmx(1, 1, "<tileset firstgid='1' source='.'/>")).contains("a folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void dataMustFillItsDeclaredSizeAndNoMore(String compression) throws IOException {
        String layer = "<layer name='soil'><data encoding='base64' compression='" + compression + "'>%s</data></layer>";

        refusal("a.tmx", tmx(2, 2, layer.formatted(Samples.base64(compression, 1, 2, 3))))
                .isEqualTo("a.tmx, line 2: layer \"soil\" declares 2x2 = 4 cells here, but its data holds only 3.");
        refusal("a.tmx", tmx(2, 2, layer.formatted(Samples.base64(compression, 1, 2, 3, 4, 5))))
                .endsWith("holds more.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zlib"})
    void dataIsNotExpandedPastItsDeclaredSize(String compression) throws IOException {
        // Cut short far past the declared size: expanding all of it would meet the damage.
        String bomb = Samples.base64(compression, new int[1 << 20]).substring(0, 2000);
        String layer = "<layer><data encoding='base64' compression='" + compression + "'>" + bomb + "</data></layer>";

        refusal("a.tmx", tmx(2, 2, layer)).endsWith("holds more.");
        refusal("a.tmx", tmx(1024, 1024, layer)).contains(compression + " data", "damaged");
    }

    @Test
    void entitiesAreNeverResolvedAndADoctypeIsNeverOpened() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "<not a DTD");
        String use = tmx(1, 1, "<properties><property name='p'>&e;</property></properties>");

        refusal("a.tmx", "<!DOCTYPE map [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>" + use)
                .contains("entity \"e\"");
        refusal("a.tmx", "<!DOCTYPE map [<!ENTITY e 'inner'>]>" + use).contains("entity \"e\"");
        refusal("a.tmx", "<!DOCTYPE map [<!ENTITY e 'inner'>]>" + tmx(1, 1, "<group name='&e;'/>"))
                .contains("entity \"e\"");
        String doctype = "<!DOCTYPE map SYSTEM '%1$s' [<!ENTITY %% p SYSTEM '%1$s'> %%p;]>".formatted(secret.toUri());
        assertThat(TiledMap.read(Files.writeString(folder.resolve("a.tmx"), doctype + tmx(3, 1, "")))
                        .width())
                .isEqualTo(3);
    }

    @Test
    void referencesMayNotCircleOrRunOn() throws IOException {
        Files.writeString(
                folder.resolve("t.tx"), "<template><tileset firstgid='1' source='s.tsx'/><object/></template>");
        Files.writeString(
                folder.resolve("s.tsx"),
                "<tileset><tile id='0'><objectgroup>\n<object template='./t.tx'/></objectgroup></tile></tileset>");
        for (int i = 0; i < 20; i++) {
            Files.writeString(folder.resolve(i + ".tsx"), "<tileset source='" + (i + 1) + ".tsx'/>");
        }

        refusal("a.tmx", tmx(1, 1, "<objectgroup><object template='t.tx'/></objectgroup>"))
                .isEqualTo("s.tsx, line 2: the template t.tx leads back to itself.");
        refusal("a.tmx", tmx(1, 1, "<tileset firstgid='1' source='0.tsx'/>")).contains("16 deep");
    }

    @Test
    void limitsAreHeldBeforeAnyCellIsDecoded() throws IOException {
        refusal("a.tmx", tmx(8193, 1, "")).contains("\"width\" must be a whole number from 1 to 8192");
        refusal("a.tmx", tmx(8192, 8192, "<layer><data encoding='csv'>1</data></layer>\n".repeat(5)))
                .isEqualTo("a.tmx, line 6: a map's layers can declare at most 268435456 cells in all.");
        refusal("a.tmx", tmx(1, 1, "<group>".repeat(100_000))).contains("nested more than 128 deep");
        refusal("a.tmj", tmj(1, 1, "'layers':" + "[".repeat(100_000))).contains("nested more than 128 deep");
        refusal("a.tmx", tmx(1, 1, "<a b='' c='' d=''/>".repeat(1_000_000))).contains("at most 4000000 elements");
    }

    @Test
    void dataInJsonIsBase64OrAList() throws IOException {
        String layer = "'layers': [{'type': 'tilelayer', 'name': 'soil', %s}]";

        refusal("a.tmj", tmj(1, 1, layer.formatted("'data': 'AQAAAA=='"))).contains("must be base64");
        refusal("a.tmj", tmj(1, 1, layer.formatted("'encoding': 'base64', 'data': 'AQ*AAA=='")))
                .contains("line 2", "not valid base64");
    }

    @Test
    void aLayerMayReachALittlePastItsMapButNotFar() throws IOException {
        String layer = "<layer name='soil' width='%d' height='%d'><data encoding='csv'>1,1,1</data></layer>";
        Path file = Files.writeString(folder.resolve("a.tmx"), tmx(2, 1, layer.formatted(3, 1)));

        assertThat(TiledMap.read(file).layers(CellLayer.class).get(0).cells().get(2, 0))
                .isEqualTo(1);
        refusal("a.tmx", tmx(2, 1, layer.formatted(2000, 2000)))
                .startsWith("a.tmx, line 2: layer \"soil\" declares 4000000 cells, but the map is only 2x1.");
        refusal("a.tmj", tmj(2, 1, "'layers': [{'type': 'tilelayer', 'width': 2000, 'height': 2000, 'data': [1]}]"))
                .contains("the map is only 2x1");
    }

    @Test
    void aHugeFileIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.tmx");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Limits.MAX_BYTES + 1);
        }

        assertThatThrownBy(() -> TiledMap.read(file)).hasMessageContaining("at most 512 MiB");
    }

    private AbstractStringAssert<?> refusal(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        TiledException error = catchThrowableOfType(TiledException.class, () -> TiledMap.read(file));
        assertThat(error).as("The refusal of " + name).isNotNull();
        return assertThat(error.getMessage().replace(folder + File.separator, ""));
    }
}
