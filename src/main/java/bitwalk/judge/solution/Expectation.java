package bitwalk.judge.solution;

import static bitwalk.solve.Verdict.AC;
import static bitwalk.solve.Verdict.RE;
import static bitwalk.solve.Verdict.TLE;
import static bitwalk.solve.Verdict.WA;

import bitwalk.solve.Verdict;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdicts that a solution is meant to get, in the terms of the Kattis problem package format.
 *
 * @param name that of its folder; null if nothing is said of it, so that any failure is a finding
 */
public record Expectation(@Nullable String name, List<Rule> rules) implements Serializable {
    /** The format knows four verdicts. Too much output is a wrong answer, and too much memory a crash. */
    static final Set<Verdict> ANY = Set.of(AC, WA, TLE, RE);

    private static final Set<Verdict> FAILURES = Set.of(WA, TLE, RE);

    public static final Expectation NONE = new Expectation(null, List.of(new Rule(null, Set.of(AC), ANY)));

    /** By the legacy format, which lets a slow or a crashing solution do more than later ones. */
    private static final Map<String, Rule> FOLDERS = Map.of(
            "accepted", new Rule(null, Set.of(AC), ANY),
            "partially_accepted", new Rule(null, ANY, FAILURES),
            "wrong_answer", new Rule(null, Set.of(AC, WA), Set.of(WA)),
            "time_limit_exceeded", new Rule(null, Set.of(AC, WA, TLE), Set.of(TLE)),
            "run_time_error", new Rule(null, ANY, Set.of(RE)),
            "rejected", new Rule(null, ANY, FAILURES),
            "brute_force", new Rule(null, Set.of(AC, TLE, RE), Set.of(TLE, RE)));

    /** A test's path in a package, and the part of it that rules are matched against. */
    private static final Pattern TEST = Pattern.compile("(?s).*/data/((?:sample|secret)/.*?)(?:\\.in)?");

    /**
     * Each of some tests must get a permitted verdict, and one at least a required one.
     *
     * @param tests matches their paths below {@code data/}; null for all tests
     */
    record Rule(@Nullable Pattern tests, Set<Verdict> permitted, Set<Verdict> required) implements Serializable {
        boolean covers(String path) {
            if (tests == null) {
                return true;
            }
            String test = testAt(path);
            return test != null && tests.matcher(test).matches();
        }
    }

    /** A test that the rule at this place covers got this verdict. */
    public record Sighting(int rule, Verdict verdict) {}

    /** Its path below {@code data/}, without its extension. Null if it is no test of a package. */
    public static @Nullable String testAt(String path) {
        Matcher test = TEST.matcher(path);
        return test.matches() ? test.group(1) : null;
    }

    /** What a folder of this name asks by default. Null for any other name. */
    static @Nullable Rule ruleOf(String folder, boolean legacy) {
        Rule rule = FOLDERS.get(folder);
        if (rule == null || legacy || rule.required.size() > 1) {
            return rule;
        }
        return new Rule(null, Set.of(AC, rule.required.iterator().next()), rule.required);
    }

    static boolean isKnownFolder(@Nullable Path folder) {
        return folder != null && FOLDERS.containsKey(String.valueOf(folder.getFileName()));
    }

    /** For a solution in this folder, with these rules from the folder and the package. */
    static Expectation of(String folder, List<Rule> rules) {
        List<Rule> all = new ArrayList<>(rules);
        if (folder.equals("partially_accepted")) {
            // It must also earn something.
            all.add(new Rule(null, ANY, Set.of(AC)));
        }
        return rules.isEmpty() ? NONE : new Expectation(folder, List.copyOf(all));
    }

    /** {@code path} is that of the test's input file. */
    public boolean permits(String path, Verdict verdict) {
        return rules.stream().allMatch(rule -> rule.permitted.contains(inKattis(verdict)) || !rule.covers(path));
    }

    /** Whether a failure is permitted, but is not one of those that the solution should show. */
    public boolean isIncidental(String path, Verdict verdict) {
        return permits(path, verdict)
                && rules.stream().noneMatch(rule -> rule.covers(path) && rule.required.contains(inKattis(verdict)));
    }

    public List<Sighting> sightings(String path, Verdict verdict) {
        List<Sighting> sightings = new ArrayList<>(rules.size());
        for (int rule = 0; rule < rules.size(); rule++) {
            if (rules.get(rule).covers(path)) {
                sightings.add(new Sighting(rule, verdict));
            }
        }
        return sightings;
    }

    /** A rule none of whose tests were run asks nothing. Nor can a solution that was {@code stopped} lack what a later test might have shown. */
    public boolean isMetBy(Set<Sighting> all, boolean stopped) {
        for (int index = 0; index < rules.size(); index++) {
            Rule rule = rules.get(index);
            int place = index;
            List<Verdict> seen = all.stream()
                    .filter(each -> each.rule == place)
                    .map(each -> inKattis(each.verdict))
                    .toList();
            boolean open = seen.isEmpty() || (stopped && (rule.tests != null || rule.required.contains(AC)));
            if (!rule.permitted.containsAll(seen) || (!open && Collections.disjoint(seen, rule.required))) {
                return false;
            }
        }
        return true;
    }

    /** The failures that it is permitted to have in general, and that broke no rule. */
    public List<Verdict> excused(Set<Sighting> all) {
        return Stream.of(WA, TLE, Verdict.MLE, RE, Verdict.OLE)
                .filter(verdict -> permits("", verdict))
                .filter(verdict -> all.stream()
                        .noneMatch(each -> each.verdict == verdict
                                && !rules.get(each.rule).permitted.contains(inKattis(verdict))))
                .toList();
    }

    /** Whether a time limit should fail it. One that is meant to be too slow counts even if it passed, since a lower limit may catch it. */
    public boolean callsSlow(boolean gotTle) {
        return (gotTle && name == null)
                || rules.stream()
                        .anyMatch(rule -> rule.required.contains(TLE)
                                && !rule.required.contains(AC)
                                && (gotTle || rule.required.size() == 1));
    }

    private static Verdict inKattis(Verdict verdict) {
        return switch (verdict) {
            case AC, TLE, CE -> verdict;
            case WA, OLE, MISSING, EXTRA -> WA;
            case RE, MLE -> RE;
        };
    }
}
