package bitwalk.input;

import bitwalk.text.Mark;
import org.jspecify.annotations.Nullable;

/**
 * All that a reader needs to go on from between two cases.
 *
 * @param index the next case's place in the source, from 1
 * @param mark where the next token begins
 */
public record Bookmark(Opening opening, long index, Mark mark) {
    /**
     * What the start of the file told the reader.
     *
     * @param layout see {@link bitwalk.problem.Format#layoutOf}
     * @param advice a remark for each fault, on options that would read the file better
     * @param promisedCount the count of cases on its first line; negative if it has none
     */
    public record Opening(
            String problem, String layout, @Nullable String advice, long promisedCount) {}

    /** The same place, so many cases and lines further into the file. */
    public Bookmark shifted(long cases, long lines) {
        return new Bookmark(opening, index + cases, mark.shifted(lines));
    }
}
