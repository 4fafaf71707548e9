package bitwalk.source.table.parquet;

import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/**
 * The way from a Parquet schema's root to the value that a user's names lead to.
 *
 * @param steps the user's names, and the levels that Parquet puts inside a list
 * @param parentDepth how many of the steps lead to the struct that holds the last name
 */
record LeafPath(MessageType schema, List<String> steps, int parentDepth) {
    /** Null if the schema has no such field. */
    static @Nullable LeafPath find(MessageType schema, List<String> names) {
        List<String> steps = new ArrayList<>();
        int parentDepth = 0;
        Type field = schema;
        for (String name : names) {
            if (field.isPrimitive() || !field.asGroupType().containsField(name)) {
                return null;
            }
            parentDepth = steps.size();
            field = enter(field.asGroupType().getType(name), steps);
        }
        return new LeafPath(schema, steps, parentDepth);
    }

    /** Adds the steps from a field down to its value. Old writers leave out a list's middle level. */
    private static Type enter(Type field, List<String> steps) {
        steps.add(field.getName());
        if (!LogicalTypeAnnotation.listType().equals(field.getLogicalTypeAnnotation())) {
            return field;
        }
        Type repeated = field.asGroupType().getType(0);
        if (repeated.isPrimitive()
                || repeated.asGroupType().getFieldCount() != 1
                || List.of("array", field.getName() + "_tuple").contains(repeated.getName())) {
            return enter(repeated, steps);
        }
        steps.add(repeated.getName());
        return enter(repeated.asGroupType().getType(0), steps);
    }

    Type end() {
        return schema.getType(first(steps.size()));
    }

    ColumnDescriptor column() {
        return schema.getColumnDescription(first(steps.size()));
    }

    /** Whether the last name is itself a list, and not a field in a list of structs. */
    boolean endsInList() {
        return schema.getMaxRepetitionLevel(first(steps.size())) > parentRepetition();
    }

    /** The repetition level of the next item of the list that the parent is in; 0 if it is in none. */
    int parentRepetition() {
        return schema.getMaxRepetitionLevel(first(parentDepth));
    }

    /** The definition level from which on the parent is not null. */
    int parentLevel() {
        return schema.getMaxDefinitionLevel(first(parentDepth));
    }

    /** If it {@link #endsInList}, the definition level from which on the list has an element. */
    int elementLevel() {
        return column().getMaxDefinitionLevel() - (end().isRepetition(Repetition.OPTIONAL) ? 1 : 0);
    }

    /** The schema of a file that has this column alone. */
    MessageType alone() {
        Type field = end();
        for (int depth = steps.size() - 1; depth > 0; depth--) {
            field = schema.getType(first(depth)).asGroupType().withNewFields(field);
        }
        return new MessageType(schema.getName(), field);
    }

    /** The schema with this field in the struct that the path ends in: in place of the one of its name, or else last. */
    MessageType with(Type field) {
        Type changed = field;
        for (int depth = steps.size(); depth >= 0; depth--) {
            GroupType group = schema.getType(first(depth)).asGroupType();
            List<Type> fields = new ArrayList<>(group.getFields());
            if (group.containsField(changed.getName())) {
                fields.set(group.getFieldIndex(changed.getName()), changed);
            } else {
                fields.add(changed);
            }
            changed = group.withNewFields(fields);
        }
        return new MessageType(schema.getName(), changed.asGroupType().getFields());
    }

    /** The path of the group that holds its end. */
    LeafPath up() {
        return new LeafPath(schema, steps.subList(0, steps.size() - 1), parentDepth);
    }

    private String[] first(int count) {
        return steps.subList(0, count).toArray(String[]::new);
    }
}
