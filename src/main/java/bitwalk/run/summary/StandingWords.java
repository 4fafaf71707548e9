package bitwalk.run.summary;

import bitwalk.manifest.RunFiles;
import bitwalk.manifest.Standing;
import bitwalk.manifest.Standings;
import bitwalk.manifest.TimeAdvice;
import bitwalk.solve.Verdict;
import bitwalk.text.Printable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the summary and the report both say of a stress test's solutions. */
public final class StandingWords {
    private StandingWords() {}

    /** As in "4 solutions, all as expected". */
    public static String overall(Standings standings) {
        int all = standings.solutions().size();
        long surprises = standings.surprises();
        if (standings.solutions().stream().allMatch(each -> each.expected() == null)) {
            return Words.count(all, "solution") + ", " + (surprises == 0 ? "none" : Words.number(surprises))
                    + " failed";
        }
        return Words.count(all, "solution") + ", "
                + (surprises == 0 ? (all == 1 ? "" : "all ") : Words.number(surprises) + " not ") + "as expected";
    }

    public static String outcome(Standing standing) {
        return switch (standing.outcome()) {
            case PASSED -> "passed";
            case CAUGHT -> "caught";
            case UNTESTED -> "UNTESTED";
            case SURVIVED -> "SURVIVED";
            case FAILED -> standing.expected() == null ? "FAILED" : "FAILED, expected " + standing.expected();
        };
    }

    public static String group(String name) {
        return name.equals(".") ? "the top folder" : Printable.of(name);
    }

    /** As in "90 AC, 20 WA". */
    public static String verdicts(Map<Verdict, Long> counts) {
        return new TreeMap<>(counts)
                .entrySet().stream()
                        .map(count -> Words.number(count.getValue()) + " " + count.getKey())
                        .collect(Collectors.joining(", "));
    }

    public static String timeLimit(TimeAdvice advice) {
        TimeAdvice.Need slow = advice.slow();
        String needs = Printable.of(advice.right().solution()) + " needs "
                + Words.duration((double) advice.right().nanos())
                + (slow == null
                        ? ", and no solution is too slow"
                        : ", and " + Printable.of(slow.solution()) + " at least "
                                + Words.duration((double) slow.nanos()));
        return advice.limitMs() == null
                ? "none fits: " + needs + "; try a higher limit or harder tests"
                : Words.seconds(advice.limitMs()) + " s would do: " + needs;
    }

    /** Empty if no test was chosen. */
    public static String tests(Standings standings) {
        List<Standings.ChosenTest> tests = standings.tests();
        long failed = tests.stream().mapToLong(test -> test.fails().size()).sum();
        return tests.isEmpty()
                ? ""
                : Words.count(tests.size(), "file") + " in " + RunFiles.TESTS
                        + (tests.size() == 1 ? "/ fails " : "/ fail ") + Words.count(failed, "solution");
    }

    public static String test(Standings.ChosenTest test) {
        return Printable.of(test.name() + ".in, from " + test.source() + ": " + String.join(", ", test.fails()));
    }

    /** Empty if every failure repeated. */
    public static String unconfirmed(Standings standings) {
        return standings.unconfirmed().isEmpty()
                ? ""
                : Printable.of(String.join(", ", standings.unconfirmed()))
                        + " passed when tried again, so no test was chosen for "
                        + (standings.unconfirmed().size() == 1 ? "it" : "them");
    }

    /** Empty if there is none. */
    public static String survivors(Standings standings) {
        return standings.solutions().stream()
                .filter(each -> each.outcome() == Standing.Outcome.SURVIVED)
                .map(each -> Printable.of(each.name()))
                .collect(Collectors.joining(", "));
    }
}
