package bitwalk.source.table.rows;

import bitwalk.source.ContestFile;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a test's answers into the value of its cell. It has a column for each table file. */
public record CellValues(List<CellValues.AnswerType> columns) implements Serializable {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,15}");

    /** The whole numbers that a column holds exactly. */
    public record Numbers(long smallest, long largest) implements Serializable {
        public static final Numbers ANY = new Numbers(Long.MIN_VALUE, Long.MAX_VALUE);

        boolean holds(long number) {
            return smallest <= number && number <= largest;
        }
    }

    /** {@code ending} follows the last answer in a column of text, which has no {@code numbers}. */
    public record AnswerType(String ending, @Nullable Numbers numbers) implements Serializable {}

    /** {@code printed} is what a contest solution prints. Null if the column can't hold that. */
    public @Nullable String of(ContestFile.Cell cell, String printed) {
        String answers = printed.stripTrailing();
        AnswerType type = columns.get(cell.table());
        if (type.numbers != null) {
            return NUMBER.matcher(answers).matches() && type.numbers.holds(Long.parseLong(answers)) ? answers : null;
        }
        return answers.isEmpty()
                ? ""
                : (type.ending.equals("\r\n") ? answers.replace("\n", type.ending) : answers) + type.ending;
    }
}
