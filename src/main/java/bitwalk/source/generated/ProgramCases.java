package bitwalk.source.generated;

import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.problem.Case;
import bitwalk.process.Execution;
import bitwalk.process.Launch;
import bitwalk.process.Limits;
import bitwalk.process.Runner;
import bitwalk.process.Termination;
import bitwalk.process.Workspace;
import bitwalk.source.generated.draws.Draws;
import bitwalk.storage.RefusedException;
import bitwalk.text.Fault;
import bitwalk.work.Worker;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a {@link UserProgram} in one task, and reads what it prints. */
final class ProgramCases implements Draws.Drawer {
    private final UserProgram program;
    private final Workspace space;
    private final CaseReader reader;
    private final Runner runner;

    ProgramCases(UserProgram program, Map<String, Path> shipped, Worker worker) throws IOException {
        this.program = program;
        this.space = Workspace.forCommand(program.command(), shipped, Path.of(""));
        this.reader = new CaseReader(new ReadOptions(program.problem(), program.strict(), false));
        this.runner = new Runner(
                new Launch(
                        program.command().strip(),
                        space,
                        program.environment().variables(worker.privateVariables()),
                        Limits.ofWall(program.timeLimit()),
                        null,
                        null),
                worker::isCancelled);
    }

    @Override
    public List<Case> draw(long number) throws IOException {
        long seed = new UserProgram.Seeds(program.seed()).of(number).seed();
        String command = program.command().strip() + " " + seed;
        Execution execution = runner.run(" " + seed, new byte[0]);
        if (execution.termination() == Termination.NOT_STARTED) {
            throw new RefusedException("can't start the generator '" + program.command() + "': " + execution.errorText()
                    + space.advice(command));
        }

        List<Case> cases = new ArrayList<>();
        String fault = execution.termination() == Termination.SUCCESS
                ? read(execution.output(), cases)
                : execution.detail()
                        + (execution.termination() == Termination.TIME_LIMIT
                                ? "; --generator-time-limit raises it"
                                : "");
        if (fault != null) {
            throw new RefusedException(
                    "the generator failed with seed " + seed + ": " + fault + "; to see it, run: " + command);
        }
        return cases;
    }

    /** Adds the output's cases, and returns what is wrong with it, if anything. */
    private @Nullable String read(byte[] output, List<Case> cases) throws IOException {
        if (output.length == 0) {
            return "it printed nothing on standard output";
        }
        try (Text text = Text.decode(new ByteArrayInputStream(output))) {
            reader.open(text);
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                Fault fault = entry.fault();
                if (fault != null) {
                    return "line " + fault.line() + " of its output: " + fault.cause();
                }
                cases.add(requireNonNull(entry.value()));
            }
        } catch (UnreadableException e) {
            return "its output can't be read: " + e.getMessage();
        }
        if (cases.isEmpty()) {
            return "it printed no case";
        }
        // What the reader passes over would be missing from the set's files.
        return reader.warnings().stream()
                .map(passed -> "line " + passed.line() + " of its output is no part of a case (" + passed.cause() + ")")
                .findFirst()
                .orElse(null);
    }

    @Override
    public void close() {
        runner.close();
    }
}
