package bitwalk.source.generated;

import bitwalk.source.generated.draws.CaseSequence;

/** The first {@code count} cases of a sequence, grouped into contest files. */
record GeneratedSet(CaseSequence sequence, long count, int casesPerFile) {
    long files() {
        return (count - 1) / casesPerFile + 1;
    }

    /** The first case of a file. Both count from 0. */
    long firstCase(long file) {
        return Math.min(count, file * casesPerFile);
    }
}
