package bitwalk.source.generated.draws;

import bitwalk.storage.RefusedException;
import bitwalk.storage.Spool;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.LongPredicate;

/** The candidates of one turn, in the order of their draws. The driver holds those that it has yet to look at. */
final class CandidateQueue {
    /** A queue orders at most this multiple of its earlier draws at once, so that a fault or a dry profile shows early. */
    private static final int GROWTH = 32;

    private final int turn;
    private final int turns;
    private final Queue<Draws.Batch> batches = new ArrayDeque<>();

    /** The next candidate of the first batch. */
    private int at;

    private long ordered;
    private long received;
    private long accepted;

    /** How many of its draws there are up to the last one that gave a case. */
    private long fruitful;

    /** How many there are up to the last one that was looked at. */
    private long seen;

    CandidateQueue(int turn, int turns) {
        this.turn = turn;
        this.turns = turns;
    }

    /** Throws {@link RefusedException} if the next draw has failed. One that is never reached fails no run. */
    boolean hasNext() throws RefusedException {
        while (!batches.isEmpty() && at == batches.element().draws().length) {
            String failure = batches.remove().failure();
            if (failure != null) {
                throw new RefusedException(failure);
            }
            at = 0;
        }
        return !batches.isEmpty();
    }

    /** Looks at the next candidate, and picks it if its fingerprint is admitted. */
    boolean offerNext(LongPredicate admits, Spool picks) throws IOException {
        Draws.Batch batch = batches.element();
        int index = at++;
        seen = batch.draws()[index] / turns + 1;
        if (!admits.test(batch.fingerprints()[index])) {
            return false;
        }
        PickedCases.add(picks, batch.draws()[index], batch.places()[index]);
        accepted++;
        fruitful = seen;
        return true;
    }

    /** How many draws it has looked at since its last case. */
    long drought() {
        return seen - fruitful;
    }

    /** How many more draws to order for this many more cases, so that it holds about {@code room} candidates at most. */
    int drawsFor(long cases, int opening, int room) {
        long waiting = ordered - seen;
        double likely = accepted == 0 ? cases : Math.ceil((double) cases * seen / accepted);
        // New cases grow rarer, so after a repeat the rate so far promises too much.
        double wanted = seen > accepted ? Math.max(likely, Math.max((double) drought(), seen / 8.0)) : likely;
        double fitting = received == 0 ? room : Math.ceil((double) room * ordered / received);
        double allowed = Math.min(fitting, (double) Math.max(opening, GROWTH * ordered));
        return (int) Math.max(0, Math.min(wanted, allowed) - waiting);
    }

    Draws.Span order(int spanNumber, int draws) {
        Draws.Span span = new Draws.Span(spanNumber, turn + ordered * turns, turns, draws);
        ordered += draws;
        return span;
    }

    /** Batches must come as their spans were ordered. */
    void receive(Draws.Batch batch) {
        batches.add(batch);
        received += batch.draws().length;
    }
}
