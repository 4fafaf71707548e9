package bitwalk.testing;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.problem.Profile;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.hop.Hop;
import bitwalk.search.Budget;
import java.util.List;
import java.util.stream.Stream;

/** {@link Hop} with solvers that go wrong on rings of certain sizes. It is registered only where a test asks. */
public final class FlawedHop implements Problem {
    public static final int WRONG_ANSWER = 7;
    public static final int WRONG_PATH = 8;
    public static final int TOO_LARGE_FOR_REFERENCE = 9;
    public static final int TOO_LARGE_WITH_PATH = 10;

    private static final long TERABYTE = 1L << 40;

    private final Problem hop = new Hop();

    @Override
    public String name() {
        return "flawed";
    }

    @Override
    public String impossibleText() {
        return hop.impossibleText();
    }

    @Override
    public Format format() {
        return hop.format();
    }

    @Override
    public Stream<Case> simplifications(Case posed, Budget budget) {
        return hop.simplifications(posed, budget);
    }

    @Override
    public Depths depths(Case posed, Budget budget) {
        return hop.depths(posed, budget);
    }

    @Override
    public List<Profile> profiles() {
        return hop.profiles();
    }

    @Override
    public Solver solver(Budget budget) {
        return (posed, withPath) -> {
            budget.memory().require(withPath && posed.vertices() == TOO_LARGE_WITH_PATH ? TERABYTE : 0);
            SearchResult right = hop.solver(budget).solve(posed, withPath);
            return switch (posed.vertices()) {
                case WRONG_ANSWER -> SearchResult.impossible(0);
                case WRONG_PATH -> new SearchResult(right.moves(), 0, List.of());
                default -> right;
            };
        };
    }

    @Override
    public Solver referenceSolver(Budget budget) {
        return (posed, withPath) -> {
            budget.memory().require(posed.vertices() == TOO_LARGE_FOR_REFERENCE ? TERABYTE : 0);
            return hop.referenceSolver(budget).solve(posed, withPath);
        };
    }
}
