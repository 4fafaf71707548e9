package bitwalk.job;

import bitwalk.judge.CommandContender;
import bitwalk.judge.Entrant;
import bitwalk.judge.Verdict;
import bitwalk.problem.Allowance;
import bitwalk.problem.Solvers;
import bitwalk.spark.Shipment;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.RefusedException;
import bitwalk.submission.Build;
import bitwalk.submission.Languages;
import bitwalk.submission.Submissions;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a stress test tests, built and shipped. Elsewhere a subject is known by its place in the list. */
record Lineup(List<Subject> subjects, Stress stress) implements Serializable {
    /** Refuses a command that the shell can't parse, a solution that doesn't build, and files that can't be shipped. */
    static Lineup prepare(SparkWorkers spark, Stress stress) throws IOException {
        Shipment.check(stress.ship());
        for (String command : stress.commands()) {
            Optional<String> malformed = CommandContender.whyMalformed(command);
            if (malformed.isPresent()) {
                throw new RefusedException(malformed.get().lines().findFirst().orElseThrow());
            }
        }
        Shipment shipped = Shipment.send(spark.context(), stress.ship());
        List<Subject> subjects =
                new ArrayList<>(stress.solutions().isEmpty() ? List.of() : build(spark, stress, shipped));
        for (String command : stress.commands()) {
            subjects.add(new Subject.Command(unusedName(command, subjects), command, stress.rules(), shipped));
        }
        return new Lineup(subjects.isEmpty() ? List.of(new Subject.OwnSolver()) : subjects, stress);
    }

    private static List<Subject> build(SparkWorkers spark, Stress stress, Shipment shipped) throws IOException {
        Languages languages = Languages.load(stress.languages());
        Submissions found = Submissions.find(stress.solutions(), languages);
        found.warnings().forEach(spark.feedback()::warning);
        try (Build build = Build.of(found.all(), languages)) {
            Shipment built = Shipment.sendFolder(spark.context(), build.folder());
            return IntStream.range(0, found.all().size())
                    .<Subject>mapToObj(i ->
                            new Subject.Built(found.all().get(i), i, build.programs(), built, stress.rules(), shipped))
                    .toList();
        }
    }

    private static String unusedName(String wanted, List<Subject> earlier) {
        return IntStream.iterate(1, copy -> copy + 1)
                .mapToObj(copy -> copy == 1 ? wanted : wanted + "~" + copy)
                .filter(name -> earlier.stream().noneMatch(subject -> name.equals(subject.name())))
                .findFirst()
                .orElseThrow();
    }

    Subject named(@Nullable String name) {
        return subjects.stream()
                .filter(subject -> Objects.equals(name, subject.name()))
                .findFirst()
                .orElseThrow();
    }

    int size() {
        return subjects.size();
    }

    long solverMemory(long taskMemory) {
        return subjects.get(0).solverMemory(taskMemory);
    }

    /** Call this in a task, and close the result. */
    Entrant enter(int subject, Worker worker, Solvers tuned, Allowance spare) throws IOException {
        Subject entering = subjects.get(subject);
        return new Entrant(
                entering.name(),
                entering.open(worker, tuned, spare),
                stress.rules().checker(),
                Set.copyOf(excused(subject)));
    }

    /** The failures that the subject is expected to have. */
    List<Verdict> excused(int subject) {
        return Stream.of(Verdict.WA, Verdict.TLE, Verdict.MLE, Verdict.RE, Verdict.OLE)
                .filter(subjects.get(subject).expected()::allows)
                .toList();
    }
}
