package bitwalk.run.rows;

import static java.util.Objects.requireNonNull;

import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The answers to some or all cases of a file, left in a task's folder for the driver. A piece of a generated input is
 * left in the same way.
 *
 * @param target the same for all stashes of one file: the path of its answers in the run, or for an update its source
 * @param file null if a case among them went unanswered
 * @param differs whether the stored answers to these cases are wrong, missing or too many
 */
public record StashedAnswers(
        String target, long firstCase, @Nullable Location file, boolean differs) {
    /** Writes the answers to {@code file}, unless they are null. */
    public static StashedAnswers write(
            Storage storage, Location file, @Nullable String answers, String target, long firstCase, boolean differs)
            throws IOException {
        if (answers != null) {
            storage.writeText(file, answers);
        }
        return new StashedAnswers(target, firstCase, answers == null ? null : file, differs);
    }

    /** Each target's stashes in the order of their cases. Targets with an unanswered case are left out. */
    public static SortedMap<String, List<StashedAnswers>> byTarget(Stream<StashedAnswers> stashes) {
        SortedMap<String, List<StashedAnswers>> targets = stashes.sorted(
                        Comparator.comparingLong(StashedAnswers::firstCase))
                .collect(Collectors.groupingBy(
                        StashedAnswers::target, () -> new TreeMap<>(NaturalOrder::compare), Collectors.toList()));
        targets.values().removeIf(all -> all.stream().anyMatch(stash -> stash.file == null));
        return targets;
    }

    public static List<Location> files(List<StashedAnswers> stashes) {
        return stashes.stream().map(stash -> requireNonNull(stash.file)).toList();
    }
}
