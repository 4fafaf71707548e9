package bitwalk.source.table.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.Text;
import bitwalk.source.ContestFile;
import bitwalk.source.RefusedSplit;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.StoredAnswers;
import bitwalk.storage.Spool;
import bitwalk.text.Fault;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One contest file of a table, as the scratch folder keeps it. Its values are UTF-8.
 *
 * @param row its row's place in its file, from 1
 * @param place its place in that row's list, from 0; {@link #ALONE} if the row has no list
 * @param malformed why its record can't be read. If it has an input too, that holds only unless its output is moves
 */
@SuppressWarnings("ArrayRecordComponent") // Tests are never compared, and bytes spare each a decoding.
public record TableTest(
        long row,
        int place,
        byte @Nullable [] id,
        byte @Nullable [] input,
        byte @Nullable [] output,
        @Nullable String malformed) {
    private static final int ALONE = -1;

    /** A row's tests. A place with neither an input nor an output holds none. */
    public static List<TableTest> ofRow(long row, Values ids, Values inputs, Values outputs) {
        if (outputs.listed() && !inputs.listed() && inputs.get(0) != null) {
            String moves = outputs.items().stream()
                    .map(item -> String.valueOf(textOf(item)))
                    .collect(Collectors.joining(", ", "[", "]"));
            String why = "the row has a list of outputs, but one input; --check-path reads a list of moves";
            return List.of(new TableTest(row, ALONE, ids.get(0), inputs.get(0), moves.getBytes(UTF_8), why));
        }
        if (inputs.listed() != outputs.listed()
                && !inputs.items().isEmpty()
                && (outputs.listed() || !outputs.items().isEmpty())) {
            return unpaired(
                    row,
                    ids,
                    "the row has a list of " + (inputs.listed() ? "inputs, but one output" : "outputs, but one input"));
        }
        if (!inputs.items().isEmpty() && outputs.items().size() > inputs.items().size()) {
            return unpaired(row, ids, "the row has more outputs than inputs");
        }
        boolean listed = inputs.listed() || outputs.listed();
        List<TableTest> tests = new ArrayList<>(1);
        for (int place = 0;
                place < Math.max(inputs.items().size(), outputs.items().size());
                place++) {
            if (inputs.get(place) != null || outputs.get(place) != null) {
                byte[] id = ids.listed() ? ids.get(place) : listed ? numbered(ids.get(0), place) : ids.get(0);
                tests.add(new TableTest(row, listed ? place : ALONE, id, inputs.get(place), outputs.get(place), null));
            }
        }
        return tests;
    }

    public static List<TableTest> malformed(long row, Values ids, String why) {
        return List.of(new TableTest(row, ALONE, ids.get(0), null, null, why));
    }

    /** Its outputs belong to no one input, and stand as one that is no answer. */
    private static List<TableTest> unpaired(long row, Values ids, String why) {
        return List.of(new TableTest(row, ALONE, ids.get(0), null, "[...]".getBytes(UTF_8), why));
    }

    private static byte @Nullable [] numbered(byte @Nullable [] id, int place) {
        return id == null ? null : (new String(id, UTF_8) + "[" + (place + 1) + "]").getBytes(UTF_8);
    }

    public static TableTest read(DataInputStream in) throws IOException {
        return new TableTest(
                in.readLong(),
                in.readInt(),
                Spool.readValue(in),
                Spool.readValue(in),
                Spool.readValue(in),
                textOf(Spool.readValue(in)));
    }

    public void write(DataOutputStream out) throws IOException {
        out.writeLong(row);
        out.writeInt(place);
        Spool.writeValue(out, id);
        Spool.writeValue(out, input);
        Spool.writeValue(out, output);
        Spool.writeValue(out, malformed == null ? null : malformed.getBytes(UTF_8));
    }

    /** A blank output is no answer. */
    boolean hasAnswer() {
        return malformed == null && output != null && !new String(output, UTF_8).isBlank();
    }

    private ContestFile.Name name(TableFile table) {
        String where =
                table.rowsOf() + "#" + (table.rowsBefore() + row) + (place == ALONE ? "" : "[" + (place + 1) + "]");
        return new ContestFile.Name(id == null || id.length == 0 ? where : new String(id, UTF_8), where);
    }

    /** Returns whether the visitor wants to go on. */
    boolean visit(TableFile table, boolean opensRow, SplitReader reader, Split.Visitor visitor) throws IOException {
        ContestFile file = open(table, opensRow, reader);
        boolean goesOn = visitor.visit(file);
        if (input != null && malformed == null) {
            reader.keepWarnings(file.name().shown());
        }
        return goesOn;
    }

    private ContestFile open(TableFile table, boolean opensRow, SplitReader reader) {
        ContestFile.Name name = name(table);
        ContestFile.Cell cell = new ContestFile.Cell(table.index(), row, Math.max(0, place), opensRow);
        StoredAnswers stored = new StoredAnswers.Missing("the row has no output");
        if (output != null) {
            reader.answers().open(output);
            stored = new StoredAnswers.Found(reader.answers(), "output");
        }
        if (input == null || (malformed != null && !reader.storedMoves())) {
            Fault fault = Fault.invalid(1, requireNonNullElse(malformed, "the row has an output but no input"));
            return new ContestFile.InMemory(name, cell, null, new RefusedSplit(name, fault).open(), stored, true);
        }
        byte[] text = Values.asBoard(input);
        reader.cases().open(Text.of(text));
        return new ContestFile.InMemory(name, cell, text, reader.cases()::next, stored, true);
    }

    private static @Nullable String textOf(byte @Nullable [] value) {
        return value == null ? null : new String(value, UTF_8);
    }
}
