package bitwalk.source.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import bitwalk.source.find.InputFile;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.find.names.TableName;
import bitwalk.source.table.rows.Header;
import bitwalk.source.table.rows.TableFile;
import bitwalk.storage.RefusedException;
import bitwalk.text.Printable;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Refuses a table that lacks a column which the user means, and lists those that could be meant. */
final class MissingColumns {
    private static final int MOST_LISTED = 20;

    private MissingColumns() {}

    /**
     * The files beside a table that are no part of it, since they lack its input column. One that has the table's format and its
     * answer column is no such file, and neither is one that the user named, or that may be a damaged part.
     */
    static Set<Integer> sideFiles(List<InputFile> files, List<Header> headers) {
        List<TableName.Kind> kinds = files.stream()
                .map(file -> requireNonNull(TableName.of(file.name())).kind())
                .toList();
        Set<TableName.Kind> data = IntStream.range(0, files.size())
                .filter(i -> headers.get(i).has(Header.Role.INPUT))
                .mapToObj(kinds::get)
                .collect(toSet());
        Set<Integer> side = new HashSet<>();
        for (int i = 0; i < files.size() && !data.isEmpty(); i++) {
            Header header = headers.get(i);
            boolean alike = data.contains(kinds.get(i));
            boolean apart = header.columns() == null
                    ? !alike && kinds.get(i) == TableName.Kind.JSON && header.trouble() == null
                    : !(alike && header.has(Header.Role.OUTPUT));
            if (apart && files.get(i).optional() && !header.has(Header.Role.INPUT)) {
                side.add(i);
            }
        }
        return side;
    }

    /** Every file needs the inputs. Another column that the user names must be in one file at least. */
    static void refuse(List<TableFile> files, List<Header> headers, TableChoice choice, Set<Header.Role> optional)
            throws RefusedException {
        List<TableFile> shown = files.stream()
                .filter(file -> headers.get(file.index()).columns() != null)
                .toList();
        for (TableFile file : shown) {
            Header header = headers.get(file.index());
            if (!header.has(Header.Role.INPUT)) {
                throw refusal(file, header, "input", requireNonNullElse(choice.inputColumn(), "input"));
            }
        }
        for (Header.Role role : List.of(Header.Role.OUTPUT, Header.Role.ID)) {
            String named = role == Header.Role.ID ? choice.idColumn() : choice.outputColumn();
            if (named != null
                    && !optional.contains(role)
                    && !shown.isEmpty()
                    && headers.stream().noneMatch(header -> header.has(role))) {
                TableFile first = shown.get(0);
                throw refusal(first, headers.get(first.index()), role.name().toLowerCase(Locale.ROOT), named);
            }
        }
    }

    private static RefusedException refusal(TableFile file, Header header, String role, String wanted) {
        List<String> columns = requireNonNull(header.columns());
        String listed = columns.stream()
                .sorted(Comparator.comparing(
                        name -> !name.toLowerCase(Locale.ROOT).contains(role)))
                .limit(MOST_LISTED)
                .map(name -> Printable.of(StringUtils.abbreviate(name, 80)))
                .collect(joining(", "));
        return new RefusedException(
                file.rowsOf() + " has no " + (role.equals("input") ? "string " : "") + "column '" + wanted + "'"
                        + (columns.isEmpty() ? "" : "; --" + role + "-column can name one of " + listed)
                        + (columns.size() > MOST_LISTED ? " and " + (columns.size() - MOST_LISTED) + " more" : "")
                        + (file.kind() == TableName.Kind.CSV ? ". A CSV file needs a header" : ""));
    }
}
