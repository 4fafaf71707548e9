package bitwalk.source.files;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.source.Catalog;
import bitwalk.source.ContestFile;
import bitwalk.source.Notes;
import bitwalk.source.RefusedSplit;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.find.InputFile;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.text.Fault;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The files that a problem package says are invalid. They are few and small, so the driver reads them. Each valid one gets a row. */
public record InvalidInputs(List<InputFile> files, ReadOptions reading) implements Source {
    private static final Fault VALID = Fault.invalid(1, "it is valid, but its folder says that it must not be");

    @Override
    public Catalog split(Cluster cluster, Location scratch, Grain grain) throws IOException {
        List<String> valid = new ArrayList<>();
        List<Split> splits = new ArrayList<>();
        for (InputFile file : files) {
            if (isValid(cluster.storage(), file.blob())) {
                valid.add(file.name());
                splits.add(new RefusedSplit(new ContestFile.Name(file.name()), VALID));
            }
        }
        return new Catalog.OfFiles(splits, valid, new Notes());
    }

    /** A file with only the end mark is not, since a package's validator would want a case. */
    private boolean isValid(Storage storage, Blob file) throws IOException {
        CaseReader reader = CaseReader.withoutAdvice(reading);
        try (Text text = file.openText(storage)) {
            reader.open(text);
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                if (entry.fault() != null) {
                    return false;
                }
            }
            return reader.warnings().isEmpty();
        } catch (UnreadableException e) {
            return false;
        }
    }
}
