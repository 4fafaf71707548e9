package bitwalk.source;

import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A source that has been split. It is stored for {@code --resume}, so it holds no lambda. */
public interface Catalog {
    /** In order. */
    List<Split> splits();

    /** How many contest files they hold. */
    long files();

    Notes notes();

    /** Lists the contest files, which for a table takes a pass over its rows. */
    List<ContestFile.Name> names(Cluster cluster) throws IOException;

    /** A sample of the tests that were left out because they have answers. */
    default List<Split> answered() {
        return List.of();
    }

    /** At most so many of these, evenly spread. */
    static <T> List<T> spread(List<T> all, int most) {
        int count = Math.min(all.size(), most);
        return IntStream.range(0, count)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
                .toList();
    }

    /** This catalog, followed by another. */
    default Catalog and(Catalog other) {
        Notes both = new Notes();
        both.merge(notes());
        both.merge(other.notes());
        return new Both(this, other, both);
    }

    record OfFiles(List<Split> splits, List<String> sources, Notes notes, List<Split> answered) implements Catalog {
        public OfFiles(List<Split> splits, List<String> sources, Notes notes) {
            this(splits, sources, notes, List.of());
        }

        @Override
        public long files() {
            return sources.size();
        }

        @Override
        public List<ContestFile.Name> names(Cluster cluster) {
            return sources.stream().map(ContestFile.Name::new).toList();
        }
    }

    record Both(Catalog first, Catalog second, Notes notes) implements Catalog {
        @Override
        public List<Split> splits() {
            return Stream.concat(first.splits().stream(), second.splits().stream())
                    .toList();
        }

        @Override
        public long files() {
            return first.files() + second.files();
        }

        @Override
        public List<ContestFile.Name> names(Cluster cluster) throws IOException {
            return Stream.concat(first.names(cluster).stream(), second.names(cluster).stream())
                    .toList();
        }

        @Override
        public List<Split> answered() {
            return Stream.concat(first.answered().stream(), second.answered().stream())
                    .toList();
        }
    }
}
