package bitwalk.job;

import bitwalk.input.ReadOptions;
import bitwalk.problem.Problems;
import bitwalk.run.Manifest;
import bitwalk.run.rows.RunFormat;
import bitwalk.run.rows.Sink;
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
import org.apache.commons.io.function.IOSupplier;

/** The contest files of a stress test or a DataFrame: the user's, or generated ones. */
public interface Tests {
    ReadOptions reading();

    /** A record or map for the manifest. */
    Object settings();

    Inputs find(SparkWorkers spark) throws IOException;

    Source source(SparkWorkers spark, Inputs found);

    List<Sink> sinks(RunFormat format, Location run, IOSupplier<List<ContestFile.Name>> files) throws IOException;

    record Existing(Selection settings, ReadOptions reading, AnswerUse answers) implements Tests {

        @Override
        public Inputs find(SparkWorkers spark) throws IOException {
            return InputSource.find(spark, settings, answers);
        }

        @Override
        public Source source(SparkWorkers spark, Inputs found) {
            return new InputSource(spark, settings, found, reading);
        }

        @Override
        public List<Sink> sinks(RunFormat format, Location run, IOSupplier<List<ContestFile.Name>> files)
                throws IOException {
            return format.forTestedFiles(run, files);
        }
    }

    record Generated(Generator generator) implements Tests {
        @Override
        public Object settings() {
            return Manifest.section(generator.settings());
        }

        @Override
        public ReadOptions reading() {
            return ReadOptions.of(Problems.named(generator.method().problem()));
        }

        @Override
        public Inputs find(SparkWorkers spark) throws IOException {
            Shipment.check(generator.method().ship());
            return Inputs.NONE;
        }

        @Override
        public Source source(SparkWorkers spark, Inputs found) {
            return (workers, scratch, grain) -> {
                Shipment shipment =
                        Shipment.send(spark.context(), generator.method().ship());
                return generator.split(workers, scratch, grain, shipment::files);
            };
        }

        @Override
        public List<Sink> sinks(RunFormat format, Location run, IOSupplier<List<ContestFile.Name>> files) {
            return format.forGeneratedFiles();
        }
    }
}
