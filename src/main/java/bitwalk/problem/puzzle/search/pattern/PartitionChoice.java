package bitwalk.problem.puzzle.search.pattern;

import bitwalk.search.Deadline;
import bitwalk.search.TableCache;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Chooses among many partitions those that suit one case. On some boards the best need a tenth of the moves that a fixed pair does. It takes one after
 * another, each time that with which a search of a short length is smallest. A longer search is worth longer trials.
 */
final class PartitionChoice {
    /** The look-ups of a further one would cost as much as it saves. */
    private static final int CHOSEN = 3;

    /** After each of so many moves, it chooses again. */
    private static final List<Long> STAGES = List.of(1L << 20, 1L << 26, 1L << 33);

    /** The first stage's trials grow until the best takes so many moves, and each later one's eight times as far. */
    private static final int LEAST_MOVES = 2_000;

    /** Names the places of the chosen ones. The parts of a divided search share them. */
    private record Key(String pieces, int stage) implements TableCache.Key<List<Integer>> {}

    private PartitionChoice() {}

    /** How far a search of so many moves has come. At 0 it takes the first two partitions, with no trial. */
    static int stageAfter(long moves, int partitions) {
        int stage = 0;
        while (partitions > CHOSEN && stage < STAGES.size() && moves >= STAGES.get(stage)) {
            stage++;
        }
        return stage;
    }

    /** {@code trees} makes a search from these pieces with some of the heuristics. */
    static List<Heuristic> among(
            List<Heuristic> all,
            int stage,
            int[] pieces,
            Function<List<Heuristic>, SearchTree> trees,
            Deadline deadline) {
        if (stage == 0) {
            return all.subList(0, Math.min(2, all.size()));
        }
        Key key = new Key(Arrays.toString(pieces), stage);
        List<Integer> choice = TableCache.OF_JVM.get(key);
        if (choice == null) {
            choice = byTrials(all, LEAST_MOVES << (3 * (stage - 1)), trees, deadline).stream()
                    .map(all::indexOf)
                    .toList();
            TableCache.OF_JVM.put(key, choice, 0);
        }
        return choice.stream().map(all::get).toList();
    }

    private static List<Heuristic> byTrials(
            List<Heuristic> all, int leastMoves, Function<List<Heuristic>, SearchTree> trees, Deadline deadline) {
        int length;
        try (SearchTree tree = trees.apply(all)) {
            length = tree.leastLength();
        }
        for (; ; length += 2) {
            List<Heuristic> chosen = List.of();
            long fewest = 0;
            while (chosen.size() < CHOSEN) {
                List<Heuristic> before = chosen;
                fewest = Integer.MAX_VALUE;
                for (Heuristic further :
                        all.stream().filter(each -> !before.contains(each)).toList()) {
                    List<Heuristic> tried =
                            Stream.concat(before.stream(), Stream.of(further)).toList();
                    try (SearchTree tree = trees.apply(tried)) {
                        tree.begin(new int[0], length);
                        if (tree.advance(fewest) == SearchTree.Ending.FOUND) {
                            return tried;
                        } else if (tree.searched() < fewest) {
                            fewest = tree.searched();
                            chosen = tried;
                        }
                        deadline.spend(tree.searched());
                    }
                }
            }
            if (fewest >= leastMoves) {
                return chosen;
            }
        }
    }
}
