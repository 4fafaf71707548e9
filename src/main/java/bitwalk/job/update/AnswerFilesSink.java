package bitwalk.job.update;

import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.Sink;
import bitwalk.manifest.RunFiles;
import bitwalk.run.commit.Backups;
import bitwalk.run.rows.AnswerCollector;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Pieces;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.run.summary.Words;
import bitwalk.source.ContestFile;
import bitwalk.source.find.Inputs;
import bitwalk.storage.ByteRange;
import bitwalk.storage.ChangedException;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.State;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the wrong answer files, and creates the missing ones. The run is published first, with the old files in it, and as one that
 * has updated nothing. So a kill loses no answer and leaves no false claim.
 */
public final class AnswerFilesSink implements Sink<AnswerFilesSink.RightAnswers> {
    private final Storage storage;
    private final Inputs inputs;
    private final UpdatePlanner planner;

    /** How many of the plan's files have been written. */
    private int done;

    /**
     * The right answers of each input whose stored ones may need replacing, by its source.
     *
     * @param differing the inputs whose stored answers are wrong, missing or too many
     */
    public record RightAnswers(Pieces pieces, Set<String> differing) implements State<RightAnswers> {
        @Override
        public void merge(RightAnswers later) {
            pieces.merge(later.pieces);
            differing.addAll(later.differing);
        }
    }

    public AnswerFilesSink(Storage storage, Inputs inputs) throws IOException {
        this.storage = storage;
        this.inputs = inputs;
        this.planner = new UpdatePlanner(storage, inputs);
    }

    @Override
    public RightAnswers empty() {
        return new RightAnswers(new Pieces(), new HashSet<>());
    }

    @Override
    public List<Writer<RightAnswers>> writers(Draft draft) {
        return List.of(AnswerFilesSink::collector);
    }

    private static PartWriter collector(TaskAttempt task, RightAnswers state) {
        return new AnswerCollector() {
            @Override
            protected void take(ContestFile file, @Nullable String answers, boolean differs) throws IOException {
                // A split can't tell whether the other splits of its file are right.
                if (file.hasInput() && (differs || !file.isWhole())) {
                    state.pieces.addAnswers(file.name().source(), answers, task.spool("right-answers"));
                }
                if (differs) {
                    state.differing.add(file.name().source());
                }
            }
        };
    }

    /** An input with an unanswered case is left alone, since {@link Pieces#byFile} leaves it out. */
    @Override
    public void finish(RightAnswers all, Draft draft, Outcome outcome) throws IOException {
        Map<String, List<ByteRange>> answers = all.pieces.byFile();
        answers.keySet().retainAll(all.differing);
        UpdatePlanner.Plan plan = planner.plan(answers);
        backUp(plan, draft.files());
        outcome.addFindings(outcome.notes().unpaired() + plan.spared().size());
        tell(plan, outcome);
        draft.afterPublishing(() -> {
            try {
                update(plan, draft.output());
            } finally {
                // This replaces the counts and lines from before.
                tell(plan, outcome);
            }
        });
    }

    private void tell(UpdatePlanner.Plan plan, Outcome outcome) {
        List<String> spared = plan.spared();
        long replaced = plan.updates().stream()
                .limit(done)
                .filter(update -> update.target().old() != null)
                .count();
        int toDo = plan.updates().size() - done;
        long unpaired = outcome.notes().unpaired();
        outcome.count("mended", done);
        outcome.lines(Outcome.Place.LAST)
                .line(
                        "Updated:",
                        Words.count(replaced, "answer file") + " replaced"
                                + (replaced > 0 ? " (the old ones are in " + RunFiles.REPLACED + "/)" : "") + ", "
                                + Words.number(done - replaced) + " created")
                .list(
                        "Left:",
                        Stream.of(
                                toDo == 0
                                        ? ""
                                        : "up to " + Words.count(toDo, "answer file")
                                                + "; the update did not finish, so run it again",
                                outcome.tally().unanswered() == 0
                                        ? ""
                                        : "the answer files of inputs with an unanswered case",
                                unpaired == 0 ? "" : Words.count(unpaired, "answer file") + " with no input",
                                spared.isEmpty()
                                        ? ""
                                        : Words.count(spared.size(), "file")
                                                + " with a case or no text in place of answers; delete, rename, or pair with --pair:"))
                .examples(spared);
    }

    /** Copies the files that will be replaced into the draft of the run. A link to nothing has nothing to keep. */
    private void backUp(UpdatePlanner.Plan plan, Location draft) throws IOException {
        for (UpdatePlanner.Update update : plan.updates()) {
            AnswerTarget target = update.target();
            if (target.old() != null && storage.exists(storage.real(target.location()))) {
                Backups.keep(
                        storage,
                        target.location(),
                        draft.child(RunFiles.REPLACED).child(target.name()));
                target.old().checkUnchanged(storage);
            }
        }
    }

    /** Clears the half-written files of a killed update, and replaces each file in one step. The run, with the backups, must be in place. */
    private void update(UpdatePlanner.Plan plan, Location run) throws IOException {
        try {
            for (Location leftover : inputs.leftovers()) {
                storage.delete(leftover);
            }
            for (UpdatePlanner.Update update : plan.updates()) {
                write(update.target(), update.answers(), update.input());
                done++;
            }
        } catch (IOException e) {
            // With a cause, the user would be shown only that.
            throw new IOException(
                    "the run " + run.shown() + " is whole, but not every answer file was updated: " + Reason.of(e));
        }
    }

    private void write(AnswerTarget target, Storage.Content answers, Stat input) throws IOException {
        // What a link shows may just have been updated, and replacing a link loses nothing.
        if (target.old() != null && !target.old().file().link()) {
            target.old().checkUnchanged(storage);
        } else if (target.old() == null && storage.exists(target.location())) {
            throw new ChangedException(target.location().shown());
        }
        boolean gzip = FileNames.hasExtension(target.location().name(), ".gz");
        Storage.Content content = file -> {
            try (OutputStream out = gzip ? new GZIPOutputStream(file) : file) {
                answers.writeTo(out);
            }
        };
        List<Stat> sources = target.old() == null
                ? List.of(input)
                : List.of(input, target.old().file());
        storage.writeAtomically(target.location(), content, sources);
    }
}
