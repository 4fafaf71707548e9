package bitwalk.source.table.parquet;

import bitwalk.source.table.rows.ColumnPaths;
import bitwalk.source.table.rows.NewColumn;
import java.io.IOException;
import java.util.List;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;

/**
 * Where new answers go in a Parquet file, and which of its columns they start from.
 *
 * @param path in the schema that has the column
 * @param basis the old answers, or the inputs if there are none
 */
record AnswerColumn(LeafPath path, LeafPath basis, Origin origin, NewColumn.Answers answers) {
    enum Origin {
        /** The old file has the column, with the same type. */
        KEPT,
        /** It held only nulls, and becomes text. */
        RETYPED,
        /** It was a plain column of nulls, and becomes a list. */
        REPLACED,
        ADDED
    }

    /** Its path has a new schema, if this one has no column that can hold the answers. */
    static AnswerColumn placeIn(MessageType schema, StoredFooter old, ColumnPaths paths, NewColumn.Answers answers)
            throws IOException {
        List<String> output = paths.output();
        String name = output.get(output.size() - 1);
        LeafPath inputs = require(schema, paths.input());
        // A list of numbers is one board.
        boolean listed = inputs.endsInList()
                && inputs.column().getPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.BINARY;
        LeafPath stored = LeafPath.find(schema, output);
        if (stored == null || (listed && !stored.endsInList() && old.hasNullType(stored.end()))) {
            Type field = listed
                    ? Types.optionalList()
                            .element(string("element", Repetition.OPTIONAL))
                            .named(name)
                    : string(name, Repetition.OPTIONAL);
            MessageType wider = require(schema, ColumnPaths.parentOf(output)).with(field);
            return new AnswerColumn(
                    require(wider, output), inputs, stored == null ? Origin.ADDED : Origin.REPLACED, answers);
        }
        Type leaf = stored.end();
        if (!leaf.isPrimitive()) {
            throw new IOException("its column " + String.join(".", output) + " holds neither text nor numbers");
        }
        if (!old.hasNullType(leaf)) {
            return new AnswerColumn(stored, stored, Origin.KEPT, answers);
        }
        Type text = string(leaf.getName(), leaf.getRepetition());
        MessageType retyped = stored.up()
                .with(leaf.getId() == null ? text : text.withId(leaf.getId().intValue()));
        return new AnswerColumn(require(retyped, output), stored, Origin.RETYPED, answers);
    }

    boolean hasOldAnswers() {
        return origin == Origin.KEPT || origin == Origin.RETYPED;
    }

    /** A new column that is in no list and under no null has the same levels whatever the inputs are. */
    boolean needsBasis() {
        return hasOldAnswers() || path.endsInList() || path.parentLevel() > 0;
    }

    private static LeafPath require(MessageType schema, List<String> names) throws IOException {
        LeafPath path = LeafPath.find(schema, names);
        if (path == null) {
            throw new IOException("it has no column " + String.join(".", names));
        }
        return path;
    }

    private static Type string(String name, Repetition repetition) {
        return Types.primitive(PrimitiveTypeName.BINARY, repetition)
                .as(LogicalTypeAnnotation.stringType())
                .named(name);
    }
}
