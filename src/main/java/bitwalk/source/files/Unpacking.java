package bitwalk.source.files;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Gzip;
import bitwalk.input.GzipRange;
import bitwalk.source.find.Inputs;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.Workers;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** Copies the members that will be read out of each compressed tar, in one pass over it. Many go into one file. */
public final class Unpacking {
    private record Member(Blob blob, GzipRange range) {}

    private Unpacking() {}

    /** The same inputs, with none of them in a compressed tar. */
    public static Inputs unpack(Workers workers, Inputs inputs, Location folder) throws IOException {
        Map<Blob, List<Member>> tars = new LinkedHashMap<>();
        Copies.blobsOf(inputs).forEach(blob -> {
            if (blob.packing() instanceof GzipRange range) {
                tars.computeIfAbsent(Blob.of(blob.file()), tar -> new ArrayList<>())
                        .add(new Member(blob, range));
            }
        });
        Copies.Copier copier = (some, file) -> unpack(workers.storage(), some, tars, file);
        return tars.isEmpty()
                ? inputs
                : Copies.inBatches("unpacking", workers.feedback(), List.copyOf(tars.keySet()), folder, copier)
                        .replaceIn(inputs);
    }

    private static Copies unpack(Storage storage, List<Blob> tars, Map<Blob, List<Member>> wanted, Location file)
            throws IOException {
        List<Member> written = new ArrayList<>();
        try (OutputStream out = new BufferedOutputStream(storage.create(file), 1 << 16)) {
            for (Blob tar : tars) {
                List<Member> members = requireNonNull(wanted.get(tar)).stream()
                        .sorted(Comparator.comparingLong(member -> member.range.start()))
                        .toList();
                copy(storage, tar, members, out);
                written.addAll(members);
            }
        }
        Stat unpacked = requireNonNull(storage.stat(file));
        Map<Blob, Blob> copies = new HashMap<>();
        long offset = 0;
        for (Member member : written) {
            copies.put(member.blob, new Blob(unpacked, offset, member.range.size(), null));
            offset += member.range.size();
        }
        return new Copies(copies, Map.of());
    }

    private static void copy(Storage storage, Blob tar, List<Member> members, OutputStream out) throws IOException {
        byte[] buffer = new byte[1 << 16];
        try (InputStream stored = tar.open(storage);
                InputStream in = Gzip.unpacked(stored)) {
            long position = 0;
            for (Member member : members) {
                IOUtils.copyLarge(in, out, member.range.start() - position, member.range.size(), buffer);
                position = member.range.start() + member.range.size();
            }
        } catch (IOException e) {
            // It was read to its end when it was listed, so a change is the likely cause.
            tar.checkUnchanged(storage);
            throw e;
        }
        tar.checkUnchanged(storage);
    }
}
