package bitwalk.source.find;

import bitwalk.run.commit.Committer;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Lister;
import bitwalk.source.find.listing.Listing;
import bitwalk.source.find.listing.NamedFiles;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.pairing.Pairer;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.Feedback;
import bitwalk.work.Workers;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Turns INPUT arguments into input files, tables and answer files. It goes by names, and opens only an
 * archive's directory, a run's manifest, the start of an {@code a.out} or of a CSV or JSON file that is named, and a file
 * that may be either an input or an answer.
 */
public final class InputFinder {

    private InputFinder() {}

    /** Throws {@link RefusedException} if an argument leads nowhere, or all of them to no input. */
    public static Inputs find(Workers workers, Selection selection, AnswerUse answers) throws IOException {
        return find(workers.storage(), selection, answers, workers.feedback());
    }

    /** The same, showing no progress. */
    public static Inputs find(Storage storage, Selection selection, AnswerUse answers) throws IOException {
        return find(storage, selection, answers, Feedback.NONE);
    }

    private static Inputs find(Storage storage, Selection selection, AnswerUse answers, Feedback feedback)
            throws IOException {
        List<String> arguments = selection.inputs();

        try {
            List<Location> named = locate(storage, arguments);
            Map<Location, Stat> known = NamedFiles.among(storage, named);
            for (Location location : named) {
                if (!known.containsKey(location)) {
                    // The only step that may change the disk: a killed overwrite may have moved this run aside.
                    Committer.restoreIfInterrupted(storage, location);
                }
            }
            Listing listing = Lister.list(storage, selection, answers, known, feedback);

            if (answers == AnswerUse.UPDATED && !listing.tables.isEmpty()) {
                throw new RefusedException(
                        "--update can't write into a table of plain files; 'regenerate TABLE NEW' writes a copy with the right answers");
            }
            Inputs inputs = new InputsBuilder(listing, Pairer.pair(listing, answers))
                    .inputs(answers == AnswerUse.IGNORED ? List.of() : mustBeInvalid(listing));
            if (inputs.files().isEmpty() && !inputs.hasTable()) {
                throw NoInput.in(arguments, inputs.notes());
            }
            if (!inputs.hasTable() && !selection.table().equals(TableChoice.DEFAULT)) {
                throw new RefusedException("--where and the options for columns need a table, but "
                        + String.join(", ", arguments) + " holds contest files, such as "
                        + inputs.files().get(0).name());
            }
            return inputs;
        } catch (FileSystemException | FileNotFoundException e) {
            throw new RefusedException("can't list " + Reason.of(e));
        }
    }

    private static List<InputFile> mustBeInvalid(Listing listing) throws IOException {
        Deque<Location> unlisted = listing.unreadFolders.stream()
                .filter(folder -> folder.name().matches("invalid_inputs?") && !listing.roles.isExcluded(folder))
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<InputFile> found = new ArrayList<>();
        while (!unlisted.isEmpty()) {
            for (Node node : listing.folders.list(unlisted.remove())) {
                if (FileNames.isHidden(node.name()) || listing.roles.isExcluded(node.location())) {
                    continue;
                }
                if (node.isFile() && Conventions.hasInputExtension(node.name())) {
                    found.add(new InputFile(node.location().below(listing.base), node.blob(), false, null, null));
                } else if (node.stat().isFolder() && !node.stat().link()) {
                    unlisted.add(node.location());
                }
            }
        }
        return found;
    }

    private static List<Location> locate(Storage storage, List<String> arguments) throws IOException {
        List<Location> locations = new ArrayList<>();
        for (String argument : arguments) {
            if (argument.isEmpty()) {
                throw new RefusedException("an input's name is empty");
            }
            locations.add(storage.locate(argument));
        }
        return locations;
    }
}
