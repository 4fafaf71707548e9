package bitwalk.source.files;

import bitwalk.input.Text;
import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.StoredAnswers;
import bitwalk.source.find.AnswerFile;
import bitwalk.text.Mark;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * An answer file with no input. It opens as a contest file with no case, so each of its answers is one too many.
 *
 * @param trouble why it can't be read, if so
 */
record UnpairedSplit(AnswerFile file, @Nullable String trouble) implements Split {
    @Override
    public long effort() {
        return 100 + file.blob().length() / 4;
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        if (trouble != null) {
            visitor.visit(
                    holding(new StoredAnswers.Missing(file.name() + " has no input, and can't be read: " + trouble)));
            return null;
        }
        try (Text text = file.blob().openText(reader.storage())) {
            reader.answers().open(text.bytes(), Mark.START);
            StoredAnswers stored = reader.answers().hasNext()
                    ? new StoredAnswers.Found(reader.answers(), file.name())
                    : new StoredAnswers.Missing(file.name() + " is empty and has no input");
            visitor.visit(holding(stored));
        }
        return null;
    }

    private ContestFile holding(StoredAnswers stored) {
        return new ContestFile.InMemory(new ContestFile.Name(file.name()), null, null, () -> null, stored, false);
    }
}
