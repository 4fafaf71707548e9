package bitwalk.cli.options;

import bitwalk.judge.path.MoveReader;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for stored answers that are moves. */
public final class ScoringOptions {
    @Option(
            names = "--check-path",
            description = "Each stored answer is a line of moves, perhaps after their number. Replay and score them.")
    public boolean checkPath;

    @Option(
            names = "--extract",
            paramLabel = "REGEX",
            description = "With --check-path: the answer is group 1 of the last match.")
    private @Nullable Pattern extract;

    /** Null if the answers are plain. */
    public @Nullable MoveReader reader(LettersOption letters) {
        if (extract != null && (!checkPath || extract.matcher("").groupCount() == 0)) {
            throw new UsageException(
                    "--extract needs " + (checkPath ? "a group in parentheses around the answer" : "--check-path"));
        }
        return checkPath ? new MoveReader(true, letters.ofTiles(), extract) : null;
    }

    /** For the manifest. */
    public Map<String, Object> settings(LettersOption letters) {
        return new TreeMap<>(Map.of("tile_letters", letters.ofTiles(), "extract", Objects.toString(extract, "")));
    }
}
