package bitwalk.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.process.Ending;
import bitwalk.process.Execution;
import bitwalk.process.Runner;
import bitwalk.solve.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a shell command on contest files, one process at a time. */
public final class CommandRunner implements SolutionRunner {
    private final Runner runner;
    private final String cannotStart;
    private final String advice;
    private boolean hasStarted;
    private @Nullable String shellRefusal;

    /**
     * @param shown how a message names the command
     * @param advice what to add to the shell's complaint that it can't start it
     */
    public CommandRunner(Runner runner, String shown, String advice) {
        this.runner = runner;
        this.cannotStart = "can't start " + shown + ": ";
        this.advice = advice;
    }

    @Override
    public Attempt attempt(byte[] file, Problem problem, List<Case> cases) throws IOException {
        Execution execution = runner.run("", file);
        if (execution.ending() == Ending.NOT_STARTED) {
            shellRefusal = execution.errors();
        } else {
            hasStarted = true;
        }
        Verdict failure = switch (execution.ending()) {
            case SUCCESS -> null;
            case NO_OUTPUT -> Verdict.WA;
            case ERROR, NOT_STARTED -> Verdict.RE;
            case TIME_LIMIT -> Verdict.TLE;
            case MEMORY_LIMIT -> Verdict.MLE;
            case OUTPUT_LIMIT -> Verdict.OLE;
        };
        return new Attempt(new String(execution.output(), UTF_8), failure, execution.detail(), execution.usage());
    }

    @Override
    public Optional<String> whyNeverStarted() {
        return hasStarted || shellRefusal == null ? Optional.empty() : Optional.of(cannotStart + shellRefusal + advice);
    }

    @Override
    public void close() {
        runner.close();
    }
}
