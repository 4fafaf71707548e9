package bitwalk.job;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Planner;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.generated.draws.SeenFingerprints;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** The cases of the inputs that {@code --avoid} names. */
final class AvoidedCases {
    private AvoidedCases() {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Read(long[] fingerprints, List<String> faults) {}

    /** Throws {@link RefusedException} if one can't be read, since a new case might then repeat it. */
    static SeenFingerprints of(InputSource source, Location scratch, Source.Grain grain) throws IOException {
        Workers workers = source.spark();
        ReadOptions reading = source.reading();
        Catalog catalog = source.split(workers, scratch, new Source.Grain(grain.tasks(), Source.Unit.CASE));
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
        SeenFingerprints avoided = new SeenFingerprints(
                all.stream().mapToLong(read -> read.fingerprints.length).sum());
        for (Read read : all) {
            if (!read.faults.isEmpty()) {
                throw new RefusedException(
                        "--avoid takes only valid cases of " + reading.problem() + ": " + read.faults.get(0));
            }
            LongStream.of(read.fingerprints).forEach(avoided::add);
        }
        return avoided;
    }
}
