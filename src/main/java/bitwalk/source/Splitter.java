package bitwalk.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Divides a stream of items, of unknown length, into a bounded number of ranges of about equal effort. An item that is
 * costlier than a range stands alone, so that slow neighbours can go to different tasks.
 *
 * @param <P> a place from which a reader can start
 */
public final class Splitter<P> {
    private final int mostRanges;
    private List<Range<P>> ranges = new ArrayList<>();
    private long rangeEffort = 1;
    private @Nullable P from;
    private long items;
    private long effort;

    /** {@code from} is null at the start of a file. */
    public record Range<P>(@Nullable P from, long items, long effort) {
        public Range<P> plus(Range<P> next) {
            return new Range<>(from, items + next.items, effort + next.effort);
        }

        /** The same range, with its start renumbered. It must have one. */
        public Range<P> shifted(UnaryOperator<P> shift) {
            return new Range<>(shift.apply(requireNonNull(from)), items, effort);
        }
    }

    /** The first range bears {@code openingEffort} too. */
    public Splitter(int mostRanges, long openingEffort) {
        this(mostRanges, openingEffort, null);
    }

    /** For a stream that starts in mid-file. */
    public Splitter(int mostRanges, long openingEffort, @Nullable P start) {
        this.from = start;
        this.mostRanges = mostRanges;
        this.effort = openingEffort;
    }

    /** Adds an item. A range may start with it unless {@code place} is null. */
    public void add(@Nullable P place, long itemEffort) {
        add(place, 1, itemEffort);
    }

    /** The same for several that stay together. */
    public void add(@Nullable P place, long count, long itemEffort) {
        if (place != null && items > 0 && mostRanges > 1 && effort + itemEffort > rangeEffort) {
            ranges.add(new Range<>(from, items, effort));
            from = place;
            items = 0;
            effort = 0;
            while (ranges.size() >= mostRanges) {
                coarsen();
            }
        }
        items += count;
        effort += itemEffort;
    }

    /** At least one, even for an empty stream. */
    public List<Range<P>> ranges() {
        List<Range<P>> all = new ArrayList<>(ranges);
        all.add(new Range<>(from, items, effort));
        return all;
    }

    private void coarsen() {
        rangeEffort *= 2;
        List<Range<P>> merged = new ArrayList<>();
        for (Range<P> range : ranges) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).effort + range.effort <= rangeEffort) {
                merged.set(last, merged.get(last).plus(range));
            } else {
                merged.add(range);
            }
        }
        ranges = merged;
    }
}
