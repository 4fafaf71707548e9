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
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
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
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Lists a tar, gzipped or not, in one pass. */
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
            return new Pass(tar, gzipped, new Limited(content)).members();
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

    /** Counts its bytes, and reads none past the limit. */
    private static final class Limited extends ProxyInputStream {
        long count;
        long limit = Long.MAX_VALUE;

        Limited(InputStream content) {
            super(new BufferedInputStream(content));
        }

        @Override
        protected void afterRead(int bytes) throws IOException {
            count += Math.max(0, bytes);
            if (count > limit) {
                throw new UnreadableException("a member's headers are longer than the limit of 1 MB");
            }
        }

        @Override
        public long skip(long bytes) throws IOException {
            long skipped = super.skip(bytes);
            count += skipped;
            return skipped;
        }
    }

    /**
     * The library's walk, made strict. By itself it would take a cut for the end and ignore checksums. To get past a member it would
     * read every byte of a plain tar and fill the holes of a sparse file, so the content is skipped here.
     */
    private static final class Pass extends TarArchiveInputStream {
        private final Stat tar;
        private final boolean gzipped;
        private final Limited bytes;
        private final Map<Location, Member> earlier = new HashMap<>();

        Pass(Stat tar, boolean gzipped, Limited bytes) {
            super(bytes, BLOCK, BLOCK, UTF_8.name(), true);
            this.tar = tar;
            this.gzipped = gzipped;
            this.bytes = bytes;
        }

        List<Member> members() throws IOException {
            List<Member> members = new ArrayList<>();
            for (TarArchiveEntry entry = nextHeaders(); entry != null; entry = nextHeaders()) {
                long end = Math.addExact(bytes.count, storedBytes(entry));
                if (entry.getLinkFlag() != VOLUME_LABEL) {
                    Member member = memberOf(entry);
                    members.add(member);
                    earlier.put(tar.location().child(member.path()), member);
                }
                bytes.skipNBytes(end - bytes.count + Math.floorMod(-end, BLOCK));
            }
            // Reading on to the last byte also has gzip's checksum tested.
            for (byte[] block = bytes.readNBytes(BLOCK); block.length > 0; block = bytes.readNBytes(BLOCK)) {
                if (!Arrays.equals(block, new byte[block.length])) {
                    throw damaged("other bytes follow its end mark");
                }
            }
            return members;
        }

        /** Leaves the stream where the member's content starts. */
        private @Nullable TarArchiveEntry nextHeaders() throws IOException {
            setCurrentEntry(null);
            bytes.limit = bytes.count + MOST_HEADER_BYTES;
            TarArchiveEntry entry = getNextEntry();
            bytes.limit = Long.MAX_VALUE;
            return entry;
        }

        @Override
        protected byte @Nullable [] readRecord() throws IOException {
            byte[] block = super.readRecord();
            boolean isHeader = !isEOFRecord(block)
                    && (getCurrentEntry() == null || !getCurrentEntry().isOldGNUSparse());
            if (block == null && !isAtEOF()) {
                throw new EOFException();
            } else if (isHeader && (isAtEOF() || !TarUtils.verifyCheckSum(block))) {
                throw damaged("there is no valid header at byte " + (bytes.count - BLOCK));
            }
            return block;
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
            long start = bytes.count;
            if (!gzipped) {
                return new Blob(tar, start, size, null);
            }
            // Pairing looks at the start of each a.out, and into some answer files, before anything is unpacked.
            boolean keepsHead = size <= SHORT_FILE_BYTES
                    || tar.location().child(path).name().equals("a.out");
            byte[] head = bytes.readNBytes(keepsHead ? (int) Math.min(size, BLOCK) : 0);
            return new Blob(tar, 0, tar.length(), new GzipRange(start, size, new String(head, ISO_8859_1)));
        }
    }
}
