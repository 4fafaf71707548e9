package bitwalk.source.find;

import bitwalk.storage.Blob;
import bitwalk.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * A file that holds cases.
 *
 * @param name the value of the {@code source} column
 * @param optional whether it is passed over if it turns out to be binary, or a table without the input column
 * @param stored its stored answers, where those were looked for and found
 * @param refusal why it can't be read, if the driver knows that already
 */
public record InputFile(
        String name,
        Blob blob,
        boolean optional,
        @Nullable AnswerFile stored,
        @Nullable Fault refusal) {}
