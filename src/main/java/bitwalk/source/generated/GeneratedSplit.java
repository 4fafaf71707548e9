package bitwalk.source.generated;

import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.generated.draws.CaseMaker;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A set's contest files from {@code first} up to {@code end}, counting from 0. */
record GeneratedSplit(GeneratedSet set, long first, long end) implements Split {
    /** Making a case may take microseconds or seconds, so each split is taken to be worth a task. */
    @Override
    public long effort() {
        return FULL_TASK;
    }

    @Override
    public long countCases(SplitReader reader) {
        return set.firstCase(end) - set.firstCase(first);
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        CaseMaker maker = set.sequence().open(reader.worker());
        for (long file = first; file < end; file++) {
            boolean goesOn = visitor.visit(new GeneratedFile(GeneratedPiece.whole(set, file), maker, reader.worker()));
            if (!goesOn && file + 1 < end) {
                return new GeneratedSplit(set, file + 1, end);
            }
        }
        return null;
    }
}
