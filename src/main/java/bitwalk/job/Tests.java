package bitwalk.job;

import bitwalk.input.ReadOptions;
import bitwalk.manifest.Manifest;
import bitwalk.problem.Problems;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.RunFormat;
import bitwalk.source.Catalog;
import bitwalk.source.ContestFile;
import bitwalk.source.Source;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.generated.Generator;
import bitwalk.spark.Shipment;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.function.IOSupplier;

/** The contest files of a stress test or a DataFrame: the user's, or generated ones. */
public interface Tests {
    ReadOptions reading(Inputs found) throws IOException;

    /** A record or map for the manifest. */
    Object settings();

    /** All that it reads. */
    Inputs find(SparkWorkers spark) throws IOException;

    /** The inputs that were found, less those that are read only to be avoided. */
    default Inputs tested(Inputs found) {
        return found;
    }

    Source source(SparkWorkers spark, Inputs found) throws IOException;

    List<PartWriter.Opener> sinks(RunFormat format, Location run, IOSupplier<List<ContestFile.Name>> files)
            throws IOException;

    record Existing(Selection settings, ReadOptions given, AnswerUse answers) implements Tests {
        @Override
        public ReadOptions reading(Inputs found) throws IOException {
            return found.reading(given);
        }

        @Override
        public Inputs find(SparkWorkers spark) throws IOException {
            return InputSource.find(spark, settings, answers);
        }

        @Override
        public Source source(SparkWorkers spark, Inputs found) throws IOException {
            return new InputSource(spark, settings, found, reading(found));
        }

        @Override
        public List<PartWriter.Opener> sinks(RunFormat format, Location run, IOSupplier<List<ContestFile.Name>> files)
                throws IOException {
            return format.forTestedFiles(run, files);
        }
    }

    /** {@code avoid} are the INPUTs whose cases it leaves out. */
    record Generated(Generator generator, List<String> avoid) implements Tests {
        @Override
        public Object settings() {
            return Manifest.section(List.of(Manifest.section(generator.settings()), Map.of("avoid", avoid)));
        }

        @Override
        public ReadOptions reading(Inputs found) {
            return ReadOptions.of(Problems.named(generator.method().problem()));
        }

        @Override
        public Inputs find(SparkWorkers spark) throws IOException {
            Shipment.check(generator.method().ship());
            return avoid.isEmpty()
                    ? Inputs.NONE
                    : InputSource.find(spark, AvoidedCases.selection(avoid), AnswerUse.IGNORED);
        }

        @Override
        public Inputs tested(Inputs found) {
            return Inputs.NONE;
        }

        @Override
        public Source source(SparkWorkers spark, Inputs found) {
            return (workers, scratch, grain) -> {
                Shipment shipment =
                        Shipment.send(spark.context(), generator.method().ship());
                AvoidedCases avoided = avoid.isEmpty()
                        ? null
                        : AvoidedCases.of(
                                new InputSource(spark, AvoidedCases.selection(avoid), found, reading(found)),
                                scratch.child("avoided-" + UUID.randomUUID()),
                                grain);
                Catalog catalog = generator.split(
                        workers, scratch, grain, shipment::files, avoided == null ? null : avoided.fingerprints());
                if (avoided != null) {
                    catalog.notes().avoid(avoided.count());
                }
                return catalog;
            };
        }

        @Override
        public List<PartWriter.Opener> sinks(RunFormat format, Location run, IOSupplier<List<ContestFile.Name>> files) {
            return format.forGeneratedFiles();
        }
    }
}
