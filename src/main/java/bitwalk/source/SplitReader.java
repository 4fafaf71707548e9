package bitwalk.source;

import bitwalk.input.CaseReader;
import bitwalk.input.ReadOptions;
import bitwalk.storage.Storage;
import bitwalk.text.TokenReader;
import bitwalk.work.Warnings;
import bitwalk.work.Worker;

/** What one task reads its splits with. The buffers are reused from file to file. */
public record SplitReader(Worker worker, CaseReader cases, TokenReader answers, Warnings warnings, NonTests nonTests) {
    public SplitReader(Worker worker, ReadOptions options) {
        this(worker, new CaseReader(options), new TokenReader(false), new Warnings(), new NonTests());
    }

    public Storage storage() {
        return worker.storage();
    }

    /** Keeps the warnings of the file that has just been read. */
    public void keepWarnings(String source) {
        cases.warnings().forEach(warning -> warnings.add(warning.in(source)));
    }
}
