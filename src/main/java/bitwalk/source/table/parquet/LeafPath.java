package bitwalk.source.table.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.schema.MessageType;

/**
 * The way from a Parquet schema's root to the field that a user's names lead to.
 *
 * @param nodes from the root on
 * @param parentDepth where in {@code nodes} the struct is that holds the last name
 */
record LeafPath(List<SchemaNode> nodes, int parentDepth) {
    static LeafPath find(SchemaNode root, List<String> names) throws IOException {
        List<SchemaNode> nodes = new ArrayList<>(List.of(root));
        int parentDepth = 0;
        for (String name : names) {
            parentDepth = nodes.size() - 1;
            SchemaNode field = nodes.get(parentDepth).child(name);
            if (field == null) {
                throw new IOException("it has no column " + String.join(".", names));
            }
            nodes.addAll(field.downToValue());
        }
        return new LeafPath(nodes, parentDepth);
    }

    SchemaNode end() {
        return nodes.get(nodes.size() - 1);
    }

    /** The leaf's place among the chunks of a row group. */
    int column() {
        int column = 0;
        for (int depth = 1; depth < nodes.size(); depth++) {
            List<SchemaNode> siblings = nodes.get(depth - 1).children();
            for (SchemaNode earlier : siblings.subList(0, siblings.indexOf(nodes.get(depth)))) {
                column += earlier.leaves();
            }
        }
        return column;
    }

    /** Whether the last name is itself a list, and not a field in a list of structs. */
    boolean endsInList() {
        return nodes.stream().skip(parentDepth + 1L).anyMatch(node -> node.is(FieldRepetitionType.REPEATED));
    }

    /** The repetition level of the next item of the list that the parent is in; 0 if it is in none. */
    int parentRepetition() {
        return (int) nodes.subList(1, parentDepth + 1).stream()
                .filter(node -> node.is(FieldRepetitionType.REPEATED))
                .count();
    }

    /** The definition level from which on the parent is not null. */
    int parentLevel() {
        return level(parentDepth);
    }

    /** The definition level of a value that is not null. */
    int valueLevel() {
        return level(nodes.size() - 1);
    }

    /** If it {@link #endsInList}, the definition level from which on the list has an element. */
    int elementLevel() {
        return valueLevel() - (end().is(FieldRepetitionType.OPTIONAL) ? 1 : 0);
    }

    private int level(int depth) {
        return (int) nodes.subList(1, depth + 1).stream()
                .filter(node -> !node.is(FieldRepetitionType.REQUIRED))
                .count();
    }

    /** The schema of a file that has this column alone. */
    MessageType alone() throws IOException {
        List<SchemaElement> elements = new ArrayList<>();
        for (SchemaNode node : nodes) {
            SchemaElement element = node.element().deepCopy();
            elements.add(node.isLeaf() ? element : element.setNum_children(1));
        }
        return new ParquetMetadataConverter()
                .fromParquetMetadata(new FileMetaData(1, elements, 0, List.of()))
                .getFileMetaData()
                .getSchema();
    }
}
