package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;

import bitwalk.judge.CommandRunner;
import bitwalk.judge.ReferenceRunner;
import bitwalk.judge.SolutionRunner;
import bitwalk.judge.solution.Expectation;
import bitwalk.judge.solution.Program;
import bitwalk.process.Launch;
import bitwalk.process.Runner;
import bitwalk.process.Sandbox;
import bitwalk.process.Workspace;
import bitwalk.search.Budget;
import bitwalk.solve.CaseSolver;
import bitwalk.spark.Shipment;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of the things that a stress test tests, on its way to the tasks. */
public sealed interface Solution extends Serializable {
    /** The value of the {@code solution} column. */
    @Nullable
    String name();

    default Expectation expected() {
        return Expectation.NONE;
    }

    /** The options of the command line that name it. */
    List<String> options();

    /** Call this in a task. Only bitwalk's own solver needs {@code tuned} and {@code budget}. */
    SolutionRunner open(Worker worker, Rules rules, CaseSolver tuned, Budget budget) throws IOException;

    /** The tuned solver against the reference. */
    record OwnSolver() implements Solution {
        @Override
        public @Nullable String name() {
            return null;
        }

        @Override
        public List<String> options() {
            return List.of();
        }

        @Override
        public SolutionRunner open(Worker worker, Rules rules, CaseSolver tuned, Budget budget) {
            return new ReferenceRunner(tuned, CaseSolver.reference(budget));
        }
    }

    /** A {@code --command}. */
    record Command(String name, String command, Shipment shipped) implements Solution {
        @Override
        public List<String> options() {
            return List.of("--command", command);
        }

        @Override
        public SolutionRunner open(Worker worker, Rules rules, CaseSolver tuned, Budget budget) throws IOException {
            Workspace space = Workspace.forCommand(command, shipped.files(), Path.of(""));
            Runner runner = runner(command, space, rules, Expectation.NONE, null, worker);
            return new CommandRunner(
                    runner, rules.mostOutputBytes(), "the command '" + command + "'", space.advice(command));
        }
    }

    /**
     * A {@code --solution}.
     *
     * @param argument the value of the option that leads to it
     */
    record Built(
            String name,
            Expectation expected,
            String argument,
            Program program,
            Shipment built,
            Shipment shipped,
            boolean sandboxed)
            implements Solution {

        @Override
        public List<String> options() {
            Path here = Path.of("").toAbsolutePath();
            Path path = Path.of(argument);
            String shown = (path.startsWith(here) ? here.relativize(path) : path).toString();
            return List.of("--solution", shown.startsWith("-") ? "./" + shown : shown);
        }

        @Override
        public SolutionRunner open(Worker worker, Rules rules, CaseSolver tuned, Budget budget) throws IOException {
            Map<String, Path> own = built.files();
            Map<String, Path> working = new HashMap<>(shipped.files());
            program.included().stream()
                    .filter(own::containsKey)
                    .forEach(file -> working.put(file, requireNonNull(own.get(file))));
            Workspace space = Workspace.holding(working, own);
            String command = program.command(space.programFolder());
            Runner runner = runner(command, space, rules, expected, sandboxed ? Sandbox.PLAIN : null, worker);
            String advice = "; install what it needs wherever tasks run"
                    + (sandboxed
                            ? ", and put that on the PATH, since the sandbox hides the rest of your home folder"
                            : "");
            return new CommandRunner(runner, rules.mostOutputBytes(), "it", advice);
        }
    }

    private static Runner runner(
            String command,
            Workspace space,
            Rules rules,
            Expectation expected,
            @Nullable Sandbox sandbox,
            Worker worker) {
        Map<String, String> variables = rules.environment().variables(worker.privateVariables());
        Launch launch = new Launch(command, space, variables, rules.limits(expected), rules.files(), sandbox);
        return new Runner(launch, worker::isCancelled);
    }
}
