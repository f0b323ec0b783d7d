package quiver.harness.command;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A mixin for a command's standard output, with the option that makes it one JSON object. */
@SuppressWarnings("NullAway.Init")
public final class Output {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    /** Prints the result as JSON if that was asked for, and otherwise has it printed as text. */
    public void print(Object result, Consumer<PrintWriter> asText) throws IOException {
        PrintWriter out = commandLine().getOut();
        if (json) {
            new ObjectMapper().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).writeValue(out, result);
            out.println();
        } else {
            asText.accept(out);
        }
        out.flush();
    }

    /** For progress and messages. */
    public PrintWriter err() {
        return commandLine().getErr();
    }

    public CommandLine commandLine() {
        return command.commandLine();
    }
}
