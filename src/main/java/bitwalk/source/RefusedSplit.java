package bitwalk.source;

import bitwalk.input.Entry;
import bitwalk.text.Fault;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A file or row that can't be read. It has one case, whose fault says why. */
public record RefusedSplit(ContestFile.Name name, Fault fault) implements Split {
    @Override
    public long effort() {
        return 1;
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        visitor.visit(open());
        return null;
    }

    public ContestFile open() {
        Queue<Entry> entries = new ArrayDeque<>(List.of(Entry.unreadable(fault)));
        StoredAnswers none = new StoredAnswers.Missing("the input can't be read");
        return new ContestFile.InMemory(name, null, null, entries::poll, none, true);
    }
}
