package bitwalk.problem.puzzle.generate;

import bitwalk.problem.Case;
import bitwalk.problem.Census;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Profile;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.search.Arrangements;
import bitwalk.search.Budget;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Gives each of the {@link CensusGraphs} a farthest start, and holds its {@link DistanceSweep} against a solver. */
public final class PuzzleCensus implements Census {
    private final Function<Budget, Solver> solvers;

    public PuzzleCensus(Function<Budget, Solver> solvers) {
        this.solvers = solvers;
    }

    @Override
    public List<Integer> sizes() {
        return Profile.sizes(PuzzleCase.MIN_VERTICES, PuzzleCase.CONTEST_VERTICES);
    }

    @Override
    public long count(int vertices) {
        return CensusGraphs.of(vertices).count();
    }

    @Override
    public LongFunction<Case> open(int vertices, long seed, long memoryBytes) {
        Budget budget = new Budget(memoryBytes);
        CensusGraphs graphs = CensusGraphs.of(vertices);
        Arrangements arrangements = DistanceSweep.arrangementsFor(vertices, budget);
        Solver solver = solvers.apply(budget);
        return index -> {
            Graph graph = graphs.get(index);
            List<PuzzleCase> probes = probes(graph, new Dice(Dice.mix(Dice.mix(seed) + index)));
            DistanceSweep.Probed table = DistanceSweep.probe(graph, probes, arrangements, budget.lend());
            Depths depths = table.depths();
            check(solver, depths.hardest(), depths.counts().size() - 1, index);
            for (int probe = 0; probe < probes.size(); probe++) {
                check(solver, probes.get(probe), table.moves().get(probe), index);
            }
            return depths.hardest();
        };
    }

    /** On a thin graph hardly any random start can be solved, so one is the end of a walk. */
    private static List<PuzzleCase> probes(Graph graph, Dice dice) {
        return List.of(
                PuzzleProfiles.randomStart(dice, graph),
                PuzzleProfiles.randomStart(dice, graph),
                PuzzleProfiles.solvableStart(dice, graph));
    }

    private static void check(Solver solver, Case posed, int expected, long index) {
        SearchResult solution = solver.solve(posed, true);
        if (solution.moves() != expected) {
            throw bug(index, posed, "the distance table says " + expected + " and the solver " + solution.moves());
        }
        if (solution.isPossible() && (solution.path().size() != expected || !posed.isSolvedBy(solution.path()))) {
            throw bug(index, posed, "the solver's path doesn't reach the goal in " + expected + " moves");
        }
    }

    private static IllegalStateException bug(long index, Case posed, String symptom) {
        StringBuilder text = new StringBuilder();
        posed.write(text);
        return new IllegalStateException("the census found a bug in bitwalk at graph " + (index + 1) + ": " + symptom
                + " for the case '" + text.toString().strip().replace('\n', ' ') + "'");
    }
}
