package bitwalk.search;

/**
 * The one rule for when a table is due: once the searches that lacked it have cost as much as building it will. That is how one decides
 * between renting and buying. A graph that has come often will come again, so a search may count once for each case that its graph has had.
 *
 * <p>Threads may share one without a lock. A lost update changes when a table is built, and never an answer.
 */
public final class TableFund {
    public static final int MOST_WEIGHT = 32;

    private long owed;
    private int weight;

    /** The graph counts as if it had had so many cases. */
    public TableFund(long price, int cases) {
        this.owed = price;
        this.weight = cases;
    }

    /** Turns to a further table. What was paid beyond the last one's price counts towards it. */
    public void saveFor(long price) {
        owed += price;
    }

    public void countCase() {
        weight = Math.min(MOST_WEIGHT, weight + 1);
    }

    public long weighted(long cost) {
        return cost * Math.max(1, weight);
    }

    /** Returns whether the table is due. */
    public boolean pay(long cost) {
        owed -= cost;
        return owed <= 0;
    }
}
