package bitwalk.source.files;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Bookmark;
import bitwalk.source.Split;
import bitwalk.source.Splitter;
import bitwalk.text.Mark;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one file's cases and stored answers. Of a large file, {@link Survey} leaves most to {@link Chunks}.
 *
 * @param cases from the start of the file
 * @param counted null if the answers are still to be counted
 */
record Skimmed(
        SeekableText input,
        Stretch cases,
        FileSplit.Stored answers,
        @Nullable AnswerCount counted) {

    /** Its cases and answers must have been read to their ends. */
    List<Split> splits() {
        List<Splitter.Range<Mark>> marks = requireNonNull(counted).ranges();
        List<Split> splits = new ArrayList<>();
        int mark = 0;
        long afterMark = 0;
        List<Splitter.Range<Bookmark>> ranges = counted.regular()
                ? cases.ranges()
                : cases.ranges().stream().reduce(Splitter.Range::plus).stream().toList();
        for (Splitter.Range<Bookmark> range : ranges) {
            while (mark + 1 < marks.size() && afterMark >= marks.get(mark).items()) {
                afterMark -= marks.get(mark++).items();
            }
            boolean last = splits.size() == ranges.size() - 1;
            FileSplit.Stored stored = answers.at(requireNonNull(marks.get(mark).from()), afterMark);
            splits.add(new FileSplit(input, range, last, stored));
            afterMark += range.items();
        }
        return splits;
    }
}
