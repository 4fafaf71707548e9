package bitwalk.job.stress;

import bitwalk.input.Entry;
import bitwalk.judge.Judge;
import bitwalk.judge.Judgement;
import bitwalk.judge.solution.SolutionSource;
import bitwalk.manifest.Standing;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.StoredAnswers;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solution that doesn't build. It is read as a contest file with no case, which gets the one row with {@code CE}.
 *
 * @param expected null if nothing is expected of it
 */
record Unbuilt(String solution, @Nullable String expected, String detail) implements Split, ContestFile, Serializable {
    static final Judge JUDGE = (file, results, out) -> {
        Unbuilt unbuilt = (Unbuilt) file;
        out.accept(null, new Judgement(Verdict.CE, null, null, unbuilt.detail, unbuilt.solution, false));
    };

    static Unbuilt of(SolutionSource submission, RefusedException failure) {
        return new Unbuilt(
                submission.name(),
                submission.expected().name(),
                Stream.concat(
                                Stream.of(failure.getMessage()),
                                failure.details().stream().filter(line -> !line.startsWith("$ ")))
                        .collect(Collectors.joining("\n")));
    }

    Standing standing() {
        return new Standing(
                solution,
                expected,
                List.of(),
                Standing.Outcome.FAILED,
                false,
                Map.of(".", Map.of(Verdict.CE, 1L)),
                0,
                null,
                0);
    }

    @Override
    public long effort() {
        return 1;
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        visitor.visit(this);
        return null;
    }

    @Override
    public Name name() {
        return new Name(solution);
    }

    @Override
    public @Nullable Entry next() {
        return null;
    }

    @Override
    public StoredAnswers stored() {
        return new StoredAnswers.Missing("it is no contest file");
    }

    @Override
    public byte @Nullable [] content() {
        return null;
    }

    @Override
    public boolean hasInput() {
        return false;
    }
}
