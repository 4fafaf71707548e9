package bitwalk.source.generated.draws;

import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Spool;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the cases of a set from a method's draws. Profiles take turns, and each turn takes the next admitted candidate from
 * that profile's {@link CandidateQueue}. A profile that has run out loses its turns.
 *
 * <p>Tasks make the candidates, in rounds, and the driver sees only their fingerprints. The size of a round changes no
 * pick, so case i depends on the cases before it, and not on the count or the cores.
 */
public final class Picker {
    /** About how many candidates the driver holds at once. */
    private static final int CANDIDATES_AT_ONCE = 1 << 20;

    private final Draws draws;
    private final GenerationContext context;
    private final LongPredicate admits;

    /** Those that ask for that, for messages. */
    private final String options;

    private final List<String> names;
    private final List<CandidateQueue> queues;
    private final long[] casesByTurn;

    /** Each profile that has run out, in words. */
    private final Map<String, String> spent = new LinkedHashMap<>();

    private final List<String> batchFiles = new ArrayList<>();

    private Picker(Draws draws, GenerationContext context, LongPredicate admits, String options) {
        this.options = options;
        this.draws = draws;
        this.context = context;
        this.admits = admits;
        this.names = draws.origins().names();
        this.queues = IntStream.range(0, names.size())
                .mapToObj(turn -> new CandidateQueue(turn, names.size()))
                .toList();
        this.casesByTurn = new long[names.size()];
    }

    /** The first cases that are drawn. */
    public static CaseSequence all(Draws draws, long count, GenerationContext context) throws IOException {
        return new Picker(draws, context, fingerprint -> true, "").pick(count);
    }

    /** Throws {@link RefusedException} if there are fewer such cases. */
    public static CaseSequence some(
            Draws draws, long count, boolean distinct, @Nullable SeenFingerprints avoided, GenerationContext context)
            throws IOException {
        LongPredicate isNew = distinct ? new SeenFingerprints(count)::add : fingerprint -> true;
        String options = avoided == null ? "--distinct" : distinct ? "--distinct with --avoid" : "--avoid";
        LongPredicate admits = fingerprint -> (avoided == null || !avoided.has(fingerprint)) && isNew.test(fingerprint);
        return new Picker(draws, context, admits, options).pick(count);
    }

    private CaseSequence pick(long count) throws IOException {
        Storage storage = context.cluster().storage();
        // A driver that was interrupted here may have left its files.
        String name = "picks-" + UUID.randomUUID();
        Location picks = context.scratch().child(name);
        try (Spool out = new Spool(storage, picks)) {
            long picked = 0;
            for (int turn = 0; picked < count; turn = (turn + 1) % queues.size()) {
                if (!spent.containsKey(names.get(turn)) && takeTurn(turn, count - picked, out)) {
                    picked++;
                } else if (liveTurns().isEmpty()) {
                    throw new RefusedException(options + " found only " + cases(picked) + ": "
                            + String.join(", ", spent.values()) + "; use --count " + picked
                            + " or less, or leave out " + options);
                }
            }
        }
        spent.values()
                .forEach(words ->
                        context.warnings().add(options + ": " + words + "; the other profiles took its turns"));

        Location list = context.scratch().child(name + "-batches");
        storage.writeText(list, String.join("\n", batchFiles));
        return new PickedCases(draws.problem(), draws.origins(), draws.remaker(), picks, list);
    }

    /** Returns false if the turn's profile runs out. */
    private boolean takeTurn(int turn, long missing, Spool out) throws IOException {
        CandidateQueue queue = queues.get(turn);
        while (queue.drought() < draws.pace().patience()) {
            while (!queue.hasNext()) {
                drawRound(missing);
            }
            if (queue.offerNext(admits, out)) {
                casesByTurn[turn]++;
                return true;
            }
        }

        String name = names.get(turn);
        long cases = IntStream.range(0, names.size())
                .filter(each -> names.get(each).equals(name))
                .mapToLong(each -> casesByTurn[each])
                .sum();
        spent.put(name, "'" + name + "' ran out after " + cases(cases));
        return false;
    }

    private void drawRound(long missing) throws IOException {
        List<CandidateQueue> live = liveTurns();
        long share = (missing - 1) / live.size() + 1;
        int[] wanted = live.stream()
                .mapToInt(queue -> queue.drawsFor(share, draws.pace().opening(), CANDIDATES_AT_ONCE / live.size()))
                .toArray();
        long total = IntStream.of(wanted).asLongStream().sum();
        Cluster cluster = context.cluster();
        long effort = total * draws.pace().effort();
        long tasks = Math.max(cluster.coresFor(effort), Math.min(context.tasks(), effort / Draws.Pace.SLOW.effort()));

        List<Draws.Span> spans = new ArrayList<>();
        List<CandidateQueue> owners = new ArrayList<>();
        for (int i = 0; i < wanted.length; i++) {
            long pieces = Math.min(wanted[i], (tasks * wanted[i] + total - 1) / total);
            for (long piece = 0; piece < pieces; piece++) {
                int size = (int) (wanted[i] * (piece + 1) / pieces - wanted[i] * piece / pieces);
                spans.add(live.get(i).order(batchFiles.size() + spans.size(), size));
                owners.add(live.get(i));
            }
        }

        Draws method = draws;
        Location scratch = context.scratch();
        List<Draws.Batch> batches = cluster.run("making", spans, (span, worker) -> method.draw(span, scratch, worker));
        for (int i = 0; i < batches.size(); i++) {
            owners.get(i).receive(batches.get(i));
            batchFiles.add(batches.get(i).batchFile());
        }
    }

    private List<CandidateQueue> liveTurns() {
        return IntStream.range(0, queues.size())
                .filter(turn -> !spent.containsKey(names.get(turn)))
                .mapToObj(queues::get)
                .toList();
    }

    private static String cases(long count) {
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "case" : "cases");
    }
}
