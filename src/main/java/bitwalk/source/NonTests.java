package bitwalk.source;

import bitwalk.work.State;
import java.util.ArrayList;
import java.util.List;

/** The files that turned out, once a task had opened them, to be no tests. */
public record NonTests(List<String> binaries, List<String> caseless) implements State<NonTests> {
    public NonTests() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    @Override
    public void merge(NonTests later) {
        binaries.addAll(later.binaries);
        caseless.addAll(later.caseless);
    }
}
