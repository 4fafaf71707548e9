package bitwalk.source.generated;

import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.process.Environment;
import bitwalk.process.Execution;
import bitwalk.process.Launch;
import bitwalk.process.Limits;
import bitwalk.process.Runner;
import bitwalk.process.Termination;
import bitwalk.process.Workspace;
import bitwalk.source.ContestFile;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.Draws;
import bitwalk.source.generated.draws.GenerationContext;
import bitwalk.source.generated.draws.Picker;
import bitwalk.storage.RefusedException;
import bitwalk.text.Fault;
import bitwalk.work.Worker;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Cases that a user's shell command prints. It runs with one seed after another, until there are enough.
 *
 * @param strict whether what it prints must keep the contest's promises and exact layout
 */
public record UserProgram(
        String problem,
        String command,
        long seed,
        Duration timeLimit,
        boolean strict,
        List<String> ship,
        Environment environment)
        implements Method, Serializable {
    /** The first run goes alone. It shows whether the program works, and how many cases a run gives. */
    private static final Draws.Pace PACE = new Draws.Pace(1, Draws.Pace.SLOW.patience(), 50_000);

    @Override
    public List<Object> settings() {
        return List.of(new Settings(seed, command, timeLimit.toMillis(), strict, ship, environment.names()));
    }

    private record Settings(
            long seed,
            String generator,
            long generatorTimeLimitMs,
            boolean strict,
            List<String> ship,
            List<String> env) {}

    @Override
    public double meanLength() {
        return 0;
    }

    @Override
    public CaseSequence first(long count, GenerationContext context) throws IOException {
        return Picker.all(draws(context), count, context);
    }

    @Override
    public Draws draws(GenerationContext context) {
        GenerationContext.ShippedFiles shipped = context.shipped();
        return new Draws(problem, new Seeds(seed), PACE, worker -> new Runs(shipped.byName(), worker), null);
    }

    /** Its arguments: numbers from 0 to 2^31 - 1, of which none comes twice before all have come. */
    record Seeds(long seed) implements Draws.Origins {
        private static final String NAME = "generator";

        /** Odd, so that it reaches every number; and large, since many random generators start alike from near seeds. */
        private static final long STRIDE = 0x4F1BBCDDL;

        @Override
        public List<String> names() {
            return List.of(NAME);
        }

        @Override
        public ContestFile.Origin of(long draw) {
            return new ContestFile.Origin(NAME, (Dice.mix(seed) + draw * STRIDE) & Integer.MAX_VALUE);
        }
    }

    /** Runs the program in one task, and reads what it prints. */
    private final class Runs implements Draws.Drawer {
        private final CaseReader reader = new CaseReader(new ReadOptions(problem, strict, false));
        private final Workspace space;
        private final Runner runner;

        Runs(Map<String, Path> shipped, Worker worker) throws IOException {
            this.space = Workspace.forCommand(command, shipped, Path.of(""));
            Map<String, String> variables = environment.variables(worker.privateVariables());
            Launch launch = new Launch(command.strip(), space, variables, Limits.ofWall(timeLimit), null, null);
            this.runner = new Runner(launch, worker::isCancelled);
        }

        @Override
        public List<Case> draw(long number) throws IOException {
            long argument = new Seeds(seed).of(number).seed();
            String line = command.strip() + " " + argument;
            Execution execution = runner.run(" " + argument, new byte[0]);
            if (execution.termination() == Termination.NOT_STARTED) {
                throw new RefusedException(
                        "can't start the generator '" + command + "': " + execution.errorText() + space.advice(line));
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
                        "the generator failed with seed " + argument + ": " + fault + "; to see it, run: " + line);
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
                    .map(passed ->
                            "line " + passed.line() + " of its output is no part of a case (" + passed.cause() + ")")
                    .findFirst()
                    .orElse(null);
        }

        @Override
        public void close() {
            runner.close();
        }
    }
}
