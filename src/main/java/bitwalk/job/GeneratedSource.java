package bitwalk.job;

import static java.util.Objects.requireNonNull;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.CaseSource;
import bitwalk.job.engine.Planner;
import bitwalk.job.engine.Task;
import bitwalk.manifest.Manifest;
import bitwalk.problem.Problems;
import bitwalk.source.Catalog;
import bitwalk.source.Notes;
import bitwalk.source.Skip;
import bitwalk.source.SplitReader;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.generated.Generator;
import bitwalk.source.generated.UserProgram;
import bitwalk.source.generated.draws.SeenFingerprints;
import bitwalk.spark.Shipment;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Generated cases, as a job's source.
 *
 * @param avoided the inputs whose cases it leaves out, if there are any
 */
public record GeneratedSource(
        SparkCluster spark, Generator generator, @Nullable InputSource avoided) implements CaseSource {
    /** What {@code --avoid} can pass over, since it holds no test. */
    private static final Set<Skip> HARMLESS = EnumSet.of(
            Skip.HIDDEN,
            Skip.ICON,
            Skip.EXCLUDED,
            Skip.INVALID_TESTS,
            Skip.PACKAGE_PART,
            Skip.ANSWER,
            Skip.ANSWER_FOLDER,
            Skip.PROJECT_FILE,
            Skip.MARKER,
            Skip.LINK);

    /** The files that describe a data set or a package. */
    private static final List<String> DESCRIPTIONS = List.of("dataset_{info,infos}.json", "*.{md,yaml,yml}");

    /** {@code avoid} are the values of {@code --avoid}. */
    public record Order(Generator generator, List<String> avoid) implements Finder {
        @Override
        public GeneratedSource find(SparkCluster spark) throws IOException {
            Shipment.check(generator.method().ship());
            Selection selection = new Selection(avoid, DESCRIPTIONS, List.of(), null, TableChoice.DEFAULT);
            ReadOptions reading = ReadOptions.DEFAULT.stating(generator.method().problem());
            return new GeneratedSource(
                    spark,
                    generator,
                    avoid.isEmpty() ? null : InputSource.of(spark, selection, reading, AnswerFileUse.IGNORED));
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Read(long[] fingerprints, List<String> faults, Notes notes) {}

    @Override
    public ReadOptions reading() {
        return ReadOptions.of(Problems.named(generator.method().problem()));
    }

    @Override
    public Inputs inputs() {
        return avoided == null ? Inputs.NONE : avoided.inputs();
    }

    @Override
    public List<Location> places() {
        return Stream.concat(
                        inputs().used().stream(),
                        generator.method().ship().stream().map(file -> Location.local(Path.of(file))))
                .toList();
    }

    @Override
    public List<Object> settings() {
        List<String> avoid = avoided == null ? List.of() : avoided.selection().inputs();
        return List.of(Manifest.section(generator.settings()), Map.of("avoid", avoid));
    }

    @Override
    public Catalog split(Cluster cluster, Location scratch, Grain grain) throws IOException {
        Shipment shipment = Shipment.send(spark.context(), generator.method().ship());
        if (avoided == null) {
            return generator.split(cluster, scratch, grain, shipment::files, null);
        }
        List<long[]> all = fingerprintsOf(avoided, scratch.child("avoided-" + UUID.randomUUID()), grain);
        long count = all.stream().mapToLong(some -> some.length).sum();
        SeenFingerprints seen = new SeenFingerprints(count);
        all.forEach(some -> LongStream.of(some).forEach(seen::add));
        Catalog catalog = generator.split(cluster, scratch, grain, shipment::files, seen);
        catalog.notes().avoid(count);
        return catalog;
    }

    /** Throws {@link RefusedException} if a file or a case can't be read, since a new case might then repeat it. */
    private List<long[]> fingerprintsOf(InputSource source, Location scratch, Grain grain) throws IOException {
        ReadOptions reading = source.reading();
        Catalog catalog = source.split(spark, scratch, new Grain(grain.tasks(), Unit.CASE));
        List<Task> tasks = new Planner(spark.cores(), null).pack(catalog.splits(), 0);
        List<Read> all = spark.run("reading", tasks, (task, worker) -> {
            LongStream.Builder fingerprints = LongStream.builder();
            List<String> faults = new ArrayList<>();
            SplitReader reader = new SplitReader(worker, reading);
            reader.forEachCase(task.splits(), (file, entry) -> {
                if (entry.value() != null) {
                    fingerprints.add(entry.value().fingerprint());
                } else if (faults.isEmpty()) {
                    faults.add(requireNonNull(entry.fault()).in(file.name().shown()));
                }
            });
            return new Read(fingerprints.build().toArray(), faults, reader.notes());
        });
        Notes notes = catalog.notes();
        all.forEach(read -> notes.merge(read.notes));
        String unread = notes.skippedInWords(reason -> !HARMLESS.contains(reason));
        if (!unread.isEmpty()) {
            throw new RefusedException(
                    "--avoid can't read " + unread
                            + (notes.namedFiles().isEmpty() ? "" : " (" + String.join(", ", notes.namedFiles()) + ")")
                            + ", so a new case might repeat one of theirs; give each part that holds cases an --avoid of its own, and a table a column 'input'");
        }
        for (Read read : all) {
            if (!read.faults.isEmpty()) {
                throw new RefusedException(
                        "--avoid takes only valid cases of " + reading.problem() + ": " + read.faults.get(0));
            }
        }
        return all.stream().map(Read::fingerprints).toList();
    }

    /** A user's program may read any file, so only its output can show that it hasn't changed. */
    @Override
    public boolean stillGives(Catalog earlier, Cluster cluster, Location scratch, Grain grain) throws IOException {
        return !(generator.method() instanceof UserProgram)
                || digest(earlier) == digest(split(cluster, scratch, grain));
    }

    /** A hash of all cases and their places, however they are split. */
    private long digest(Catalog catalog) throws IOException {
        List<Long> sums = spark.run("comparing", catalog.splits(), (split, worker) -> {
            AtomicLong sum = new AtomicLong();
            new SplitReader(worker, ReadOptions.DEFAULT).forEachCase(List.of(split), (file, entry) -> {
                StringBuilder text =
                        new StringBuilder(file.name().source() + " " + entry.index() + " " + file.origin(entry));
                requireNonNull(entry.value()).write(text);
                sum.addAndGet(
                        ByteBuffer.wrap(DigestUtils.sha256(text.toString())).getLong());
            });
            return sum.get();
        });
        return sums.stream().mapToLong(Long::longValue).sum();
    }
}
