package parlour.app;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import parlour.text.BadInputException;
import parlour.text.Decoding;
import parlour.text.Json;
import parlour.text.MalformedJsonException;
import parlour.text.TextFiles;
import parlour.text.TooLargeException;
import parlour.text.Unicode;

/**
 * A zip that Parlour wrote, which may be too large for memory. It is known by its manifest, and may since have been
 * unpacked and zipped again inside a folder, on any system.
 */
public final class ZipArchive implements AutoCloseable {
    /** What Windows writes names in, across western Europe and much like it in America. */
    private static final String WINDOWS_NAMES = "IBM850";

    private final ZipFile zip;
    private final String name;
    private final Map<String, ZipEntry> files = new LinkedHashMap<>();

    /**
     * Opens a file.
     *
     * @param name what messages call it
     * @param what it should be, such as "a Parlour backup"
     */
    public ZipArchive(Path file, String name, String manifest, String what) {
        this.name = name;
        try {
            zip = open(file);
        } catch (ZipException | EOFException e) {
            throw new BadInputException(name + " is not " + what + ": it is not a zip, or was cut short.", e);
        } catch (IOException e) {
            throw TextFiles.cannotRead(name, e);
        }
        Map<String, ZipEntry> all = new LinkedHashMap<>();
        zip.stream().forEach(entry -> all.put(plain(entry.getName()), entry));
        Optional<String> root = all.keySet().stream()
                .filter(path -> path.equals(manifest) || path.endsWith("/" + manifest))
                .min(Comparator.comparing(String::length))
                .map(path -> path.substring(0, path.length() - manifest.length()));
        if (root.isEmpty()) {
            close();
            throw new BadInputException(name + " is not " + what + ": it has no " + manifest + ".");
        }
        all.forEach((path, entry) -> {
            if (path.startsWith(root.get()) && !path.endsWith("/")) {
                files.put(path.substring(root.get().length()), entry);
            }
        });
    }

    /** The paths of its files. */
    public List<String> paths() {
        return List.copyOf(files.keySet());
    }

    /** The size of a file once it is unpacked, which {@link #copy} holds it to. */
    public long size(String path) {
        return entry(path).getSize();
    }

    /** A file of JSON of at most {@code limit} bytes. */
    public Json json(String path, int limit) {
        try {
            return Json.parse(Decoding.decode(read(path, limit)));
        } catch (MalformedJsonException e) {
            throw damaged(path + " cannot be read");
        }
    }

    /** A file of at most {@code limit} bytes. */
    public byte[] read(String path, int limit) {
        if (size(path) > limit) {
            throw TooLargeException.over(path + " in " + name, limit);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            copy(path, bytes);
        } catch (IOException e) {
            throw TextFiles.cannotRead(name, e);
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

    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException namesNotInUtf8) {
            return new ZipFile(file.toFile(), Charset.forName(WINDOWS_NAMES));
        }
    }

    /** PowerShell parts folders with a backslash, and a Mac may write "é" as two characters. */
    private static String plain(String path) {
        return Unicode.composed(path.replace('\\', '/'));
    }

    private int readFrom(InputStream in, byte[] buffer, String path) {
        try {
            return in.read(buffer);
        } catch (IOException e) {
            throw damaged(path + " cannot be unpacked");
        }
    }

    private ZipEntry entry(String path) {
        ZipEntry entry = files.get(plain(path));
        if (entry == null) {
            throw damaged(path + " is missing");
        }
        return entry;
    }
}
