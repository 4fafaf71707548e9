package bitwalk.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.process.Execution;
import bitwalk.process.Runner;
import bitwalk.process.Termination;
import bitwalk.solve.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a shell command on contest files, one process at a time. */
public final class CommandRunner implements SolutionRunner {
    private final Runner runner;
    private final long mostOutputBytes;
    private final String cannotStart;
    private final String advice;
    private boolean hasStarted;
    private @Nullable String shellRefusal;

    /**
     * @param shown how a message names the command
     * @param advice what to add to the shell's complaint that it can't start it
     */
    public CommandRunner(Runner runner, long mostOutputBytes, String shown, String advice) {
        this.mostOutputBytes = mostOutputBytes;
        this.runner = runner;
        this.cannotStart = "can't start " + shown + ": ";
        this.advice = advice;
    }

    @Override
    public Attempt attempt(TestFile test) throws IOException {
        Execution execution = runner.run("", test.input());
        if (execution.termination() == Termination.NOT_STARTED) {
            shellRefusal = execution.errorText();
        } else {
            hasStarted = true;
        }
        Verdict failure = switch (execution.termination()) {
            case SUCCESS -> execution.output().length > mostOutputBytes ? Verdict.OLE : null;
            case NO_OUTPUT -> Verdict.WA;
            case ERROR, NOT_STARTED -> Verdict.RE;
            case TIME_LIMIT -> Verdict.TLE;
            case MEMORY_LIMIT -> Verdict.MLE;
            case OUTPUT_LIMIT -> Verdict.OLE;
        };
        String output = new String(execution.output(), UTF_8);
        // A failed process overrules its output.
        List<Judgement> judgements = test.checker().judge(output, test).stream()
                .map(each -> failure == null
                        ? each.with(each.verdict(), execution.usage(), each.detail())
                        : each.with(failure, execution.usage(), execution.detail()))
                .toList();
        return new Attempt(output, execution.errors(), judgements, 0);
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
