package bitwalk.source;

import java.util.ArrayList;
import java.util.List;

/** The files that turned out, once a task had opened them, to be no tests. */
public record NonTests(List<String> binaries, List<String> caseless) {
    public NonTests() {
        this(new ArrayList<>(), new ArrayList<>());
    }
}
