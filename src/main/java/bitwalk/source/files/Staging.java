package bitwalk.source.files;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Gzip;
import bitwalk.input.GzipRange;
import bitwalk.input.Packing;
import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.Inputs;
import bitwalk.storage.Blob;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Location;
import bitwalk.storage.Spool;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.text.Fault;
import bitwalk.work.Cluster;
import bitwalk.work.IoThreads;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * Copies to spools what tasks couldn't read in place: the members of compressed tars, in one pass over each, and on a
 * cluster the files of the driver's own disk.
 */
public final class Staging {
    private static final int THREADS = 4;
    private static final long SPOOL_BYTES = 32 << 20;

    private final Storage storage;

    /** For each blob that is read, what is wanted of it: itself, or its members. */
    private final Map<Blob, List<Blob>> wanted = new LinkedHashMap<>();

    private final Map<Blob, Blob> copies = new ConcurrentHashMap<>();
    private final Map<Blob, Fault> failures = new ConcurrentHashMap<>();

    private Staging(Storage storage) {
        this.storage = storage;
    }

    /** The same inputs, all within the tasks' reach. */
    public static Inputs stage(Cluster cluster, Inputs inputs, Location folder) throws IOException {
        Staging staging = new Staging(cluster.storage());
        blobsOf(inputs).forEach(blob -> {
            if (blob.packing() instanceof GzipRange) {
                staging.wanted
                        .computeIfAbsent(Blob.of(blob.file()), tar -> new ArrayList<>())
                        .add(blob);
            } else if (!cluster.isLocal() && blob.file().location().isLocal()) {
                staging.wanted.put(blob, List.of(blob));
            }
        });
        if (staging.wanted.isEmpty()) {
            return inputs;
        }
        List<List<Blob>> batches = FileSource.grouped(staging.wanted.keySet(), blob -> blob, SPOOL_BYTES);
        new IoThreads(THREADS, "staging", cluster.feedback())
                .map(
                        IntStream.range(0, batches.size()).boxed().toList(),
                        number -> staging.copy(batches.get(number), folder.child(number.toString())));
        return inputs.with(staging::copied, staging::copied);
    }

    /** All that tasks will read, each once. */
    private static Stream<Blob> blobsOf(Inputs inputs) {
        return Stream.concat(
                        Stream.concat(inputs.files().stream(), inputs.tables().stream())
                                .flatMap(file -> Stream.concat(
                                        Stream.of(file.blob()),
                                        Stream.ofNullable(file.stored()).map(AnswerFile::blob))),
                        inputs.unpaired().stream().map(AnswerFile::blob))
                .distinct();
    }

    private Stat copy(List<Blob> batch, Location file) throws IOException {
        Map<Blob, ByteRange> ranges = new HashMap<>();
        try (Spool spool = new Spool(storage, file)) {
            for (Blob blob : batch) {
                try (InputStream stored = blob.openStored(storage, 0)) {
                    append(stored, requireNonNull(wanted.get(blob)), spool, ranges);
                } catch (FileNotFoundException e) {
                    failures.put(blob, Survey.faultOf(e));
                    continue;
                } catch (IOException e) {
                    // It could be read when it was listed, so a change is the likely cause.
                    blob.checkUnchanged(storage);
                    throw e;
                }
                blob.checkUnchanged(storage);
            }
        }
        Stat copy = requireNonNull(storage.stat(file));
        ranges.forEach((blob, range) -> {
            Packing left = blob.packing() instanceof GzipRange ? null : blob.packing();
            copies.put(blob, new Blob(copy, range.offset(), range.length(), left));
        });
        return copy;
    }

    private static void append(InputStream stored, List<Blob> parts, Spool spool, Map<Blob, ByteRange> ranges)
            throws IOException {
        if (!(parts.get(0).packing() instanceof GzipRange)) {
            long start = spool.position();
            stored.transferTo(spool);
            ranges.put(parts.get(0), spool.since(start));
            return;
        }
        try (InputStream tar = Gzip.unpacked(stored)) {
            byte[] buffer = new byte[1 << 16];
            long position = 0;
            for (Blob member : parts.stream()
                    .sorted(Comparator.comparingLong(part -> rangeOf(part).start()))
                    .toList()) {
                long start = spool.position();
                GzipRange range = rangeOf(member);
                IOUtils.copyLarge(tar, spool, range.start() - position, range.size(), buffer);
                position = range.start() + range.size();
                ranges.put(member, spool.since(start));
            }
        }
    }

    private static GzipRange rangeOf(Blob member) {
        return (GzipRange) requireNonNull(member.packing());
    }

    private InputFile copied(InputFile file) {
        AnswerFile stored = file.stored();
        return new InputFile(
                file.name(),
                copies.getOrDefault(file.blob(), file.blob()),
                file.optional(),
                stored == null ? null : copied(stored),
                failures.getOrDefault(file.blob(), file.refusal()));
    }

    private AnswerFile copied(AnswerFile answer) {
        return new AnswerFile(answer.name(), copies.getOrDefault(answer.blob(), answer.blob()));
    }
}
