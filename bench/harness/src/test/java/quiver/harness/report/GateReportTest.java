package quiver.harness.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import quiver.harness.gate.Failure;
import quiver.harness.gate.Findings;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;
import quiver.harness.stacks.Explanation;
import quiver.harness.stacks.Stacks;
import quiver.harness.verdict.Estimate;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Rules;
import quiver.harness.verdict.Verdict;

class GateReportTest {
    private static final String MARKUP = "<b>\"&|]]>";
    private static final BenchmarkId ID = new BenchmarkId("a.B.c", Mode.THROUGHPUT, Map.of("p", MARKUP + "\0"), 1);
    private static final Findings MIXED = new Findings(
            Rules.DEFAULT,
            List.of(judged(Verdict.UNCHANGED), judged(Verdict.INCONCLUSIVE), judged(Verdict.REGRESSED)),
            List.of(ID),
            List.of(new Failure(ID, Failure.Kind.CRASHED, "The base failed: " + MARKUP, "\033[31m" + MARKUP)));

    @ParameterizedTest
    @CsvSource({"false, 1, 2", "true, 2, 1"})
    void junitXmlCountsItsCasesAndKeepsNames(boolean strict, int failures, int skipped) throws Exception {
        InputSource xml = new InputSource(new StringReader(new GateReport(MIXED, strict).toJUnitXml()));
        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml)
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors", "skipped")
                        .map(suite::getAttribute)
                        .map(Integer::valueOf))
                .containsExactly(5, failures, 1, skipped);
        assertThat(Stream.of("testcase", "failure", "error", "skipped")
                        .map(tag -> suite.getElementsByTagName(tag).getLength()))
                .containsExactly(5, failures, 1, skipped);
        Element first = (Element) suite.getElementsByTagName("testcase").item(0);
        assertThat(first.getAttribute("name")).isEqualTo("a.B.c p=" + MARKUP + "\\u0000 [thrpt]");
    }

    @Test
    void thePagePlotsEachIntervalAndEscapesOutsideText() {
        String page = new GateReport(MIXED, false).toHtml();
        assertThat(page).doesNotContain("<b>").contains("&lt;b&gt;", "a.B.slow grew from 1 ns to 9 ns", "<iframe");
        assertThat(page.split("class=\"interval\"", -1)).hasSize(4);
    }

    @Test
    void bytesThatMayBeJmhsOwnAreNotShownAsTheBenchmarks() {
        assertThat(new GateReport(MIXED, false).toText()).contains("under 0.5").doesNotContain("0 to 0.1");
    }

    @Test
    void markdownLeadsWithTheAnswerAndTheGravestRows() {
        assertThat(new GateReport(MIXED, false).toMarkdown())
                .startsWith("### Gate failed: 1 crashed, 1 regressed, 1 inconclusive, 1 unchanged, 1 new (margin 5%)")
                .contains("| `B.c p=<b>\"&\\|]]>\\u0000` | thrpt | regressed (time) | +8.0% | +6.0% to +11.0% |");
    }

    @Test
    void jsonKeepsVerdictsApartFromNewAndFailedBenchmarks(@TempDir Path folder) throws IOException {
        new GateReport(MIXED, false).writeTo(folder);
        JsonNode json = new ObjectMapper().readTree(folder.resolve("gate.json").toFile());
        assertThat(json.get("benchmarks"))
                .extracting(entry -> entry.get("verdict").asText())
                .containsExactly("unchanged", "inconclusive", "regressed");
        assertThat(json.at("/benchmarks/0/params/p").asText()).isEqualTo(MARKUP + "\0");
        assertThat(json.at("/failed/0/cause").asText()).isEqualTo("crashed");
        assertThat(json.get("added")).hasSize(1);
    }

    @Test
    void preparingAFolderRemovesOnlyEarlierReports(@TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve("mine.txt"));
        new GateReport(MIXED, false).writeTo(folder);
        GateReport.prepare(folder);
        assertThat(folder.toFile().list()).containsExactly("mine.txt");
    }

    @Test
    void onlyAStrictGateFailsWhatIsInconclusive() {
        Findings open = new Findings(Rules.DEFAULT, List.of(judged(Verdict.INCONCLUSIVE)), List.of(), List.of());
        assertThat(new GateReport(open, false).toText()).contains("Gate passed: 1 inconclusive");
        assertThat(new GateReport(open, true).toText()).contains("Gate failed: 1 inconclusive");
    }

    private static Findings.Judged judged(Verdict verdict) {
        Judgement judgement = new Judgement(
                new Estimate(8, 6, 11, verdict),
                new Estimate(0, 0, 0, Verdict.UNCHANGED),
                new Judgement.Cost(100, 0),
                new Judgement.Cost(108, 0.1),
                0.42,
                List.of(7.0, 8.0, 9.0),
                null,
                true);
        Explanation why = new Explanation(
                Stacks.Resource.TIME, 10, List.of(new Explanation.Growth("a.B.slow", 1, 9)), "<b>graph</b>");
        return new Findings.Judged(ID, judgement, verdict == Verdict.REGRESSED ? why : null);
    }
}
