package bitwalk.source;

import bitwalk.work.Warnings;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The splits of a source, in order, and what was noticed on the way.
 *
 * @param files how many contest files they hold
 * @param skipped what was passed over once it had been opened, such as a binary file
 * @param unpaired answer files with no input
 * @param caseless the files in which not even one case could be read, and which may be no tests at all
 * @param names lists the contest files, which for a table takes a pass over its rows
 * @param sideFiles the files beside a table that lack its input column
 * @param avoided how many cases a generator was told to avoid; null if it was told of none
 */
public record Catalog(
        List<Split> splits,
        long files,
        Map<Skip, Long> skipped,
        long unpaired,
        List<String> caseless,
        Warnings warnings,
        Names names,
        List<String> sideFiles,
        @Nullable Long avoided) {
    public Catalog(
            List<Split> splits,
            long files,
            Map<Skip, Long> skipped,
            long unpaired,
            List<String> caseless,
            Warnings warnings,
            Names names) {
        this(splits, files, skipped, unpaired, caseless, warnings, names, List.of(), null);
    }

    /** A record and no lambda, since a catalog is stored for {@code --resume}. */
    public interface Names {
        List<ContestFile.Name> list(Workers workers) throws IOException;
    }

    /** The names of files. */
    public record Listed(List<String> sources) implements Names {
        @Override
        public List<ContestFile.Name> list(Workers workers) {
            return sources.stream().map(ContestFile.Name::new).toList();
        }
    }

    private record Both(Names first, Names second) implements Names {
        @Override
        public List<ContestFile.Name> list(Workers workers) throws IOException {
            return joined(first.list(workers), second.list(workers));
        }
    }

    /** This catalog, followed by another. */
    public Catalog and(Catalog other) {
        Warnings both = new Warnings();
        both.merge(warnings);
        both.merge(other.warnings);
        return new Catalog(
                joined(splits, other.splits),
                files + other.files,
                Skip.sum(skipped, other.skipped),
                unpaired + other.unpaired,
                joined(caseless, other.caseless),
                both,
                new Both(names, other.names),
                joined(sideFiles, other.sideFiles),
                avoided);
    }

    /** The same, with earlier warnings before its own. */
    public Catalog after(List<String> earlier) {
        Warnings all = new Warnings();
        earlier.forEach(all::add);
        all.merge(warnings);
        return new Catalog(splits, files, skipped, unpaired, caseless, all, names, sideFiles, avoided);
    }

    public Catalog avoiding(@Nullable Long cases) {
        return new Catalog(splits, files, skipped, unpaired, caseless, warnings, names, sideFiles, cases);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
