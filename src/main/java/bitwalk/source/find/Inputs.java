package bitwalk.source.find;

import bitwalk.input.ReadOptions;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.source.Notes;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.Layout;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All that a command's INPUT arguments stand for.
 *
 * @param tables the files whose rows hold contest files
 * @param unpaired stored answers with no input
 * @param mustBeInvalid the files in the {@code invalid_input} folders that were skipped, if stored answers are looked for
 * @param leftovers what a killed {@code check --update} left behind
 * @param runProblems the problems of the runs among the arguments, and an empty name if some argument is no run
 * @param used every file, folder and link through which something is read
 */
public record Inputs(
        List<InputFile> files,
        List<InputFile> tables,
        List<LakeTable> lakeTables,
        List<AnswerFile> unpaired,

        Extent extent,
        Notes notes,
        List<Location> leftovers,
        List<Location> used,
        List<InputFile> mustBeInvalid,
        Set<String> runProblems) {
    /** The folders that hold a set's inputs and answers, and how files lie in them. There is no layout if no path was given. */
    public record Extent(List<Location> roots, @Nullable Layout layout) {}

    public static final Inputs NONE = new Inputs(
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            new Extent(List.of(), null),
            new Notes(),
            List.of(),
            List.of(),
            List.of(),
            Set.of());

    /** How to read them. A run supplies the problem and the goal that the user has left open. */
    public ReadOptions reading(ReadOptions given) throws RefusedException {
        for (String name : runProblems) {
            Problem own = name.isEmpty() ? null : Problems.named(name);
            boolean leftOpen = own != null
                    && !own.isGuessed()
                    && !given.goalStated()
                    && (given.problem() == null
                            || given.problem().equals(own.arguments().get(0)));
            if (leftOpen && runProblems.size() == 1) {
                return given.stating(name);
            } else if (leftOpen && !name.equals(given.problem())) {
                throw new RefusedException("one input is a run of " + name
                        + ", and the others may not be; read it by itself, or give --problem " + name);
            }
        }
        return given;
    }

    /** The same with only these input files. */
    public Inputs only(List<InputFile> some) {
        return new Inputs(
                some, tables, lakeTables, unpaired, extent, notes, leftovers, used, mustBeInvalid, runProblems);
    }

    /** The same, with each file that tasks read replaced. */
    public Inputs with(UnaryOperator<InputFile> input, UnaryOperator<AnswerFile> answer) {
        return new Inputs(
                files.stream().map(input).toList(),
                tables.stream().map(input).toList(),
                lakeTables,
                unpaired.stream().map(answer).toList(),
                extent,
                notes,
                leftovers,
                used,
                mustBeInvalid,
                runProblems);
    }

    public Inputs withLakeTables(List<LakeTable> all) {
        return new Inputs(files, tables, all, unpaired, extent, notes, leftovers, used, mustBeInvalid, runProblems);
    }

    public boolean hasTable() {
        return !tables.isEmpty() || !lakeTables.isEmpty();
    }
}
