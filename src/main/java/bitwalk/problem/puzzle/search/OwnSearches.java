package bitwalk.problem.puzzle.search;

import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import org.jspecify.annotations.Nullable;

/** Chooses the search for a case that is solved by itself, and holds the searches' buffers. */
final class OwnSearches {

    private final Budget budget;

    private @Nullable AStarSearch guidedSearch;
    private @Nullable LevelSearch tableSearch;
    private @Nullable LevelSearch wideSearch;

    OwnSearches(Budget budget) {
        this.budget = budget;
    }

    /** The start must not be the goal. */
    SearchResult solve(PuzzleCase puzzle, boolean withPath) {
        SearchResult solution = puzzle.graph().isDense() ? guidedSearch().solve(puzzle, withPath) : null;
        return solution != null ? solution : levelSearch(puzzle.vertices()).solve(puzzle, withPath);
    }

    /** Whether the case would leave the buffers of an earlier, smaller one unused. */
    boolean isOutgrownBy(PuzzleCase puzzle) {
        return wideSearch != null && wideSearch.width < puzzle.vertices();
    }

    private AStarSearch guidedSearch() {
        if (guidedSearch == null) {
            guidedSearch = new AStarSearch(budget);
        }
        return guidedSearch;
    }

    private LevelSearch levelSearch(int vertices) {
        if (vertices <= PuzzleCase.CONTEST_VERTICES) {
            if (tableSearch == null) {
                tableSearch = new TableSearch(budget);
            }
            return tableSearch;
        }
        if (wideSearch == null) {
            wideSearch = new WideSearch(vertices, budget);
        }
        return wideSearch;
    }
}
