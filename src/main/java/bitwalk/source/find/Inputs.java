package bitwalk.source.find;

import bitwalk.source.Skip;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.pairing.AnswerTarget;
import bitwalk.storage.Location;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * All that a command's INPUT arguments stand for.
 *
 * @param tables the files whose rows hold contest files
 * @param unpaired stored answers with no input
 * @param answerTargets for each input file's name, where {@code check --update} writes; empty unless asked for
 * @param mustBeInvalid the files in the {@code invalid_input} folders that were skipped, if stored answers are looked for
 * @param leftovers what a killed {@code check --update} left behind
 * @param used every file, folder and link through which something is read
 */
public record Inputs(
        List<InputFile> files,
        List<InputFile> tables,
        List<LakeTable> lakeTables,
        List<AnswerFile> unpaired,
        Map<String, AnswerTarget> answerTargets,
        Extent extent,
        Remarks remarks,
        List<Location> leftovers,
        List<Location> used,
        List<InputFile> mustBeInvalid) {
    public static final Inputs NONE = new Inputs(
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            Map.of(),
            new Extent(List.of(), List.of()),
            Remarks.NONE,
            List.of(),
            List.of(),
            List.of());

    /** The same, less the input files that have stored answers. An empty answer file has none. */
    public Inputs lackingAnswers() {
        List<InputFile> lacking = files.stream()
                .filter(file -> file.stored() == null || file.stored().blob().length() == 0)
                .toList();
        Remarks counted = new Remarks(
                Skip.sum(remarks.skipped(), Map.of(Skip.ANSWERED, (long) files.size() - lacking.size())),
                remarks.namedFiles(),
                remarks.warnings());
        return new Inputs(
                lacking, tables, lakeTables, unpaired, answerTargets, extent, counted, leftovers, used, mustBeInvalid);
    }

    /** The same, with each file that tasks read replaced. */
    public Inputs with(UnaryOperator<InputFile> input, UnaryOperator<AnswerFile> answer) {
        return new Inputs(
                files.stream().map(input).toList(),
                tables.stream().map(input).toList(),
                lakeTables,
                unpaired.stream().map(answer).toList(),
                answerTargets,
                extent,
                remarks,
                leftovers,
                used,
                mustBeInvalid);
    }

    public Inputs withLakeTables(List<LakeTable> all) {
        return new Inputs(files, tables, all, unpaired, answerTargets, extent, remarks, leftovers, used, mustBeInvalid);
    }

    public boolean hasTable() {
        return !tables.isEmpty() || !lakeTables.isEmpty();
    }
}
