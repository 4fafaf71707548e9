package bitwalk.job.update;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Gzip;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.Layout;
import bitwalk.source.find.names.Conventions;
import bitwalk.storage.Blob;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides which files an update writes. Groups of tests often link to each other's answer files, so several inputs may
 * share one real file.
 *
 * <p>The real file is written once, and the links to it stay. But a plain file takes the place of a link that leads out of the
 * set, or that joins inputs whose answers differ.
 */
final class UpdatePlanner {
    /** The right answers for one file. */
    record Update(AnswerTarget target, Storage.Content answers, Stat input) {}

    /** {@code spared} names the files that would be replaced, did they hold answers. */
    record Plan(List<Update> updates, List<String> spared) {}

    /**
     * An input's claim on a real file.
     *
     * @param answers null if its stored answers are right, or it has an unanswered case, so that it must go on reading what it does
     * @param linked whether its answer file is a link to the real one
     */
    private record Claim(AnswerTarget target, Storage.@Nullable Content answers, boolean linked, Stat input) {}

    private final Storage storage;
    private final Inputs inputs;
    private final Layout layout;
    private final Map<String, AnswerTarget> targets;
    private final Set<Location> realInputs = new HashSet<>();
    private final Map<Location, Location> realFolders = new HashMap<>();

    /**
     * Chooses where each input's answers belong, before any case is solved, and may refuse the update. It adds a warning to the
     * inputs' notes for each answer file that is passed over.
     */
    UpdatePlanner(Storage storage, Inputs inputs) throws IOException {
        this.storage = storage;
        this.inputs = inputs;
        this.layout = requireNonNull(inputs.extent().layout());
        this.targets = new Targets(layout).of(inputs.files());
        for (InputFile input : inputs.files()) {
            realInputs.add(real(input.blob().file()));
            AnswerTarget target = targetOf(input.name());
            if (input.stored() != null && !input.stored().blob().equals(target.old())) {
                inputs.notes()
                        .warnings()
                        .add(input.stored().name()
                                + ": left as it is, since it holds a case or is not this input's alone; a new answer for "
                                + input.name() + " goes to " + target.name());
            }
        }
    }

    AnswerTarget targetOf(String source) {
        return requireNonNull(targets.get(source));
    }

    /** {@code toWrite} has the right answers by source. */
    Plan plan(Map<String, List<ByteRange>> toWrite) throws IOException {
        Map<Location, List<Claim>> claims = new LinkedHashMap<>();
        List<String> spared = new ArrayList<>();
        for (InputFile input : inputs.files()) {
            AnswerTarget target = targetOf(input.name());
            List<ByteRange> right = toWrite.get(input.name());
            Blob old = target.old();
            if (right != null && old != null && !old.mayHoldAnswers(storage)) {
                spared.add(target.name());
                right = null;
            }
            claims.computeIfAbsent(
                            old == null ? inRealFolder(target.location()) : real(old.file()),
                            unused -> new ArrayList<>(1))
                    .add(new Claim(
                            target,
                            right == null ? null : ByteRange.joined(storage, right),
                            old != null && old.file().link(),
                            input.blob().file()));
        }
        List<Update> plan = new ArrayList<>();
        for (Map.Entry<Location, List<Claim>> file : claims.entrySet()) {
            if (file.getValue().stream().anyMatch(claim -> claim.answers != null)) {
                plan.addAll(settle(file.getKey(), file.getValue()));
            }
        }
        return new Plan(plan, spared);
    }

    /** The real file goes to the input whose own file it is, or else to the first. Links come first, so that a kill leaves none of them wrong. */
    private List<Update> settle(Location real, List<Claim> claims) throws IOException {
        Claim owner = claims.stream().filter(claim -> !claim.linked).findFirst().orElse(claims.get(0));
        Storage.Content shared = owner.linked && !isInSet(real) ? null : owner.answers;
        Set<Location> replaced = new HashSet<>();
        for (Claim claim : claims) {
            boolean staysRight = claim.answers == null
                    ? shared == null || !storage.exists(real)
                    : shared != null && (claim.equals(owner) || shared.isSameAs(claim.answers));
            if (!staysRight && !claim.linked) {
                throw new RefusedException(
                        claim.target.location().shown() + " and "
                                + owner.target.location().shown()
                                + " are one file, through a linked folder, but their inputs have different answers; give each its own");
            }
            if (!staysRight) {
                replaced.add(inRealFolder(claim.target.location()));
            }
        }
        List<Update> updates = new ArrayList<>();
        for (Claim claim : claims) {
            if (claim.linked && leadsThrough(claim.target.location(), replaced)) {
                updates.add(
                        new Update(claim.target, claim.answers != null ? claim.answers : unpacked(real), claim.input));
            }
        }
        if (shared != null) {
            updates.add(new Update(
                    owner.linked ? new AnswerTarget(real, owner.target.name(), blobAt(real)) : owner.target,
                    shared,
                    owner.input));
        }
        return updates;
    }

    /** Whether a link is one of these, or has one on the way to its file. */
    private boolean leadsThrough(Location link, Set<Location> links) throws IOException {
        Set<Location> passed = new HashSet<>();
        Location hop = link;
        while (hop != null && passed.add(inRealFolder(hop))) {
            hop = storage.on(hop).linkTarget(hop);
        }
        return !Collections.disjoint(passed, links);
    }

    /** Whether a real file lies among the set's, and is no input, nor excluded, nor an invalid test. */
    private boolean isInSet(Location real) throws IOException {
        List<Location> names = new ArrayList<>();
        for (Location root : layout.roots()) {
            Location realRoot = storage.real(root);
            if (realRoot.holds(real)) {
                names.add(root.child(real.below(realRoot)));
            }
        }
        return !names.isEmpty()
                && !realInputs.contains(real)
                && names.stream()
                        .noneMatch(name -> layout.exclusions.covers(name)
                                || Conventions.invalidTestsAround(name.parent(), layout.base) != null);
    }

    private @Nullable Blob blobAt(Location file) throws IOException {
        Stat stat = storage.stat(file);
        return stat == null ? null : Blob.of(stat);
    }

    private Storage.Content unpacked(Location file) {
        return out -> {
            try (InputStream in = storage.open(file)) {
                Gzip.unpacked(in).transferTo(out);
            }
        };
    }

    private Location real(Stat file) throws IOException {
        return file.link() ? storage.real(file.location()) : inRealFolder(file.location());
    }

    /** Asks the file system once for each folder. */
    private Location inRealFolder(Location file) throws IOException {
        Location folder = realFolders.get(file.parent());
        if (folder == null) {
            folder = storage.real(file.parent());
            realFolders.put(file.parent(), folder);
        }
        return folder.child(file.name());
    }
}
