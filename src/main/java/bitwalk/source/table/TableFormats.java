package bitwalk.source.table;

import bitwalk.source.find.TableName;

/** Gives each file of a table its format. */
final class TableFormats {
    private TableFormats() {}

    static TableFormat of(TableFile file) {
        return file.kind() == TableName.Kind.PARQUET ? new ParquetFormat() : TextFormat.of(file);
    }
}
