package bitwalk.source.generated;

import bitwalk.source.Catalog;
import bitwalk.source.ContestFile;
import bitwalk.source.Notes;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.GenerationContext;
import bitwalk.source.generated.draws.Picker;
import bitwalk.source.generated.draws.SeenFingerprints;
import bitwalk.storage.Location;
import bitwalk.work.Cluster;
import bitwalk.work.Warnings;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The first {@code count} cases of a method, grouped into contest files.
 *
 * @param distinct whether a case is left out if an earlier one has its fingerprint
 */
public record Generator(Method method, long count, Filing filing, boolean distinct) implements Source {
    /** Names have nine digits. */
    public static final long MAX_FILES = 999_999_999;

    /** The most cases that the driver picks one by one. For distinct ones it needs 12 bytes each. */
    public static final long MAX_PICKED = 10_000_000;

    private static final int CASES_PER_SPLIT = 250_000;
    private static final int MOST_SPLITS = 10_000;

    /** By default a core has this many tasks. */
    private static final int TASKS_PER_CORE = 8;

    /** Every manifest of generated cases has these keys, whatever the method. */
    private record Settings(
            String problem,
            List<String> profiles,
            @Nullable Integer vertices,
            long seed,
            long count,
            @Nullable Integer casesPerFile,
            @Nullable String layout,
            @Nullable Shares split,
            boolean distinct,
            @Nullable String moves,
            @Nullable String generator) {}

    /** Records and maps for the manifest. A later value of a key replaces an earlier one. */
    public List<Object> settings() {
        Settings common = new Settings(
                method.problem(),
                List.of(),
                null,
                0,
                count,
                filing.sizes().size() == 1 ? filing.mostCases() : null,
                StringUtils.defaultIfEmpty(filing.layout(), null),
                filing.shares(),
                distinct,
                null,
                null);
        return Stream.concat(Stream.of(common), method.settings().stream()).toList();
    }

    public long files() {
        return filing.fileOf(count - 1) + 1;
    }

    /** With nothing shipped, so that a user's program finds what is in the working folder of its task's JVM. */
    @Override
    public Catalog split(Cluster cluster, Location scratch, Grain grain) throws IOException {
        return split(cluster, scratch, grain, Map::of, null);
    }

    /** {@code shipped} are the files of {@link Method#ship}. No case has a fingerprint that is {@code avoided}. */
    public Catalog split(
            Cluster cluster,
            Location scratch,
            Grain grain,
            GenerationContext.ShippedFiles shipped,
            @Nullable SeenFingerprints avoided)
            throws IOException {
        GenerationContext context = new GenerationContext(cluster, scratch, grain.tasks(), shipped, new Warnings());
        CaseSequence sequence = distinct || avoided != null
                ? Picker.some(method.draws(context), count, distinct, avoided, context)
                : method.first(count, context);
        GeneratedSplit.CaseSet set = new GeneratedSplit.CaseSet(sequence, count, filing);

        int tasks = grain.tasksFor(cluster, files(), count);
        long wanted = Math.max(tasks, Math.min(MOST_SPLITS, count / CASES_PER_SPLIT));
        // The cases of a divided file are made twice, so that pays only where cores would stand idle.
        boolean fewFiles = files() < tasks && (files() < cluster.cores() || files() * TASKS_PER_CORE < tasks);
        Notes notes = new Notes();
        notes.warnings().merge(context.warnings());
        List<Split> splits = grain.unit() == Unit.CASE && fewFiles
                ? GeneratedSplit.ofPieces(set, files(), (wanted - 1) / files() + 1, cluster)
                : GeneratedSplit.ofWholeFiles(set, files(), Math.min(files(), wanted));
        return new Numbered(splits, files(), notes);
    }

    private record Numbered(List<Split> splits, long files, Notes notes) implements Catalog {
        @Override
        public List<ContestFile.Name> names(Cluster cluster) {
            return LongStream.range(0, files).mapToObj(Generator::name).toList();
        }
    }

    static ContestFile.Name name(long file) {
        return new ContestFile.Name(Long.toString(MAX_FILES + 2 + file).substring(1) + ".in");
    }
}
