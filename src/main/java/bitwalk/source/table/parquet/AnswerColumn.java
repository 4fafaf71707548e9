package bitwalk.source.table.parquet;

import java.io.IOException;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.ListType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.Type;
import org.apache.parquet.schema.MessageType;

/**
 * Where the answers go in a Parquet file, and which of its chunks they start from.
 *
 * @param path in the new schema
 * @param basis the old answers, or the inputs if there are none
 * @param added whether a row group gains a chunk
 * @param retyped whether the schema is another than it was
 */
record AnswerColumn(LeafPath path, Basis basis, boolean added, boolean retyped) {
    /** A column of the old file, with its place among a row group's chunks. */
    record Basis(int column, MessageType schema, boolean holdsAnswers) {
        static Basis of(LeafPath path, boolean holdsAnswers) throws IOException {
            return new Basis(path.column(), path.alone(), holdsAnswers);
        }
    }

    /** Edits the schema, if it has no column that can hold answers. */
    static AnswerColumn placeIn(SchemaNode root, List<String> input, List<String> output) throws IOException {
        LeafPath inputs = LeafPath.find(root, input);
        // A list of numbers is one board.
        boolean listed = inputs.endsInList() && inputs.end().element().getType() == Type.BYTE_ARRAY;
        String name = output.get(output.size() - 1);
        SchemaNode parent =
                LeafPath.find(root, output.subList(0, output.size() - 1)).end();
        SchemaNode old = parent.child(name);
        if (old == null || (old.hasNullType() && listed)) {
            Basis basis = Basis.of(inputs, false);
            SchemaNode field = listed ? listOfStrings(name) : string(name);
            if (old == null) {
                parent.children().add(field);
            } else {
                parent.children().set(parent.children().indexOf(old), field);
            }
            return new AnswerColumn(LeafPath.find(root, output), basis, old == null, true);
        }
        LeafPath path = LeafPath.find(root, output);
        if (!path.end().isLeaf()) {
            throw new IOException("its column " + String.join(".", output) + " holds neither text nor numbers");
        }
        Basis basis = Basis.of(path, true);
        boolean retyped = path.end().hasNullType();
        if (retyped) {
            makeString(path.end().element());
        }
        return new AnswerColumn(path, basis, false, retyped);
    }

    private static SchemaNode listOfStrings(String name) {
        return SchemaNode.of(
                optional(name).setConverted_type(ConvertedType.LIST).setLogicalType(LogicalType.LIST(new ListType())),
                SchemaNode.of(
                        new SchemaElement("list").setRepetition_type(FieldRepetitionType.REPEATED), string("element")));
    }

    private static SchemaNode string(String name) {
        return SchemaNode.of(makeString(optional(name)));
    }

    private static SchemaElement optional(String name) {
        return new SchemaElement(name).setRepetition_type(FieldRepetitionType.OPTIONAL);
    }

    private static SchemaElement makeString(SchemaElement element) {
        return element.setType(Type.BYTE_ARRAY)
                .setConverted_type(ConvertedType.UTF8)
                .setLogicalType(LogicalType.STRING(new StringType()));
    }
}
