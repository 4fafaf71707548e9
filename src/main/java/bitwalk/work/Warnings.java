package bitwalk.work;

import java.util.ArrayList;
import java.util.List;

/** The first few warnings, and how many there were. */
public final class Warnings implements State<Warnings> {
    private static final int KEPT = 20;

    private final List<String> first = new ArrayList<>();
    private long count;

    public void add(String warning) {
        if (count++ < KEPT) {
            first.add(warning);
        }
    }

    @Override
    public void merge(Warnings other) {
        other.first.stream().limit(KEPT - first.size()).forEach(first::add);
        count += other.count;
    }

    public List<String> first() {
        return List.copyOf(first);
    }

    public long count() {
        return count;
    }
}
