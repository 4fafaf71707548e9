package bitwalk.job;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Planner;
import bitwalk.source.Catalog;
import bitwalk.source.Notes;
import bitwalk.source.Skip;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.generated.draws.SeenFingerprints;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** The cases of the inputs that {@code --avoid} names, and how many there are. */
record AvoidedCases(SeenFingerprints fingerprints, long count) {
    /** What can be passed over, since it holds no test. */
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

    /** It leaves out the files that describe a data set or a package. */
    static Selection selection(List<String> inputs) {
        return new Selection(
                inputs,
                List.of("dataset_{info,infos}.json", "*.{md,yaml,yml}"),
                List.of(),
                null,
                TableChoice.DEFAULT,
                false);
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Read(long[] fingerprints, List<String> faults) {}

    /** Throws {@link RefusedException} if one can't be read, since a new case might then repeat it. */
    static AvoidedCases of(InputSource source, Location scratch, Source.Grain grain) throws IOException {
        Workers workers = source.spark();
        ReadOptions reading = source.reading();
        Catalog catalog = source.split(workers, scratch, new Source.Grain(grain.tasks(), Source.Unit.CASE));
        Notes notes = catalog.notes();
        String unread = notes.skippedInWords(reason -> !HARMLESS.contains(reason));
        if (!unread.isEmpty()) {
            throw new RefusedException(
                    "--avoid can't read " + unread
                            + (notes.namedFiles().isEmpty() ? "" : " (" + String.join(", ", notes.namedFiles()) + ")")
                            + ", so a new case might repeat one of theirs; give each part that holds cases an --avoid of its own, and a table a column 'input'");
        }
        List<Read> all =
                workers.run("reading", new Planner(workers.cores(), null).pack(catalog.splits(), 0), (task, worker) -> {
                    LongStream.Builder fingerprints = LongStream.builder();
                    List<String> faults = new ArrayList<>();
                    SplitReader reader = new SplitReader(worker, reading);
                    for (Split split : task.splits()) {
                        split.read(reader, file -> {
                            for (Entry entry = file.next(); entry != null; entry = file.next()) {
                                if (entry.value() != null) {
                                    fingerprints.add(entry.value().fingerprint());
                                } else if (faults.isEmpty()) {
                                    faults.add(requireNonNull(entry.fault())
                                            .in(file.name().shown()));
                                }
                            }
                            return true;
                        });
                    }
                    return new Read(fingerprints.build().toArray(), faults);
                });
        long count = all.stream().mapToLong(read -> read.fingerprints.length).sum();
        SeenFingerprints avoided = new SeenFingerprints(count);
        for (Read read : all) {
            if (!read.faults.isEmpty()) {
                throw new RefusedException(
                        "--avoid takes only valid cases of " + reading.problem() + ": " + read.faults.get(0));
            }
            LongStream.of(read.fingerprints).forEach(avoided::add);
        }
        return new AvoidedCases(avoided, count);
    }
}
