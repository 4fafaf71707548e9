package bitwalk.source.files;

import static java.util.Objects.requireNonNull;

import bitwalk.input.ReadOptions;
import bitwalk.source.Catalog;
import bitwalk.source.Notes;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFile;
import bitwalk.storage.Location;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        Survey.Options options = new Survey.Options(
                reading,
                scratch,
                whole,
                whole ? 1 : Math.max(4, Math.max(grain.mostSplits(cluster), 4096) / Math.max(1, files.size() / 8)),
                chunkBytes(cluster, grain));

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
        for (Skimmed file : completed(cluster, skimmedIn(findings), options)) {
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

    /** In no particular order. */
    private List<Skimmed> completed(Cluster cluster, List<Skimmed> skimmed, Survey.Options options) throws IOException {
        List<Skimmed> large =
                skimmed.stream().filter(file -> !file.isComplete()).toList();
        return Stream.concat(
                        skimmed.stream().filter(Skimmed::isComplete),
                        new Chunks(reading, options.chunkBytes(), options.mostSplits())
                                .complete(cluster, large).stream())
                .toList();
    }

    private static List<List<InputFile>> ofEqualCost(List<InputFile> files, Cluster cluster) throws IOException {
        long bytes = files.stream().mapToLong(FileSource::cost).sum();
        long mostCost = bytes / (2L * cluster.coresFor(bytes / BYTES_PER_MICROSECOND));
        List<List<InputFile>> groups = new ArrayList<>();
        List<InputFile> group = new ArrayList<>();
        long cost = 0;
        for (InputFile file : files) {
            if (groups.isEmpty() || cost + cost(file) > mostCost || group.size() == MOST_FILES_PER_TASK) {
                group = new ArrayList<>();
                groups.add(group);
                cost = 0;
            }
            group.add(file);
            cost += cost(file);
        }
        return groups;
    }

    private static long cost(InputFile file) {
        return file.blob().length() + OPENING_BYTES;
    }
}
