package bitwalk.work;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** All that a task returns, or many tasks together: at most one {@link State} of each class. */
public final class States {
    private final List<State<?>> all = new ArrayList<>();

    /** The state of this class, which starts as {@code empty} if there is none yet. */
    public <S extends State<S>> S get(Class<S> type, Supplier<S> empty) {
        for (State<?> state : all) {
            if (type.isInstance(state)) {
                return type.cast(state);
            }
        }
        S state = empty.get();
        all.add(state);
        return state;
    }

    /** The state of the same class as this empty one, which is taken if there is none yet. */
    @SuppressWarnings("unchecked") // The class of an S is that of an S.
    public <S extends State<S>> S of(S empty) {
        return get((Class<S>) empty.getClass(), () -> empty);
    }

    /** Takes over the later states, which must not be used again. */
    public void merge(States later) {
        later.all.forEach(this::add);
    }

    /** Takes over a state. */
    @SuppressWarnings("unchecked") // Each class of state merges with its own kind.
    public <S extends State<S>> void add(State<S> state) {
        for (State<?> known : all) {
            if (known.getClass() == state.getClass()) {
                ((S) known).merge((S) state);
                return;
            }
        }
        all.add(state);
    }
}
