package bitwalk.source.table.parquet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.jspecify.annotations.Nullable;

/** A Parquet footer's flat schema as a tree that can be edited. Its elements are the footer's own, so they lose nothing. */
record SchemaNode(SchemaElement element, List<SchemaNode> children) {
    static SchemaNode read(Iterator<SchemaElement> elements) {
        SchemaNode node = of(elements.next());
        for (int i = 0; i < node.element.getNum_children(); i++) {
            node.children.add(read(elements));
        }
        return node;
    }

    static SchemaNode of(SchemaElement element, SchemaNode... children) {
        return new SchemaNode(element, new ArrayList<>(List.of(children)));
    }

    /** This node and all below it, in the footer's order. */
    List<SchemaElement> flat() {
        List<SchemaElement> elements = new ArrayList<>();
        elements.add(isLeaf() ? element : element.setNum_children(children.size()));
        children.forEach(child -> elements.addAll(child.flat()));
        return elements;
    }

    int leaves() {
        return isLeaf() ? 1 : children.stream().mapToInt(SchemaNode::leaves).sum();
    }

    boolean isLeaf() {
        return children.isEmpty();
    }

    boolean is(FieldRepetitionType repetition) {
        return element.getRepetition_type() == repetition;
    }

    boolean hasNullType() {
        return element.isSetLogicalType() && element.getLogicalType().isSetUNKNOWN();
    }

    @Nullable
    SchemaNode child(String name) {
        return children.stream()
                .filter(child -> child.element.getName().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** The nodes from this field down to its value: itself, and the levels that Parquet puts inside a list. */
    List<SchemaNode> downToValue() {
        if (element.getConverted_type() != ConvertedType.LIST
                && !(element.isSetLogicalType() && element.getLogicalType().isSetLIST())) {
            return List.of(this);
        }
        SchemaNode repeated = children.get(0);
        String name = repeated.element.getName();
        boolean twoLevels =
                repeated.children.size() != 1 || name.equals("array") || name.equals(element.getName() + "_tuple");
        return Stream.concat(
                        twoLevels ? Stream.of(this) : Stream.of(this, repeated),
                        (twoLevels ? repeated : repeated.children.get(0)).downToValue().stream())
                .toList();
    }
}
