package bitwalk.job;

import bitwalk.judge.CommandContender;
import bitwalk.judge.Contender;
import bitwalk.judge.ReferenceContender;
import bitwalk.problem.Allowance;
import bitwalk.problem.Solvers;
import bitwalk.process.OwnFolder;
import bitwalk.process.SharedFolder;
import bitwalk.process.SolutionFolder;
import bitwalk.process.Workplace;
import bitwalk.spark.Shipment;
import bitwalk.submission.Expectation;
import bitwalk.submission.Programs;
import bitwalk.submission.Submission;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the things that a stress test tests, on its way to the tasks. */
sealed interface Subject extends Serializable {
    /** The value of the {@code solution} column. */
    @Nullable
    String name();

    default Expectation expected() {
        return Expectation.NONE;
    }

    /** The options of the command line that name it. */
    List<String> options();

    /** What a task's solver may take of its memory. */
    default long solverMemory(long taskMemory) {
        return taskMemory;
    }

    /** Call this in a task. Only bitwalk's own solver needs {@code tuned} and {@code spare}. */
    Contender open(Worker worker, Solvers tuned, Allowance spare) throws IOException;

    /** The tuned solver against the reference. They run side by side, so each has half of the memory. */
    record OwnSolver() implements Subject {
        @Override
        public @Nullable String name() {
            return null;
        }

        @Override
        public List<String> options() {
            return List.of();
        }

        @Override
        public long solverMemory(long taskMemory) {
            return taskMemory / 2;
        }

        @Override
        public Contender open(Worker worker, Solvers tuned, Allowance spare) {
            return new ReferenceContender(tuned, Solvers.reference(spare));
        }
    }

    /** A {@code --command}. Its processes share a folder, unless they read and write files there. */
    record Command(String name, String command, Rules rules, Shipment shipped) implements Subject {
        @Override
        public List<String> options() {
            return List.of("--command", command);
        }

        @Override
        public Contender open(Worker worker, Solvers tuned, Allowance spare) throws IOException {
            Path home = shipped.unpack().toPath();
            Workplace workplace = rules.files().isEmpty()
                    ? new SharedFolder(home)
                    : new OwnFolder(shipped.filesIn(home)).withFilesNamedIn(command, home);
            return run(command, rules, workplace, worker);
        }
    }

    /** A {@code --solution}, which is the {@code index}th of the {@code programs}. */
    record Built(Submission submission, int index, Programs programs, Shipment built, Rules rules, Shipment shipped)
            implements Subject {
        @Override
        public String name() {
            return submission.name();
        }

        @Override
        public Expectation expected() {
            return submission.expected();
        }

        @Override
        public List<String> options() {
            Path here = Path.of("").toAbsolutePath();
            Path path = Path.of(submission.path());
            String shown = (path.startsWith(here) ? here.relativize(path) : path).toString();
            return List.of("--solution", shown.startsWith("-") ? "./" + shown : shown);
        }

        @Override
        public Contender open(Worker worker, Solvers tuned, Allowance spare) throws IOException {
            return run(
                    programs.command(index, built.unpack().toPath()),
                    rules,
                    new SolutionFolder(
                            new OwnFolder(shipped.filesIn(shipped.unpack().toPath()))),
                    worker);
        }
    }

    private static Contender run(String command, Rules rules, Workplace workplace, Worker worker) throws IOException {
        return new CommandContender(
                command, rules.limits(), workplace, rules.feed(), worker.privateVariables(), worker::isCancelled);
    }
}
