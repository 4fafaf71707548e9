package bitwalk.report;

import bitwalk.run.rows.Row;
import bitwalk.run.summary.Cause;
import bitwalk.run.summary.Causes;
import bitwalk.run.summary.Words;
import bitwalk.solve.Verdict;
import bitwalk.text.Printable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The findings by cause, as the template shows them. Most of a long list is folded, to leave room for the charts.
 *
 * @param foldedTitle what stands for the folded groups; null if there is none
 * @param unlisted a sentence on the findings that are in no group; null if all are in one
 */
record CauseList(
        List<Group> listed,
        List<Group> folded,
        @Nullable String foldedTitle,
        @Nullable String unlisted) {
    private static final int MOST_OPEN_EXAMPLES = 12;
    private static final int MOST_LISTED = 10;

    /** A group that is not open shows its examples on a click. */
    record Group(String count, String kind, String title, boolean open, List<Example> examples) {}

    /** The detail is empty if the group's title says it all. */
    record Example(String place, String detail) {}

    static CauseList of(Causes causes) {
        List<Causes.Group> all = causes.groups();
        List<Group> groups = new ArrayList<>();
        int examples = 0;
        for (Causes.Group group : all) {
            examples += group.examples().size();
            groups.add(group(group, examples <= MOST_OPEN_EXAMPLES));
        }
        int listed = Math.min(MOST_LISTED, all.size());
        long foldedFindings =
                all.stream().skip(listed).mapToLong(Causes.Group::count).sum();
        return new CauseList(
                groups.subList(0, listed),
                groups.subList(listed, all.size()),
                foldedFindings == 0
                        ? null
                        : Words.count(all.size() - listed, "more cause") + ", with "
                                + Words.count(foldedFindings, "finding"),
                causes.ungrouped() == 0
                        ? null
                        : "There are more causes than these " + all.size() + ". The run's rows have "
                                + Words.count(causes.ungrouped(), "more finding") + ".");
    }

    private static Group group(Causes.Group group, boolean open) {
        String title = title(group.cause());
        return new Group(
                Words.number(group.count()),
                group.cause().kind(),
                title,
                open,
                group.examples().stream().map(row -> example(row, title)).toList());
    }

    private static Example example(Row row, String title) {
        String detail = Words.cause(row);
        return new Example(Words.place(row), detail.equals(title) ? "" : detail);
    }

    private static String title(Cause cause) {
        return cause instanceof Cause.Judged judged
                ? (judged.solution() == null ? "" : Printable.of(judged.solution()) + ": ") + meaning(judged.verdict())
                : Printable.of(cause.pattern());
    }

    private static String meaning(Verdict verdict) {
        return switch (verdict) {
            case WA -> "the answer is wrong";
            case TLE -> "the program ran past the time limit";
            case MLE -> "the program took too much memory";
            case RE -> "the program ended with an error";
            case OLE -> "the program printed more than the limit";
            case CE -> "the solution doesn't build";
            case MISSING -> "no answer is stored for the case";
            case EXTRA -> "an answer is stored for no case";
            case AC -> throw new IllegalArgumentException("AC is no finding");
        };
    }
}
