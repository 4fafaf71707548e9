package bitwalk.source.find;

import bitwalk.source.Notes;
import bitwalk.source.Skip;
import bitwalk.storage.FileNames;
import bitwalk.storage.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Words the refusal of arguments that lead to no input: what they hold instead, and what would read it. */
final class NoInput {
    private NoInput() {}

    static RefusedException in(List<String> arguments, Notes notes) {
        Map<Skip, Long> skipped = notes.skipped();
        String held = notes.skippedInWords(reason -> true);
        List<String> sentences = new ArrayList<>();
        sentences.add("no input in " + String.join(", ", arguments)
                + (held.isEmpty() ? ", and no other file" : ", only " + held)
                + (notes.namedFiles().isEmpty() ? "" : " (such as " + String.join(", ", notes.namedFiles()) + ")"));
        if (skipped.containsKey(Skip.EXCLUDED)) {
            sentences.add("Narrow --exclude to read what it leaves out");
        }
        if (skipped.containsKey(Skip.OTHER_EXTENSION) || skipped.containsKey(Skip.ANSWER) || skipped.isEmpty()) {
            String ending = notes.namedFiles().stream()
                    .map(name -> name.substring(FileNames.stem(name).length()))
                    .findFirst()
                    .orElse(".x");
            sentences.add(
                    "In a folder, the inputs are the files that end in .in, .inp, .txt or .dat or have no extension");
            sentences.add("--pair '*" + ending + "=*.ans' reads others, and so does a quoted glob");
        }
        if (Stream.of(Skip.INVALID_TESTS, Skip.ANSWER_FOLDER, Skip.RUN, Skip.HIDDEN)
                .anyMatch(skipped::containsKey)) {
            sentences.add("A skipped file or folder is read if you name it as an INPUT");
        }
        if (skipped.containsKey(Skip.ARCHIVE)) {
            sentences.add("An archive inside an archive must be unpacked first");
        }
        return new RefusedException(String.join(". ", sentences));
    }
}
