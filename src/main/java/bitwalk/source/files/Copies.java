package bitwalk.source.files;

import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.Inputs;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.work.Feedback;
import bitwalk.work.IoThreads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What is read in place of some blobs.
 *
 * @param failures for a blob that could not be copied, why not
 */
record Copies(Map<Blob, Blob> copies, Map<Blob, String> failures) {
    private static final int THREADS = 4;
    private static final long BATCH_BYTES = 32 << 20;

    /** Opening a file takes about as long as copying this many bytes. */
    private static final long OPENING_BYTES = 16 << 10;

    /** Copies some blobs, or members of them, into one new file. */
    @FunctionalInterface
    interface Copier {
        Copies copy(List<Blob> blobs, Location file) throws IOException;
    }

    /** Copies batches of the blobs side by side, each into its own file in {@code folder}. */
    static Copies inBatches(String activity, Feedback feedback, List<Blob> blobs, Location folder, Copier copier)
            throws IOException {
        List<List<Blob>> batches = new ArrayList<>();
        long bytes = BATCH_BYTES;
        for (Blob blob : blobs) {
            if (bytes >= BATCH_BYTES) {
                batches.add(new ArrayList<>());
                bytes = 0;
            }
            batches.get(batches.size() - 1).add(blob);
            bytes += blob.length() + OPENING_BYTES;
        }
        Copies all = new Copies(new HashMap<>(), new HashMap<>());
        for (Copies batch : new IoThreads(THREADS, activity, feedback)
                .map(
                        IntStream.range(0, batches.size()).boxed().toList(),
                        number -> copier.copy(batches.get(number), folder.child(number.toString())))) {
            all.copies.putAll(batch.copies);
            all.failures.putAll(batch.failures);
        }
        return all;
    }

    /** All that tasks will read, each once. */
    static Stream<Blob> blobsOf(Inputs inputs) {
        List<Blob> blobs = new ArrayList<>();
        for (InputFile source :
                Stream.concat(inputs.files().stream(), inputs.tables().stream()).toList()) {
            blobs.add(source.blob());
            if (source.stored() != null) {
                blobs.add(source.stored().blob());
            }
        }
        inputs.unpaired().forEach(answer -> blobs.add(answer.blob()));
        return blobs.stream().distinct();
    }

    Inputs replaceIn(Inputs inputs) {
        return new Inputs(
                inputs.files().stream().map(this::copied).toList(),
                inputs.tables().stream().map(this::copied).toList(),
                inputs.unpaired().stream().map(this::copied).toList(),
                inputs.answerTargets(),
                inputs.extent(),
                inputs.remarks(),
                inputs.leftovers(),
                inputs.used(),
                inputs.mustBeInvalid());
    }

    private InputFile copied(InputFile source) {
        AnswerFile stored = source.stored();
        return new InputFile(
                source.name(),
                copies.getOrDefault(source.blob(), source.blob()),
                source.optional(),
                stored == null ? null : copied(stored),
                failures.getOrDefault(source.blob(), source.refusal()));
    }

    private AnswerFile copied(AnswerFile answer) {
        return new AnswerFile(answer.name(), copies.getOrDefault(answer.blob(), answer.blob()));
    }
}
