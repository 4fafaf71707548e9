package bitwalk.source.files;

import static java.util.Objects.requireNonNullElse;

import bitwalk.storage.Blob;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file's text, which tasks can read from any offset.
 *
 * @param plain whether the blob's bytes are the text
 * @param decoded a copy of the text, if they aren't. With none, each reader decodes the blob from its start
 */
record SeekableText(
        String name, Blob blob, boolean plain, @Nullable Blob decoded) {
    InputStream openAt(Storage storage, long offset) throws IOException {
        if (plain || decoded != null) {
            return requireNonNullElse(decoded, blob).openStored(storage, offset);
        }
        InputStream text = blob.openText(storage).bytes();
        try {
            IOUtils.skip(text, offset);
            return text;
        } catch (IOException e) {
            text.close();
            throw e;
        }
    }
}
