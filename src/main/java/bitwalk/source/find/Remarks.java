package bitwalk.source.find;

import bitwalk.source.Skip;
import java.util.List;
import java.util.Map;

/**
 * What was noticed while the inputs were found.
 *
 * @param namedFiles the first few archives, tables and files that were skipped for their extension, since they may hold tests
 */
public record Remarks(Map<Skip, Long> skipped, List<String> namedFiles, List<String> warnings) {
    /** The skips whose files are named. */
    public static final List<Skip> NAMED =
            List.of(Skip.OTHER_EXTENSION, Skip.ARCHIVE, Skip.TABLE, Skip.RUN, Skip.SIDE_FILE);

    /** How many files of each are named. */
    public static final int FIRST_NAMED = 3;

    static final Remarks NONE = new Remarks(Map.of(), List.of(), List.of());
}
