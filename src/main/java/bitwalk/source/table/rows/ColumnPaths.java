package bitwalk.source.table.rows;

import static java.util.Objects.requireNonNullElse;

import bitwalk.input.UnreadableException;
import bitwalk.source.find.listing.TableChoice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** The three columns that we read, each as the names that lead to it through structs and lists.
 *
 * @param cells the columns of a board's cells, if it has one for each. Until they are spelled, only the first and the last
 */
public record ColumnPaths(List<String> input, List<String> output, List<String> id, List<String> cells) {
    /** A name with dots is a path, unless {@code isColumn} says that a column has just that name. */
    public static ColumnPaths of(TableChoice choice, Predicate<String> isColumn) {
        Function<String, List<String>> path =
                name -> !name.contains(".") || isColumn.test(name) ? List.of(name) : List.of(name.split("\\.", -1));
        List<String> input = path.apply(requireNonNullElse(choice.inputColumn(), "input"));

        return new ColumnPaths(
                input,
                choice.outputColumn() == null ? below(parentOf(input), "output") : path.apply(choice.outputColumn()),
                path.apply(requireNonNullElse(choice.idColumn(), "source")),
                choice.lastCellColumn() == null ? List.of() : List.of(input.get(0), choice.lastCellColumn()));
    }

    /** The paths as a file or record spells them. {@code namesAt} gives the names in the struct at a path. */
    public static ColumnPaths in(TableChoice choice, Function<List<String>, Collection<String>> namesAt)
            throws UnreadableException {
        return of(choice, name -> namesAt.apply(List.of()).stream().anyMatch(name::equalsIgnoreCase))
                .spelledBy(namesAt);
    }

    public ColumnPaths spelledBy(Function<List<String>, Collection<String>> namesAt) throws UnreadableException {
        return new ColumnPaths(
                spelled(input, namesAt),
                spelled(output, namesAt),
                spelled(id, namesAt),
                cells.isEmpty() ? cells : cellsAmong(namesAt));
    }

    /** Names that count up, as {@code t0} to {@code t15} do, are taken by their numbers. Others are taken as they stand in a
     * list. A JSON record's names are a set: it has no order, so they go by the alphabet, and it may leave out the empty cell.
     */
    private List<String> cellsAmong(Function<List<String>, Collection<String>> namesAt) throws UnreadableException {
        Collection<String> given = namesAt.apply(List.of());
        List<String> names = List.copyOf(given);
        String first = spelled(cells.subList(0, 1), namesAt).get(0);
        String last = spelled(cells.subList(1, 2), namesAt).get(0);
        String stem = StringUtils.stripEnd(first, "0123456789");
        int from = NumberUtils.toInt(first.substring(stem.length()), -1);
        int to = last.startsWith(stem) && from >= 0 ? NumberUtils.toInt(last.substring(stem.length()), -1) : -1;
        List<String> counted = IntStream.rangeClosed(from, Math.min(to, from + names.size() + 1))
                .mapToObj(number ->
                        stem + StringUtils.leftPad(Integer.toString(number), first.length() - stem.length(), '0'))
                .toList();
        List<String> found = new ArrayList<>();
        for (String name : counted) {
            found.add(spelled(List.of(name), namesAt).get(0));
        }
        if (to > from
                && found.stream().filter(name -> !names.contains(name)).count() <= (given instanceof Set ? 1 : 0)) {
            return found;
        }
        if (given instanceof Set) {
            return names.stream()
                    .filter(name -> name.length() == first.length()
                            && first.compareToIgnoreCase(name) <= 0
                            && name.compareToIgnoreCase(last) <= 0)
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .toList();
        }
        if (!names.contains(first)) {
            return List.of();
        }
        if (names.indexOf(last) <= names.indexOf(first)) {
            throw new UnreadableException("it has no column '" + last + "' after '" + first + "'");
        }
        return names.subList(names.indexOf(first), names.indexOf(last) + 1);
    }

    /** Letter case counts only where two names differ in nothing else. A name that is absent stays as it is. */
    private static List<String> spelled(List<String> path, Function<List<String>, Collection<String>> namesAt)
            throws UnreadableException {
        List<String> spelled = new ArrayList<>(path.size());
        for (String wanted : path) {
            Collection<String> names = namesAt.apply(spelled);
            boolean exact = names.contains(wanted);
            String found = null;
            for (String name : names) {
                if (exact ? name.equals(wanted) : name.equalsIgnoreCase(wanted)) {
                    if (found != null) {
                        throw new UnreadableException("two of its columns are called '" + wanted + "'"
                                + (exact
                                        ? ""
                                        : ", as '" + found + "' and '" + name + "'; an option can name one of them"));
                    }
                    found = name;
                }
            }
            spelled.add(requireNonNullElse(found, wanted));
        }
        return spelled;
    }

    public static List<String> parentOf(List<String> path) {
        return path.subList(0, path.size() - 1);
    }

    public static List<String> below(List<String> path, String name) {
        List<String> longer = new ArrayList<>(path);
        longer.add(name);
        return longer;
    }

    /** Null if answers can be written to the output column, and else why not. */
    @Nullable
    public String whyUnwritable(boolean inputIsListed) {
        if (output.equals(input) || output.equals(id) || cells.contains(output.get(0))) {
            return "the answers need a column of their own, not '" + String.join(".", output) + "'";
        }
        return parentOf(output).equals(parentOf(input)) || (!inputIsListed && output.size() == 1)
                ? null
                : "the answers must lie beside the inputs, and '" + String.join(".", output) + "' doesn't";
    }
}
