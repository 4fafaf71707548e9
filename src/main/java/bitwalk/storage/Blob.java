package bitwalk.storage;

import bitwalk.input.Packing;
import bitwalk.input.StrayCases;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A range of a file's bytes: a whole file, an archive's member, or a staged copy of either. It is all that an executor needs in
 * order to read a source.
 *
 * @param file the file as it was listed
 * @param packing how the range is packed, unless it is the content itself
 */
public record Blob(
        Stat file, long offset, long length, @Nullable Packing packing) {
    /** No blank file or pointer is longer. */
    private static final int SHORT_BYTES = 1024;

    public static Blob of(Stat file) {
        return new Blob(file, 0, file.length(), null);
    }

    /** The content, unpacked. */
    public InputStream open(Storage storage) throws IOException {
        return unpack(openStored(storage, 0));
    }

    private InputStream unpack(InputStream stored) throws IOException {
        return packing == null ? stored : packing.unpack(stored, length);
    }

    /** The bytes as they are stored, from a position in the range. */
    public InputStream openStored(Storage storage, long from) throws IOException {
        Volume volume = storage.on(file.location());
        return storage.counted(
                file.location().isOnObjectStore()
                        ? new ObjectStream(
                                volume, storage.blocks(), file, offset + from, Math.min(offset + length, file.length()))
                        : volume.open(file.location(), offset + from, offset + length));
    }

    /** The content as UTF-8. */
    public Text openText(Storage storage) throws IOException {
        return textOf(openStored(storage, 0));
    }

    /** The same, from the bytes as they are stored. Closing the result closes those, and so does a failure. */
    public Text textOf(InputStream stored) throws IOException {
        InputStream content = unpack(stored);
        try {
            Text text = Text.decode(content);
            return packing == null ? text : text.fromArchive();
        } catch (IOException e) {
            content.close();
            throw e;
        }
    }

    /**
     * Throws unless the file still has the length and time with which it was listed. On a store, the members of an archive
     * that were fetched together share one check.
     */
    public void checkUnchanged(Storage storage) throws IOException {
        boolean member = length < file.length() && file.location().isOnObjectStore();
        if (member && storage.blocks().isChecked(file)) {
            return;
        }
        Stat now = storage.stat(file.location());
        if (now == null || now.length() != file.length() || now.modified() != file.modified()) {
            throw new ChangedException(file.location().shown());
        }
        if (member) {
            storage.blocks().noteUnchanged(file);
        }
    }

    /** For a file that is taken for answers. One that is damaged, or a link to nothing, holds none. */
    public boolean holdsCase(Storage storage) throws IOException {
        return shows(storage, StrayCases::areIn, false);
    }

    /** Whether it is text with no case in it, as answers are. A link to nothing is not in their way either. */
    public boolean mayHoldAnswers(Storage storage) throws IOException {
        IOPredicate<Text> hasNoCase = text -> {
            text.requireText();
            return !StrayCases.areIn(text);
        };
        return shows(storage, hasNoCase, !storage.exists(storage.real(file.location())));
    }

    public boolean isBlank(Storage storage) throws IOException {
        IOPredicate<Text> hasNoToken = text -> {
            TokenReader tokens = new TokenReader(false);
            tokens.open(text.bytes(), Mark.START);
            return !tokens.hasNext();
        };
        return length == 0 || (length <= SHORT_BYTES && shows(storage, hasNoToken, false));
    }

    public boolean isLfsPointer(Storage storage) throws IOException {
        return length <= SHORT_BYTES && shows(storage, Text::isLfsPointer, false);
    }

    private boolean shows(Storage storage, IOPredicate<Text> test, boolean ifUnreadable) throws IOException {
        try (Text text = openText(storage)) {
            return test.test(text);
        } catch (UnreadableException | FileNotFoundException e) {
            return ifUnreadable;
        }
    }
}
