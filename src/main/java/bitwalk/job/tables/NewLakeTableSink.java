package bitwalk.job.tables;

import bitwalk.job.InputSource;
import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.table.Changes;
import bitwalk.source.table.lake.LakeWriter;
import java.io.IOException;

/** Has the connector make a new Delta or Iceberg table, since a copy of the old one's folder would not do. */
final class NewLakeTableSink extends TableSink {
    private final LakeWriter writer;
    private final String target;

    NewLakeTableSink(InputSource source, String target) {
        super(source);
        this.writer =
                new LakeWriter(source.spark(), source.inputs().lakeTables().get(0));
        this.target = target;
    }

    @Override
    public void begin(Draft draft) throws IOException {
        NewFilesSink.requireApart(
                draft, writer.table().folder(), writer.newTable(target).folder());
    }

    @Override
    String deliver(Changes changes, Draft draft, Outcome outcome) throws IOException {
        LakeTable fresh = writer.newTable(target);
        writer.copyTo(fresh, writeExport(changes, draft));
        tellWritten(fresh.shown(), changes, outcome);
        return "";
    }
}
