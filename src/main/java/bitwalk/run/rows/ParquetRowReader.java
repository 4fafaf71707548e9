package bitwalk.run.rows;

import bitwalk.input.UnreadableException;
import bitwalk.storage.Blob;
import bitwalk.storage.BlobFileSystem;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.api.InitContext;
import org.apache.parquet.hadoop.api.ReadSupport;
import org.apache.parquet.io.api.*;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Reads some columns of a Parquet part. A column that the part lacks, as in the run of an earlier release, stays null. */
final class ParquetRowReader implements RowReader {
    private final ParquetReader<Row> reader;
    private final String name;

    ParquetRowReader(Storage storage, Blob part, List<Column> columns) throws IOException {
        this.name = part.file().location().shown();
        this.reader = ParquetReader.builder(new Support(columns), BlobFileSystem.path(part, "part.parquet"))
                .withConf(BlobFileSystem.mountedOn(storage.configuration()))
                .usePageChecksumVerification()
                .build();
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            return reader.read();
        } catch (RuntimeException e) {
            throw new UnreadableException(name + " is not Parquet, or is damaged or cut short");
        }
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private static final class Support extends ReadSupport<Row> {
        private final List<Column> wanted;

        Support(List<Column> wanted) {
            this.wanted = wanted;
        }

        @Override
        public ReadContext init(InitContext context) {
            MessageType file = context.getFileSchema();
            return new ReadContext(new MessageType(
                    file.getName(),
                    present(file).stream()
                            .map(column -> file.getType(column.title()))
                            .toList()));
        }

        @Override
        public RecordMaterializer<Row> prepareForRead(
                Configuration configuration, Map<String, String> metadata, MessageType file, ReadContext context) {
            Rows rows = new Rows(present(file));
            return new RecordMaterializer<>() {
                @Override
                public Row getCurrentRecord() {
                    return rows.row.decoded();
                }

                @Override
                public GroupConverter getRootConverter() {
                    return rows;
                }
            };
        }

        private List<Column> present(MessageType file) {
            return wanted.stream()
                    .filter(column -> file.containsField(column.title()))
                    .toList();
        }
    }

    private static final class Rows extends GroupConverter {
        private final List<Column> columns;
        private final Row row = new Row();

        Rows(List<Column> columns) {
            this.columns = columns;
        }

        @Override
        public Converter getConverter(int index) {
            Column column = columns.get(index);
            return new PrimitiveConverter() {
                private String[] labels = {};

                @Override
                public boolean hasDictionarySupport() {
                    return column.type() == Column.Type.LABEL;
                }

                @Override
                public void setDictionary(Dictionary dictionary) {
                    labels = IntStream.rangeClosed(0, dictionary.getMaxId())
                            .mapToObj(id -> dictionary.decodeToBinary(id).toStringUsingUTF8())
                            .toArray(String[]::new);
                }

                @Override
                public void addValueFromDictionary(int id) {
                    row.set(column, labels[id]);
                }

                @Override
                public void addBinary(Binary value) {
                    row.set(column, value.toStringUsingUTF8());
                }

                @Override
                public void addInt(int value) {
                    row.set(column, value);
                }

                @Override
                public void addLong(long value) {
                    row.set(column, value);
                }
            };
        }

        @Override
        public void start() {
            row.clearCase().set(Column.SOURCE, null).set(Column.ROW, null);
        }

        @Override
        public void end() {}
    }
}
