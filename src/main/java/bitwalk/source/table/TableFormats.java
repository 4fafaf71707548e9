package bitwalk.source.table;

import bitwalk.source.find.names.TableName;
import bitwalk.source.table.parquet.ParquetFormat;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableFormat;
import bitwalk.source.table.text.TextFormat;

/** Gives each file of a table its format. */
final class TableFormats {
    private TableFormats() {}

    static TableFormat of(TableFile file) {
        return file.kind() == TableName.Kind.PARQUET ? new ParquetFormat() : TextFormat.of(file);
    }
}
