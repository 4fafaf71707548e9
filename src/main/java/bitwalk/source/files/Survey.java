package bitwalk.source.files;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Bookmark;
import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.source.Catalog;
import bitwalk.source.ContestFile;
import bitwalk.source.Notes;
import bitwalk.source.RefusedSplit;
import bitwalk.source.Skip;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.Splitter;
import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFile;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.Spool;
import bitwalk.storage.Storage;
import bitwalk.text.Fault;
import bitwalk.work.Worker;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * One task's part of the first pass over the files. Cases have no delimiter, so the survey skims each file with the reader
 * itself, and notes bookmarks from which other tasks can go on. It also counts the cases, guesses their cost, and checks a
 * compressed file to its end before any case of it is answered. Of a large plain file it reads only the first case, and
 * leaves the rest to {@link Chunks}.
 */
final class Survey {
    /** A compressed or UTF-16 file larger than this is decoded once, into the scratch folder. */
    private static final long DECODE_ONCE_ABOVE = 32 << 10;

    static final int OPENING_EFFORT = 100;

    private final Options options;
    private final SplitReader reader;
    private final Storage storage;
    private final List<Skimmed> skimmed = new ArrayList<>();
    private final List<RefusedSplit> refused = new ArrayList<>();
    private int copies;

    /** {@code mostSplits} is for each file. A plain file is large if it has more than {@code chunkBytes}. */
    record Options(ReadOptions reading, Location scratch, boolean wholeFiles, int mostSplits, long chunkBytes)
            implements Serializable {}

    /** Each file is skimmed, refused or sighted as a binary. */
    record Findings(List<Skimmed> skimmed, List<RefusedSplit> refused, Notes notes) {}

    private record Passed<R>(SeekableText text, R found) {}

    Survey(Worker worker, Options options) {
        this.options = options;
        this.reader = new SplitReader(worker, options.reading);
        this.storage = worker.storage();
    }

    Findings inputs(List<InputFile> files) throws IOException {
        for (InputFile file : files) {
            try {
                survey(file);
            } catch (UnreadableException | FileNotFoundException e) {
                refused.add(refusal(file, e));
            }
        }
        return new Findings(skimmed, refused, reader.notes());
    }

    static RefusedSplit refusal(InputFile file, IOException why) {
        return new RefusedSplit(new ContestFile.Name(file.name()), faultOf(why));
    }

    static Fault faultOf(IOException why) {
        return why instanceof UnreadableException unreadable
                ? unreadable.at(1)
                : Fault.invalid(1, "can't read " + Reason.of(why));
    }

    /** A binary such as {@code a.out} is no answer file. */
    Catalog unpaired(List<AnswerFile> files) throws IOException {
        List<Split> splits = new ArrayList<>();
        for (AnswerFile file : files) {
            try (Text text = file.blob().openText(storage)) {
                if (text.isBinary()) {
                    reader.notes().skip(Skip.BINARY, 1);
                    continue;
                }
                text.requireText();
                text.verify();
                splits.add(new UnpairedSplit(file, null));
            } catch (UnreadableException | FileNotFoundException e) {
                splits.add(new UnpairedSplit(file, Reason.of(e)));
            }
            reader.notes().addUnpaired();
        }
        return new Catalog.OfFiles(splits, List.of(), reader.notes());
    }

    private void survey(InputFile file) throws IOException {
        if (file.refusal() != null) {
            refused.add(new RefusedSplit(new ContestFile.Name(file.name()), file.refusal()));
            return;
        }
        Passed<Stretch> input;
        try (Text text = file.blob().openText(storage)) {
            if (file.optional() && text.isBinary()) {
                reader.notes().skip(Skip.BINARY, file.name());
                return;
            }
            if (options.wholeFiles) {
                FileSplit.content(storage, file.blob());
            }
            boolean large = isLarge(file.blob(), text);
            input = seekable(file.name(), file.blob(), text, options.mostSplits > 1, each -> skim(each, large));
        }

        skimmed.add(withAnswers(input.text, input.found, file.stored()));
    }

    private boolean isLarge(Blob blob, Text text) {
        return !options.wholeFiles && text.plain() && blob.length() > options.chunkBytes;
    }

    private Stretch skim(Text text, boolean firstCaseOnly) throws IOException {
        Splitter<Bookmark> splitter = new Splitter<>(options.mostSplits, OPENING_EFFORT);
        reader.cases().open(text);
        Entry first = reader.cases().next();
        if (first != null) {
            splitter.add(null, CaseReader.effortOf(first));
        }
        return Stretch.skim(reader, splitter, next -> firstCaseOnly, 0);
    }

    private Skimmed withAnswers(SeekableText input, Stretch cases, @Nullable AnswerFile file) throws IOException {
        if (file == null) {
            return new Skimmed(input, cases, FileSplit.Stored.NONE, AnswerCount.UNCOUNTED);
        }
        try (Text text = file.blob().openText(storage)) {
            text.requireText();
            boolean split = cases.ranges().size() > 1 || cases.end() != null;
            if (split && isLarge(file.blob(), text)) {
                SeekableText plain = new SeekableText(file.name(), file.blob(), true, null);
                return new Skimmed(input, cases, FileSplit.Stored.in(plain), null);
            }
            IOFunction<Text, AnswerCount> count = each -> split
                    ? AnswerCount.of(reader, each.bytes(), 0, Long.MAX_VALUE, options.mostSplits)
                    : AnswerCount.UNCOUNTED;
            Passed<AnswerCount> answers = seekable(file.name(), file.blob(), text, split, count);
            return new Skimmed(input, cases, FileSplit.Stored.in(answers.text), answers.found);
        } catch (UnreadableException | FileNotFoundException e) {
            return new Skimmed(input, cases, FileSplit.Stored.unreadable(file, e), AnswerCount.UNCOUNTED);
        }
    }

    /** Makes a pass over a text, and on the way a decoded copy, if tasks would otherwise decode much of it again. */
    private <R> Passed<R> seekable(String name, Blob blob, Text text, boolean maySplit, IOFunction<Text, R> pass)
            throws IOException {
        R found;
        if (text.plain() || !maySplit || blob.length() <= DECODE_ONCE_ABOVE) {
            found = pass.apply(text);
            text.verify();
            return new Passed<>(new SeekableText(name, blob, text.plain(), null), found);
        }
        Location copy = reader.worker().folder(options.scratch).child("decoded-" + copies++);
        try (Spool out = new Spool(storage, copy)) {
            Text copied = text.copyingTo(out);
            found = pass.apply(copied);
            copied.verify();
        }
        return new Passed<>(new SeekableText(name, blob, false, Blob.of(requireNonNull(storage.stat(copy)))), found);
    }
}
