package quiver.harness.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.harness.text.TextTable.Column;

class SheetTest {
    @ParameterizedTest
    @ValueSource(strings = {"a|b", "a\\|b", "`x``", "<b>&amp;", "[a](b) *c* @d", "end\\", " padded "})
    void aMarkdownReaderGetsEachNameBackUnchanged(String name) {
        List<String> spans = new ArrayList<>();
        Parser parser =
                Parser.builder().extensions(List.of(TablesExtension.create())).build();
        parser.parse(sheet(name).toMarkdown()).accept(new AbstractVisitor() {
            @Override
            public void visit(Code code) {
                spans.add(code.getLiteral());
            }
        });
        assertThat(spans).containsExactly(name);
    }

    @Test
    void markupInANameIsEscapedInHtml() {
        assertThat(sheet("<script>&").toHtml())
                .contains("<code>&lt;script&gt;&amp;</code>")
                .doesNotContain("<script");
    }

    @Test
    void controlCharactersNeverReachTheTerminal() {
        assertThat(sheet("a\n\033").toText().lines()).containsExactly("Name           Score", "a\\u000a\\u001b      1");
    }

    @ParameterizedTest
    @CsvSource({"0.000123456, 0.0001235", "12.5, 12.5", "1234567.8, '1,234,568'", "0, 0", "NaN, -"})
    void numbersKeepFourDigits(double value, String text) {
        assertThat(Text.number(value)).isEqualTo(text);
    }

    private static Sheet sheet(String name) {
        List<Column> columns = List.of(Column.verbatim("Name"), Column.number("Score"));
        return new Sheet("Title", new TextTable(columns, List.of(List.of(name, "1"))), List.of());
    }
}
