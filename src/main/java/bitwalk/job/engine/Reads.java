package bitwalk.job.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.storage.Blob;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** What a run has to know of the files that it reads. */
record Reads(Inputs files) {
    /** With the folders of Delta and Iceberg tables. */
    List<Stat> stats(Storage storage) throws IOException {
        List<Stat> stats = new ArrayList<>();
        for (InputFile file :
                Stream.concat(files.files().stream(), files.tables().stream()).toList()) {
            stats.add(file.blob().file());
            if (file.stored() != null) {
                stats.add(file.stored().blob().file());
            }
        }
        for (LakeTable table : files.lakeTables()) {
            if (table.folder() != null) {
                stats.add(requireNonNull(storage.stat(table.folder())));
            }
        }
        return stats;
    }

    /** The same for two runs only if they have the same build of the program, these same settings, and files of the same names, lengths and times. */
    String key(Storage storage, String settings) throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        try (DataOutputStream out = new DataOutputStream(
                new BufferedOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest)))) {
            out.write((Version.build() + settings).getBytes(UTF_8));
            for (InputFile file : Stream.concat(files.files().stream(), files.tables().stream())
                    .toList()) {
                write(storage, file.name(), file.blob(), out);
                out.writeBoolean(file.stored() != null);
                if (file.stored() != null) {
                    write(storage, file.stored().name(), file.stored().blob(), out);
                }
            }
            for (AnswerFile file : files.unpaired()) {
                write(storage, file.name(), file.blob(), out);
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static void write(Storage storage, String name, Blob blob, DataOutputStream out) throws IOException {
        out.write((name + "\0" + blob.file().location() + "\0").getBytes(UTF_8));
        out.writeLong(blob.offset());
        out.writeLong(blob.file().length());
        out.writeLong(blob.file().modified());
        out.writeLong(storage.on(blob.file().location()).changeTime(blob.file()));
    }
}
