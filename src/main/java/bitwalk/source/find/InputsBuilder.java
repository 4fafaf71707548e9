package bitwalk.source.find;

import bitwalk.source.Notes;
import bitwalk.source.Skip;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Listing;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.pairing.AnswerTarget;
import bitwalk.source.find.pairing.Pairer;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The listing and its pairs, and how they are told: the files' names, the warnings and the counts of skips. */
record InputsBuilder(Listing listing, Pairer.Result pairs) {

    Inputs inputs(List<InputFile> mustBeInvalid) {
        Map<String, AnswerTarget> targets = new HashMap<>();
        pairs.targets().forEach((input, target) -> targets.put(input.below(listing.base), target));
        List<InputFile> inputs = pairs.inputs().stream().map(this::inputFile).toList();
        Stream<Location> answers = inputs.stream()
                .map(InputFile::stored)
                .filter(Objects::nonNull)
                .map(answer -> answer.blob().file().location());
        return new Inputs(
                inputs,
                listing.tables.values().stream().map(this::tableFile).toList(),
                List.copyOf(listing.lakeTables),
                pairs.unpaired().stream().map(this::answerFile).toList(),
                Collections.unmodifiableMap(targets),
                new Extent(
                        Stream.of(listing.base, listing.answersFolder)
                                .filter(Objects::nonNull)
                                .toList(),
                        listing.skipped.entrySet().stream()
                                .filter(skip ->
                                        skip.getValue() == Skip.EXCLUDED || skip.getValue() == Skip.INVALID_TESTS)
                                .map(Map.Entry::getKey)
                                .toList()),
                notes(),
                listing.leftovers,
                Stream.concat(listing.used.stream(), answers).toList(),
                mustBeInvalid,
                listing.runProblems);
    }

    private InputFile inputFile(Node file) {
        Node answer = pairs.answers().get(file.location());
        return new InputFile(
                file.location().below(listing.base),
                file.blob(),
                !listing.named.contains(file.location())
                        && FileNames.extension(file.name()).isEmpty(),
                answer == null ? null : answerFile(answer),
                listing.refusals.get(file.location()));
    }

    private InputFile tableFile(Node file) {
        return new InputFile(
                file.location().below(listing.base), file.blob(), !listing.named.contains(file.location()), null, null);
    }

    /** An answer file outside the inputs' folder is named by the way to it. */
    private AnswerFile answerFile(Node answer) {
        Location base = listing.base;
        Location file = answer.location();
        String name = base.holds(file)
                ? file.below(base)
                : base.parent().holds(file) ? "../" + file.below(base.parent()) : file.shown();
        return new AnswerFile(name, answer.blob());
    }

    /** An answer file or table that is read doesn't count as skipped, nor do the folders that hold it. */
    private Notes notes() {
        Map<Location, Skip> unread = new HashMap<>(listing.skipped);
        pairs.recognised().stream()
                .filter(answer -> listing.base.holds(answer) && !listing.named.contains(answer))
                .forEach(answer -> unread.put(answer, Skip.ANSWER));
        Stream.of(pairs.answers().values(), pairs.unpaired(), listing.tables.values())
                .flatMap(Collection::stream)
                .flatMap(file ->
                        Stream.iterate(file.location(), place -> !place.path().isEmpty(), Location::parent))
                .forEach(unread::remove);
        Notes notes = new Notes();
        unread.forEach((place, reason) -> notes.skip(reason, place.below(listing.base)));
        List<String> warnings = new ArrayList<>(listing.warnings);
        listing.roles
                .exclusions()
                .idle(() -> listing.skipped.keySet().stream())
                .forEach(glob -> warnings.add("--exclude " + glob + " matches nothing"));
        listing.roles.pairRules().stream()
                .filter(rule -> pairs.inputs().stream().noneMatch(input -> rule.isInput(input.location())))
                .forEach(rule -> warnings.add("--pair " + rule + " matches no input"));
        pairs.inputs().forEach(input -> warn(input.location(), warnings));
        warnings.forEach(notes.warnings()::add);
        return notes;
    }

    /** Warns where the user, or the user's judge, may take another file for the answer than this run does. */
    private void warn(Location input, List<String> warnings) {
        String name = input.below(listing.base);
        Node answer = pairs.answers().get(input);
        if (answer != null) {
            for (Node spare : pairs.spares().getOrDefault(input, List.of())) {
                warnings.add(answerFile(spare).name() + ": not read, since "
                        + answerFile(answer).name() + " is the answer of " + name + "; keep only one of them");
            }
            AnswerTarget target = pairs.targets().get(input);
            if (target != null && !target.location().equals(answer.location())) {
                warnings.add(answerFile(answer).name()
                        + ": left as it is, since it holds a case or is not this input's alone; a new answer for "
                        + name + " goes to " + target.name());
            }
        }
        if (listing.named.contains(input)
                && (Conventions.isAnswer(input.name()) || pairs.recognised().contains(input))
                && listing.inputs.size() > 1) {
            warnings.add(name + ": read as an input, since it is named outright; name its folder, or quote the glob");
        }
    }
}
