package bitwalk.work;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** All that a task returns, or many tasks together: at most one {@link State} of each class. */
public final class States {
    private final Map<String, State<?>> byClass = new LinkedHashMap<>();

    /** The state of this class, which starts as {@code empty} if there is none yet. */
    public <S extends State<S>> S get(Class<S> type, Supplier<S> empty) {
        return type.cast(byClass.computeIfAbsent(type.getName(), unused -> empty.get()));
    }

    /** The state of the same class as this empty one, which is taken if there is none yet. */
    @SuppressWarnings("unchecked") // The class of an S is that of an S.
    public <S extends State<S>> S of(S empty) {
        return get((Class<S>) empty.getClass(), () -> empty);
    }

    /** Takes over the later states, which must not be used again. */
    public void merge(States later) {
        later.byClass.values().forEach(this::add);
    }

    /** Takes over a state. */
    @SuppressWarnings("unchecked") // Each class of state merges with its own kind.
    public <S extends State<S>> void add(State<S> state) {
        State<?> known = byClass.putIfAbsent(state.getClass().getName(), state);
        if (known != null) {
            ((S) known).merge((S) state);
        }
    }
}
