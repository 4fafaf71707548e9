package bitwalk.run.summary;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.manifest.SavedFailure;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.text.Fault;
import bitwalk.text.Printable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Numbers and rows as people read them, the same in every locale. */
public final class Words {
    private Words() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** As in "1 case" and "2,000 cases". */
    public static String count(long count, String noun) {
        return number(count) + " " + inflected(count, noun);
    }

    /** As in "7 solved"; empty for none. */
    public static String some(long count, Object what) {
        return count == 0 ? "" : number(count) + " " + what;
    }

    /** As in "median 2 ms, p99 5 ms, slowest 1 s". */
    public static String spread(Durations nanos) {
        return "median " + duration((double) nanos.percentile(0.5)) + ", p99 "
                + duration((double) nanos.percentile(0.99)) + ", slowest " + duration((double) nanos.max());
    }

    /** As in "3 files", "5 rows" and "2 files and 7 tests of 5 rows". */
    public static String files(FileCount count) {
        String files = count(count.all() - count.tests(), "file");
        String rows = (count.tests() == count.rows() ? "" : count(count.tests(), "test") + " of ")
                + count(count.rows(), "row");
        return count.tests() == 0 ? files : count.tests() == count.all() ? rows : files + " and " + rows;
    }

    /** As in "2 moves" and "4 to 7 moves". */
    public static String lengths(long least, long width) {
        return width == 1 ? count(least, "move") : least + " to " + (least + width - 1) + " moves";
    }

    /** As in "3 train, 1 test", without those that have none. */
    public static String counts(Map<String, Long> counts) {
        return counts.entrySet().stream()
                .filter(each -> each.getValue() > 0)
                .map(each -> some(each.getValue(), each.getKey()))
                .collect(Collectors.joining(", "));
    }

    public static String inflected(long count, String noun) {
        return count == 1 ? noun : noun + "s";
    }

    public static String rate(double perSecond) {
        return String.format(Locale.ROOT, perSecond < 10 ? "%.1f" : "%,.0f", perSecond);
    }

    /** Null for a few cases, whose rate says more of starting up than of them. */
    public static @Nullable String casesPerSecond(long cases, Duration busy) {
        return cases < 100 ? null : rate(cases * 1e9 / Math.max(1, busy.toNanos()));
    }

    public static String duration(double nanos) {
        List<String> units = List.of("ns", "µs", "ms", "s");
        double value = nanos;
        int unit = 0;
        for (; value >= 999.5 && unit < units.size() - 1; unit++) {
            value /= 1000;
        }
        String digits = String.format(Locale.ROOT, value < 9.95 ? "%.1f" : "%,.0f", value);
        return (digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits) + " " + units.get(unit);
    }

    /** As it would be typed: "0.5", "2". */
    public static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
    }

    public static String megabytes(long bytes) {
        return rate((double) bytes / (1 << 20)) + " MB";
    }

    /** As in {@code a.in:12 case 3}. The line is that of the row's error if it has one, and else of its case. */
    public static String place(Row row) {
        Long index = row.number(Column.CASE_INDEX);
        Fault fault = row.fault();
        return Printable.of(row.shownSource())
                + (index == null
                        ? ""
                        : ":" + (fault == null ? row.number(Column.LINE) : Long.valueOf(fault.line())) + " case "
                                + index);
    }

    /** A finding on one line, with its place. */
    public static String finding(Row row) {
        Fault fault = row.fault();
        return fault != null
                ? Printable.of(fault.in(row.shownSource()))
                : place(row) + ": " + row.verdict() + ", " + cause(row);
    }

    /** What is wrong with a row that is a finding, without its place. */
    public static String cause(Row row) {
        Fault fault = row.fault();
        if (fault != null) {
            return Printable.of(fault.cause());
        }
        String got = row.text(Column.GOT);
        String detail = row.text(Column.DETAIL);
        String comparison = switch (requireNonNull(row.verdict())) {
            case WA -> "expected " + row.text(Column.ANSWER) + ", got " + requireNonNullElse(got, "nothing");
            case MISSING -> "expected " + row.text(Column.ANSWER);
            case EXTRA -> got == null ? "" : "no case for the answer " + got;
            default -> "";
        };
        return Printable.of(
                detail == null
                        ? comparison
                        : comparison.isEmpty() ? detail.replace('\n', ' ') : comparison + " (" + detail + ")");
    }

    /** As in "shrunk to 1 case of 3 vertices". {@code skipCount} tells the reason where a run has not recorded it. */
    public static String size(SavedFailure failure, boolean skipCount) {
        String whyNot = switch (requireNonNullElse(
                failure.whyNotShrunk(),
                skipCount ? SavedFailure.WhyNotShrunk.SKIP_COUNT : SavedFailure.WhyNotShrunk.LAYOUT)) {
            case NOT_REPEATED -> "since the failure doesn't repeat: the same file got another verdict when tried again";
            case LAYOUT -> "since it doesn't get this verdict once its cases are written again";
            case SKIP_COUNT -> "because of --skip-count or --skip-lines";
            case NO_SHRINK -> "because of --no-shrink";
            case EXPECTED_TLE -> "since it is expected to be slow";
            case TOO_LARGE -> "since bitwalk ran out of time or memory when it solved the file again";
        };
        return (failure.shrunk() ? "shrunk to " : "not shrunk, " + whyNot + ": ") + count(failure.cases(), "case")
                + " of " + (failure.cases() > 1 ? "up to " : "") + failure.vertices()
                + (failure.vertices() == 1 ? " vertex" : " vertices");
    }
}
