package bitwalk.source;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A part of a source that a task can read by itself. It says where its cases are, so it stays small however many they are. */
public interface Split {
    /** The effort that fills a task, so that a lost task costs at most about this much again. */
    long FULL_TASK = 5_000_000;

    /** A guess of the microseconds needed to read and solve it. */
    long effort();

    /** About how many cases it has, as far as that is known without reading it. */
    default long knownCases() {
        return 0;
    }

    /** Hands its contest files to the visitor, and returns what is left if the visitor stops early. */
    @Nullable
    Split read(SplitReader reader, Visitor visitor) throws IOException;

    /** One split for this and the next, if they can be read in one go. */
    default @Nullable Split joinedWith(Split next) {
        return null;
    }

    default long countCases(SplitReader reader) throws IOException {
        AtomicLong cases = new AtomicLong();
        reader.forEachCase(List.of(this), (file, entry) -> cases.incrementAndGet());
        return cases.get();
    }

    @FunctionalInterface
    interface Visitor {
        /** Reads all of the file's cases, and returns whether to go on. */
        boolean visit(ContestFile file) throws IOException;
    }
}
