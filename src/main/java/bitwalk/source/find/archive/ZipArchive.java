package bitwalk.source.find.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.UnreadableException;
import bitwalk.input.ZipPacking;
import bitwalk.storage.Blob;
import bitwalk.storage.BlobChannel;
import bitwalk.storage.Reason;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Lists a zip from its directory, and unpacks only the targets of its links. */
final class ZipArchive implements Archive {
    @Override
    public List<Member> members(Storage storage, Stat zip) throws IOException {
        List<Member> members = new ArrayList<>();
        try (BlobChannel channel = new BlobChannel(storage, Blob.of(zip));
                ZipFile directory =
                        ZipFile.builder().setSeekableByteChannel(channel).get()) {
            for (ZipArchiveEntry entry : Collections.list(directory.getEntries())) {
                members.add(memberOf(storage, zip, entry));
            }
            return members;
        } catch (IOException | RuntimeException e) {
            throw new UnreadableException(
                    "the zip is damaged or cut short (" + Reason.of(requireNonNullElse(e.getCause(), e)) + ")");
        }
    }

    private static Member memberOf(Storage storage, Stat zip, ZipArchiveEntry entry) throws IOException {
        String path = entry.getName().replace('\\', '/');
        if (path.endsWith("/")) {
            return Member.other(path, zip, Stat.Kind.FOLDER);
        }
        Blob blob = blobOf(zip, entry);
        if (!entry.isUnixSymlink()) {
            return Member.file(path, blob);
        }
        try (InputStream target = blob.open(storage)) {
            return Member.link(path, zip, new String(target.readNBytes(LONGEST_PATH + 1), UTF_8));
        } catch (UnreadableException e) {
            return Member.file(path, Archive.unreadable(zip, Reason.of(e)));
        }
    }

    private static Blob blobOf(Stat zip, ZipArchiveEntry entry) {
        int method = entry.getGeneralPurposeBit().usesEncryption() ? ZipPacking.ENCRYPTED : entry.getMethod();
        ZipPacking packing = new ZipPacking(method, entry.getSize(), entry.getCrc());
        return new Blob(zip, entry.getDataOffset(), entry.getCompressedSize(), packing);
    }
}
