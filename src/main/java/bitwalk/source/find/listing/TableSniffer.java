package bitwalk.source.find.listing;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.names.TableName;
import bitwalk.storage.Storage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Tells tables from contest files that are named like them. A file that is named is read whatever its name, so {@code
 * cases.csv} may be a contest file. No header has only numbers and a board's empty cell.
 */
final class TableSniffer {
    private static final Pattern NUMBERS = Pattern.compile(
            "\\uFEFF?\\s*(([xX_]|-1)[ \\t,]+)?\\d([\\d \\t,;]|(?<=[ \\t,])([xX_]|-1)(?![^\\s,]))*(\\R|\\z)");

    /** On a store each look is a request. If this many files of a kind agree, the others are taken to be like them. */
    private static final int ENOUGH = 8;

    private final Storage storage;
    private final Map<TableName.Kind, List<Boolean>> seenOnStores = new EnumMap<>(TableName.Kind.class);

    TableSniffer(Storage storage) {
        this.storage = storage;
    }

    boolean isContestText(Node file) throws IOException {
        TableName name = TableName.of(file.name());
        if (name == null || name.kind() == TableName.Kind.PARQUET) {
            return false;
        } else if (!file.location().isOnObjectStore()) {
            return startsWithNumbers(file);
        }
        List<Boolean> seen = seenOnStores.computeIfAbsent(name.kind(), kind -> new ArrayList<>());
        if (seen.size() < ENOUGH || seen.contains(!seen.get(0))) {
            seen.add(startsWithNumbers(file));
        }
        return seen.get(seen.size() - 1);
    }

    private boolean startsWithNumbers(Node file) throws IOException {
        try (Text text = file.blob().openText(storage)) {
            return NUMBERS.matcher(new String(text.bytes().readNBytes(256), UTF_8))
                    .lookingAt();
        } catch (UnreadableException | FileNotFoundException e) {
            return false;
        }
    }
}
