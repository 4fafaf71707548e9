package bitwalk.source.files;

import bitwalk.source.Split;
import bitwalk.source.Splitter;
import bitwalk.source.find.InputFile;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Chooses the files that need no survey: small ones, where they are so many that whole files spread evenly over the tasks.
 * A file's size doesn't show how slow its cases are, so a sample of them is surveyed all the same.
 *
 * @param sample the names of the small files that are surveyed
 * @param others the names of the rest
 */
record SmallFiles(Set<String> sample, Set<String> others) {
    static final SmallFiles NONE = new SmallFiles(Set.of(), Set.of());

    private static final long MOST_BYTES = 256 << 10;
    private static final int LEAST_FILES = 256;
    private static final int LEAST_FILES_PER_TASK = 4;
    private static final int SAMPLED = 32;

    /** A file that takes longer, in microseconds, is worth splitting. */
    private static final long SLOW = 100_000;

    static SmallFiles among(List<InputFile> files, int tasks) {
        Map<String, Long> namesakes =
                files.stream().collect(Collectors.groupingBy(SmallFiles::bareName, Collectors.counting()));
        // Answer files are named before the tasks start, and a.bin must not take the name a.ans from a.txt. So
        // namesakes are surveyed.
        List<InputFile> small = files.stream()
                .filter(SmallFiles::isSmall)
                .filter(file -> !file.optional() || namesakes.getOrDefault(bareName(file), 0L) == 1)
                .toList();
        long share = small.stream().mapToLong(file -> file.blob().length()).sum() / LEAST_FILES_PER_TASK / tasks;
        List<String> names = small.stream()
                .filter(file -> file.blob().length() <= share)
                .map(InputFile::name)
                .toList();
        if (names.size() < Math.max(LEAST_FILES, (long) LEAST_FILES_PER_TASK * tasks)) {
            return NONE;
        }
        Set<String> sample = IntStream.range(0, SAMPLED)
                .mapToObj(i -> names.get((int) ((names.size() - 1L) * i / (SAMPLED - 1))))
                .collect(Collectors.toSet());
        return new SmallFiles(
                sample, names.stream().filter(name -> !sample.contains(name)).collect(Collectors.toSet()));
    }

    /** What the sample shows. If it has no text or a slow file, the others must be surveyed too. */
    record Estimate(boolean sparesSurvey, double effortPerByte) {
        Split split(InputFile file) {
            return new SmallFile(
                    file,
                    Survey.OPENING_EFFORT + (long) (effortPerByte * file.blob().length()));
        }
    }

    Estimate estimate(List<Skimmed> surveyed) {
        long bytes = 0;
        long effort = 0;
        boolean slow = false;
        for (Skimmed file : surveyed) {
            if (sample.contains(file.input().name())) {
                long own = file.cases().ranges().stream()
                        .mapToLong(Splitter.Range::effort)
                        .sum();
                slow |= own > SLOW;
                effort += own - Survey.OPENING_EFFORT;
                bytes += file.input().blob().length();
            }
        }
        return new Estimate(bytes > 0 && !slow, (double) effort / Math.max(1, bytes));
    }

    private static boolean isSmall(InputFile file) {
        return file.refusal() == null
                && file.blob().length() <= MOST_BYTES
                && (file.stored() == null || file.stored().blob().length() <= MOST_BYTES);
    }

    /** Without any of its extensions. */
    private static String bareName(InputFile file) {
        int dot = file.name().indexOf('.', file.name().lastIndexOf('/') + 1);
        return dot < 0 ? file.name() : file.name().substring(0, dot);
    }
}
