package bitwalk.source.find.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.input.Gzip;
import bitwalk.input.GzipRange;
import bitwalk.input.UnreadableException;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveStructSparse;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * Lists a tar, gzipped or not, in one pass. The library only parses each member's headers. Left to walk the archive, it
 * would take a cut for the end, ignore checksums, read every byte of a plain tar, and fill the holes of sparse files.
 */
final class TarArchive implements Archive {
    private static final int BLOCK = 512;

    /** Enough for a few answers, and no more memory than a name takes. */
    private static final int SHORT_FILE_BYTES = 64;

    private static final int MOST_HEADER_BYTES = 1 << 20;
    private static final byte VOLUME_LABEL = 'V';

    @Override
    public List<Member> members(Storage storage, Stat tar) throws IOException {
        boolean gzipped;
        try (BufferedInputStream start = new BufferedInputStream(storage.open(tar.location()))) {
            gzipped = Gzip.startsHere(start);
        }
        try (InputStream stored = storage.open(tar.location());
                InputStream content = gzipped ? Gzip.unpacked(stored) : stored) {
            return new Pass(tar, gzipped, content).members();
        } catch (UnreadableException e) {
            throw e;
        } catch (EOFException e) {
            throw damaged("it has no end mark");
        } catch (IOException | RuntimeException e) {
            throw damaged(Reason.of(e));
        }
    }

    private static UnreadableException damaged(String detail) {
        return new UnreadableException("the tar is damaged or cut short (" + detail + ")");
    }

    private static final class Pass {
        private final Stat tar;
        private final boolean gzipped;
        private final BoundedInputStream in;
        private final Map<Location, Member> earlier = new HashMap<>();

        Pass(Stat tar, boolean gzipped, InputStream content) throws IOException {
            this.tar = tar;
            this.gzipped = gzipped;
            this.in = BoundedInputStream.builder()
                    .setInputStream(new BufferedInputStream(content))
                    .get();
        }

        List<Member> members() throws IOException {
            List<Member> members = new ArrayList<>();
            for (byte[] block = in.readNBytes(BLOCK); !isEndMark(block); block = in.readNBytes(BLOCK)) {
                TarArchiveEntry entry = entryFrom(block);
                long end = Math.addExact(in.getCount(), storedBytes(entry));
                if (entry.getLinkFlag() != VOLUME_LABEL) {
                    Member member = memberOf(entry);
                    members.add(member);
                    earlier.put(tar.location().child(member.path()), member);
                }
                in.skipNBytes(end - in.getCount());
                in.skipNBytes(Math.floorMod(-end, BLOCK));
            }
            // Reading on to the last byte also has gzip's checksum tested.
            for (byte[] block = in.readNBytes(BLOCK); block.length > 0; block = in.readNBytes(BLOCK)) {
                if (!isZeros(block)) {
                    throw damaged("other bytes follow its end mark");
                }
            }
            return members;
        }

        private static boolean isEndMark(byte[] block) throws EOFException {
            if (block.length < BLOCK) {
                throw new EOFException();
            }
            return isZeros(block);
        }

        private static boolean isZeros(byte[] block) {
            return Arrays.equals(block, new byte[block.length]);
        }

        /** Leaves the stream where the member's content starts. */
        private TarArchiveEntry entryFrom(byte[] firstBlock) throws IOException {
            long start = in.getCount() - BLOCK;
            if (!hasRightChecksum(firstBlock)) {
                throw damaged("there is no valid header at byte " + start);
            }
            InputStream headers = BoundedInputStream.builder()
                    .setInputStream(new SequenceInputStream(
                            new ByteArrayInputStream(firstBlock), CloseShieldInputStream.wrap(in)))
                    .setMaxCount(MOST_HEADER_BYTES)
                    .get();
            try (TarArchiveInputStream parser = new TarArchiveInputStream(headers, BLOCK, BLOCK, UTF_8.name(), true)) {
                TarArchiveEntry entry = parser.getNextEntry();
                if (entry == null || !entry.isCheckSumOK()) {
                    throw damaged("there is no valid header after byte " + start);
                }
                return entry;
            } catch (IOException e) {
                throw in.getCount() - start < MOST_HEADER_BYTES
                        ? e
                        : new UnreadableException("a member's headers are longer than the limit of 1 MB");
            }
        }

        private static boolean hasRightChecksum(byte[] header) {
            try {
                return TarUtils.verifyCheckSum(header);
            } catch (IllegalArgumentException notANumber) {
                return false;
            }
        }

        private static long storedBytes(TarArchiveEntry entry) throws IOException {
            if (entry.isSparse()) {
                return entry.getOrderedSparseHeaders().stream()
                        .mapToLong(TarArchiveStructSparse::getNumbytes)
                        .sum();
            }
            return entry.getLinkFlag() == TarConstants.LF_DIR ? 0 : entry.getSize();
        }

        private Member memberOf(TarArchiveEntry entry) throws IOException {
            String path = entry.getName();
            String target = entry.getLinkName();
            if (entry.isDirectory()) {
                return Member.other(path, tar, Stat.Kind.FOLDER);
            } else if (entry.isSymbolicLink()) {
                return Member.link(path, tar, target);
            } else if (entry.isLink()) {
                Member same = earlier.get(tar.location().child(target));
                return same == null
                        ? unreadable(path, "it is a hard link to " + target + ", which is not in the archive")
                        : new Member(path, same.kind(), same.blob(), same.target());
            } else if (entry.isCharacterDevice() || entry.isBlockDevice() || entry.isFIFO()) {
                return Member.other(path, tar, Stat.Kind.SPECIAL);
            } else if (entry.isSparse()) {
                return unreadable(path, "it is stored as a sparse file; unpack the tar first");
            } else if (entry.getLinkFlag() == TarConstants.LF_MULTIVOLUME) {
                return unreadable(path, "it starts in another volume of the tar; unpack the tar first");
            }
            return Member.file(path, contentOf(path, entry.getSize()));
        }

        private Member unreadable(String path, String reason) {
            return Member.file(path, Archive.unreadable(tar, reason));
        }

        private Blob contentOf(String path, long size) throws IOException {
            long start = in.getCount();
            if (!gzipped) {
                return new Blob(tar, start, size, null);
            }
            // Pairing looks at the start of each a.out, and into some answer files, before anything is unpacked.
            boolean keepsHead = size <= SHORT_FILE_BYTES
                    || tar.location().child(path).name().equals("a.out");
            byte[] head = in.readNBytes(keepsHead ? (int) Math.min(size, BLOCK) : 0);
            return new Blob(tar, 0, tar.length(), new GzipRange(start, size, new String(head, ISO_8859_1)));
        }
    }
}
