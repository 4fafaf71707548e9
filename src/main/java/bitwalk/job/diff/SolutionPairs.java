package bitwalk.job.diff;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Which solution of a later run stands for which of an earlier one: the one of the same name, or else the only one that is
 * left on each side.
 *
 * @param later each earlier name's later one
 */
public record SolutionPairs(Map<String, String> later, List<String> onlyEarlier, List<String> onlyLater)
        implements Serializable {
    /** For a comparison that leaves verdicts out. */
    public static final SolutionPairs NONE = new SolutionPairs(Map.of(), List.of(), List.of());

    public static SolutionPairs of(List<String> before, List<String> after) {
        Map<String, String> pairs = new LinkedHashMap<>();
        before.stream().filter(after::contains).forEach(name -> pairs.put(name, name));
        List<String> gone =
                before.stream().filter(name -> !after.contains(name)).toList();
        List<String> come =
                after.stream().filter(name -> !before.contains(name)).toList();
        if (gone.size() == 1 && come.size() == 1) {
            pairs.put(gone.get(0), come.get(0));
            return new SolutionPairs(pairs, List.of(), List.of());
        }
        return new SolutionPairs(pairs, gone, come);
    }
}
