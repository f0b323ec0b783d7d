package quiver.cli;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error if that is a terminal, and otherwise nothing. Another thread draws it. */
final class Progress implements AutoCloseable {
    private static final int REDRAW_MILLIS = 200;
    private static final int COLUMNS = 78;

    private final @Nullable ProgressBar bar;

    Progress(String task, long steps) {
        bar = !standardErrorIsATerminal()
                ? null
                : new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(steps)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(REDRAW_MILLIS)
                        .setConsumer(new ConsoleProgressBarConsumer(System.err, COLUMNS))
                        .clearDisplayOnFinish()
                        .build();
    }

    void step() {
        if (bar != null) {
            bar.step();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }

    /** Java knows of a terminal only behind standard input and output, and either may be redirected here. */
    private static boolean standardErrorIsATerminal() {
        if (File.separatorChar != '/') {
            return false;
        }
        try {
            // By its full path, so that no program in the current folder can be started in its place.
            Process test = new ProcessBuilder("/bin/sh", "-c", "test -t 2")
                    .redirectError(Redirect.INHERIT)
                    .start();
            return test.onExit().join().exitValue() == 0;
        } catch (IOException noShell) {
            return false;
        }
    }
}
