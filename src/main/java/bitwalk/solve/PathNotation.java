package bitwalk.solve;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.SearchResult;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Whether paths are wanted, and how they are written. */
public enum PathNotation {
    NONE,
    /** {@code PIECE:VERTEX} for each move, separated by blanks. */
    PAIRS,
    /** One word of the empty cell's ways: U, D, L and R. */
    LETTERS,
    /** The same with the tiles' ways. */
    TILE_LETTERS;

    /** Each letter turned round. */
    public static String opposite(String letters) {
        return StringUtils.replaceChars(letters, "UDLR", "DURL");
    }

    public boolean isWanted() {
        return this != NONE;
    }

    /** Null unless the case was solved and a path is wanted. */
    public @Nullable String textOf(Result result) {
        SearchResult solution = result.solution();
        if (this == NONE || solution == null || !solution.isPossible()) {
            return null;
        }
        String text = this == PAIRS
                ? solution.pathText()
                : requireNonNull(result.entry().value()).lettersOf(solution.path());
        return this == TILE_LETTERS && text != null ? opposite(text) : text;
    }
}
