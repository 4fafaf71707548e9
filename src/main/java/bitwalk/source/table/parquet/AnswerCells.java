package bitwalk.source.table.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/** Works out one row of the answer column. At most one list lies on its path, so a row is a flat list of cells. */
final class AnswerCells {
    private final PrimitiveType type;
    private final boolean hasOldAnswers;
    private final boolean ownList;
    private final int parentLevel;
    private final int lastRepetition;
    private final int elementLevel;
    private final int valueLevel;
    private final List<Cell> cells = new ArrayList<>();

    AnswerCells(AnswerColumn column) throws IOException {
        LeafPath path = column.path();
        type = path.alone().getColumns().get(0).getPrimitiveType();
        hasOldAnswers = column.basis().holdsAnswers();
        ownList = path.endsInList();
        parentLevel = path.parentLevel();
        lastRepetition = path.parentRepetition() + (ownList ? 1 : 0);
        elementLevel = path.elementLevel();
        valueLevel = path.valueLevel();
    }

    /** A new column that is in no list and under no null has the same levels whatever the inputs are. */
    boolean needsBasis() {
        return hasOldAnswers || ownList || parentLevel > 0;
    }

    /** Reads a row of the basis, which is null unless it {@link #needsBasis}. The list is good until the next call. */
    List<Cell> next(@Nullable ColumnReader basis, SortedMap<Integer, String> answers) throws IOException {
        cells.clear();
        if (basis == null) {
            cells.add(new Cell(0, null));
        } else {
            do {
                // The further tiles of a board repeat more deeply.
                if (basis.getCurrentRepetitionLevel() <= lastRepetition) {
                    cells.add(
                            hasOldAnswers
                                    ? Cell.read(basis)
                                    : new Cell(Math.min(basis.getCurrentDefinitionLevel(), parentLevel), null));
                }
                basis.consume();
            } while (basis.getCurrentRepetitionLevel() > 0);
        }
        if (ownList && !answers.isEmpty() && cells.get(0).level() >= parentLevel) {
            growList(answers);
        } else if (ownList && !hasOldAnswers) {
            cells.subList(1, cells.size()).clear();
        }
        for (Map.Entry<Integer, String> answer : answers.entrySet()) {
            int place = answer.getKey();
            // The other columns say that no test is there, and a value here would contradict them.
            if (place >= cells.size() || cells.get(place).level() < parentLevel) {
                throw new IOException("it has no place for the answer of test " + (place + 1));
            }
            cells.set(place, Cell.of(valueLevel, answer.getValue(), type));
        }
        return cells;
    }

    /** A new list is as long as the list of inputs. */
    private void growList(SortedMap<Integer, String> answers) throws IOException {
        int length = Math.max(cells.size(), answers.lastKey() + 1);
        if (cells.get(0).level() < elementLevel) {
            cells.clear();
        }
        while (cells.size() < length) {
            boolean needsValue = elementLevel == valueLevel && !answers.containsKey(cells.size());
            cells.add(needsValue ? Cell.of(valueLevel, "", type) : new Cell(elementLevel, null));
        }
    }
}
