package parlour.app;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import parlour.text.BadInputException;
import parlour.text.TooLargeException;

/**
 * A zip that Parlour wrote, which may be too large for memory. It is known by its manifest, and may since have been
 * unpacked and zipped again inside a folder.
 */
public final class ZipArchive implements AutoCloseable {
    private final ZipFile zip;
    private final String name;
    private final String root;

    /**
     * Opens a file.
     *
     * @param name what messages call it
     * @param what it should be, such as "a Parlour backup"
     */
    public ZipArchive(Path file, String name, String manifest, String what) {
        this.name = name;
        try {
            zip = new ZipFile(file.toFile());
        } catch (ZipException e) {
            throw new BadInputException(name + " is not " + what + ": it is not a zip, or was cut short.", e);
        } catch (IOException e) {
            throw BadInputException.cannotRead(name, e);
        }
        root = zip.stream()
                .map(ZipEntry::getName)
                .filter(path -> path.equals(manifest) || path.endsWith("/" + manifest))
                .min(Comparator.comparing(String::length))
                .map(path -> path.substring(0, path.length() - manifest.length()))
                .orElseThrow(() -> {
                    close();
                    return new BadInputException(name + " is not " + what + ": it has no " + manifest + ".");
                });
    }

    /** The paths of its files. */
    public List<String> paths() {
        return zip.stream()
                .filter(entry -> !entry.isDirectory() && entry.getName().startsWith(root))
                .map(entry -> entry.getName().substring(root.length()))
                .toList();
    }

    /** A file of at most {@code limit} bytes. */
    public byte[] read(String path, int limit) {
        if (entry(path).getSize() > limit) {
            throw TooLargeException.over(path + " in " + name, limit);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            copy(path, bytes);
        } catch (IOException e) {
            throw BadInputException.cannotRead(name, e);
        }
        return bytes.toByteArray();
    }

    /** Unpacks a file, and refuses it if it is not what was packed. Only a failure to write is thrown as it is. */
    public void copy(String path, OutputStream out) throws IOException {
        ZipEntry entry = entry(path);
        CRC32 checksum = new CRC32();
        byte[] buffer = new byte[1 << 16];
        long left = entry.getSize();
        try (InputStream in = zip.getInputStream(entry)) {
            for (int read; left >= 0 && (read = readFrom(in, buffer, path)) >= 0; left -= read) {
                checksum.update(buffer, 0, read);
                out.write(buffer, 0, read);
            }
        }
        if (left != 0 || checksum.getValue() != entry.getCrc()) {
            throw damaged(path + " is not as it was written");
        }
    }

    /** Says what is wrong with it. */
    public BadInputException damaged(String how) {
        return new BadInputException(name + " is damaged: " + how + ".");
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException onlyRead) {
            // Nothing was written, so nothing is lost.
        }
    }

    private int readFrom(InputStream in, byte[] buffer, String path) {
        try {
            return in.read(buffer);
        } catch (IOException e) {
            throw damaged(path + " cannot be unpacked");
        }
    }

    private ZipEntry entry(String path) {
        ZipEntry entry = zip.getEntry(root + path);
        if (entry == null) {
            throw damaged(path + " is missing");
        }
        return entry;
    }
}
