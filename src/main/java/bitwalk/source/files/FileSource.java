package bitwalk.source.files;

import static java.util.Objects.requireNonNull;

import bitwalk.input.ReadOptions;
import bitwalk.source.Catalog;
import bitwalk.source.Notes;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFile;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Input files with their answer files, and answer files that have no input.
 *
 * @param leastChunkBytes the least of a large file that a task skims
 */
public record FileSource(List<InputFile> files, List<AnswerFile> unpaired, ReadOptions reading, long leastChunkBytes)
        implements Source {
    private static final long LEAST_CHUNK_BYTES = 4 << 20;
    private static final long MOST_CHUNK_BYTES = 256 << 20;
    /** Opening a file takes about as long as skimming this many bytes. */
    private static final int OPENING_BYTES = 16 << 10;

    private static final int BYTES_PER_MICROSECOND = 100;

    /** Keeps a task's description and its result to a few megabytes. */
    private static final int MOST_FILES_PER_TASK = 20_000;

    public FileSource(List<InputFile> files, List<AnswerFile> unpaired, ReadOptions reading) {
        this(files, unpaired, reading, LEAST_CHUNK_BYTES);
    }

    @Override
    public Catalog.OfFiles split(Cluster cluster, Location scratch, Grain grain) throws IOException {
        boolean whole = grain.unit() == Unit.FILE;
        int mostSplits =
                whole ? 1 : Math.max(4, Math.max(grain.mostSplits(cluster), 4096) / Math.max(1, files.size() / 8));
        Survey.Options options = new Survey.Options(reading, scratch, whole, mostSplits, chunkBytes(cluster, grain));

        SmallFiles small = whole ? SmallFiles.NONE : SmallFiles.among(files, grain.tasks());
        Map<Boolean, List<InputFile>> spared = files.stream()
                .collect(Collectors.partitioningBy(file -> small.others().contains(file.name())));
        List<InputFile> unseen = requireNonNull(spared.get(true));
        List<Survey.Findings> findings = new ArrayList<>(survey(cluster, requireNonNull(spared.get(false)), options));
        SmallFiles.Estimate estimate = small.estimate(skimmedIn(findings));
        Map<String, List<Split>> splitsOf = new HashMap<>();
        if (estimate.sparesSurvey()) {
            unseen.forEach(file -> splitsOf.put(file.name(), List.of(estimate.split(file))));
        } else {
            findings.addAll(survey(cluster, unseen, options));
        }
        Chunks chunks = new Chunks(reading, options.chunkBytes(), mostSplits);
        for (Skimmed file : chunks.complete(cluster, skimmedIn(findings))) {
            splitsOf.put(file.input().name(), file.splits());
        }

        Notes notes = new Notes();
        for (Survey.Findings some : findings) {
            some.refused().forEach(split -> splitsOf.put(split.name().source(), List.of(split)));
            notes.merge(some.notes());
        }
        List<String> texts = files.stream()
                .map(InputFile::name)
                .filter(splitsOf::containsKey)
                .toList();
        List<Split> splits = new ArrayList<>();
        texts.forEach(name -> splits.addAll(requireNonNull(splitsOf.get(name))));

        for (Catalog some : cluster.run(
                "reading",
                cluster.deal(unpaired, MOST_FILES_PER_TASK),
                (hand, worker) -> new Survey(worker, options).unpaired(hand))) {
            splits.addAll(some.splits());
            notes.merge(some.notes());
        }
        return new Catalog.OfFiles(splits, texts, notes);
    }

    private long chunkBytes(Cluster cluster, Grain grain) throws IOException {
        long bytes = files.stream().mapToLong(file -> file.blob().length()).sum();
        int tasks = Math.max(grain.tasks(), cluster.coresFor(bytes / BYTES_PER_MICROSECOND));
        return Math.max(leastChunkBytes, Math.min(MOST_CHUNK_BYTES, bytes / tasks + 1));
    }

    private static List<Survey.Findings> survey(Cluster cluster, List<InputFile> files, Survey.Options options)
            throws IOException {
        return cluster.run(
                "reading", ofEqualCost(files, cluster), (some, worker) -> new Survey(worker, options).inputs(some));
    }

    private static List<Skimmed> skimmedIn(List<Survey.Findings> findings) {
        return findings.stream().flatMap(some -> some.skimmed().stream()).toList();
    }

    private static List<List<InputFile>> ofEqualCost(List<InputFile> files, Cluster cluster) throws IOException {
        long bytes = files.stream().mapToLong(file -> cost(file.blob())).sum();
        return grouped(files, InputFile::blob, bytes / (2L * cluster.coresFor(bytes / BYTES_PER_MICROSECOND)));
    }

    /** Runs of files that cost at most so many bytes together. A costlier file stands alone. */
    static <T> List<List<T>> grouped(Collection<T> files, Function<T, Blob> blobOf, long mostCost) {
        List<List<T>> groups = new ArrayList<>();
        List<T> group = new ArrayList<>();
        long cost = 0;
        for (T file : files) {
            long own = cost(blobOf.apply(file));
            if (groups.isEmpty() || cost + own > mostCost || group.size() == MOST_FILES_PER_TASK) {
                group = new ArrayList<>();
                groups.add(group);
                cost = 0;
            }
            group.add(file);
            cost += own;
        }
        return groups;
    }

    private static long cost(Blob file) {
        return file.length() + OPENING_BYTES;
    }
}
