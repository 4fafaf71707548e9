package bitwalk.source.files;

import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.source.Skip;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFile;
import bitwalk.storage.Blob;
import bitwalk.storage.Storage;
import bitwalk.text.Mark;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * A whole file that no survey has seen. It and its answer file are each opened once, and held in memory, so that damage is
 * found before any case is answered.
 */
record SmallFile(InputFile file, long effort) implements Split {
    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        byte[] input;
        try {
            input = hold(reader.storage(), file.blob());
            try (Text text = file.blob().textOf(new ByteArrayInputStream(input))) {
                if (file.optional() && text.isBinary()) {
                    reader.notes().skip(Skip.BINARY, file.name());
                    return null;
                }
                text.verify();
            }
        } catch (UnreadableException | FileNotFoundException e) {
            return Survey.refusal(file, e).read(reader, visitor);
        }
        file.blob().checkUnchanged(reader.storage());

        FileSplit.Stored stored = FileSplit.Stored.NONE;
        InputStream answers = InputStream.nullInputStream();
        AnswerFile answerFile = file.stored();
        if (answerFile != null) {
            try {
                answers = openAnswers(reader.storage(), answerFile.blob());
                stored = FileSplit.Stored.in(new SeekableText(answerFile.name(), answerFile.blob(), false, null));
            } catch (UnreadableException | FileNotFoundException e) {
                stored = FileSplit.Stored.unreadable(answerFile, e);
            }
        }
        try (InputStream tokens = answers;
                Text text = file.blob().textOf(new ByteArrayInputStream(input))) {
            reader.answers().open(tokens, Mark.START);
            reader.cases().open(text);
            SeekableText whole = new SeekableText(file.name(), file.blob(), false, null);
            visitor.visit(new FileSplit.Opened(
                    whole, reader, reader.cases()::next, stored.through(reader.answers()), 1, true));
        }
        reader.keepWarnings(file.name());
        return null;
    }

    private static InputStream openAnswers(Storage storage, Blob blob) throws IOException {
        byte[] answers = hold(storage, blob);
        try (Text text = blob.textOf(new ByteArrayInputStream(answers))) {
            text.requireText();
            text.verify();
        }
        blob.checkUnchanged(storage);
        return blob.textOf(new ByteArrayInputStream(answers)).bytes();
    }

    /** A blob's bytes as they are stored, which bounds the memory however far they decompress. */
    private static byte[] hold(Storage storage, Blob blob) throws IOException {
        try (InputStream in = blob.openStored(storage, 0)) {
            return in.readNBytes((int) blob.length());
        }
    }
}
