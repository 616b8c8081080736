package parlour.story.files;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.text.BadInputException;
import parlour.text.Message;

/** A picture or a sound of a story. One on disk is read only when its bytes are wanted. */
public final class MediaFile {
    private final String name;
    private final String type;
    private final long size;
    private final Supplier<byte[]> bytes;
    private final Supplier<InputStream> stream;

    /**
     * A file whose bytes are fetched each time that they are wanted.
     *
     * @throws BadInputException if the name is not that of a picture or a sound
     */
    public MediaFile(String name, long size, Supplier<byte[]> bytes) {
        this(name, size, bytes, () -> new ByteArrayInputStream(bytes.get()));
    }

    /** A file that can also be read a little at a time. */
    public MediaFile(String name, long size, Supplier<byte[]> bytes, Supplier<InputStream> stream) {
        String known =
                MediaTypes.ofName(name).orElseThrow(() -> new BadInputException(Message.of("files.notMedia", name)));
        this.name = name;
        this.type = known;
        this.size = size;
        this.bytes = bytes;
        this.stream = stream;
    }

    /** A file in memory, whose bytes nobody changes afterwards. */
    public static MediaFile of(String name, byte[] bytes) {
        return new MediaFile(name, bytes.length, () -> bytes);
    }

    /** Whether a name ends as those of pictures and sounds do. */
    public static boolean isMedia(String name) {
        return MediaTypes.ofName(name).isPresent();
    }

    /** Its path from the main file's folder. */
    public String name() {
        return name;
    }

    /** Its media type, such as {@code image/png}. */
    public String type() {
        return type;
    }

    /** Whether it is a picture, rather than a sound. */
    public boolean isPicture() {
        return type.startsWith("image/");
    }

    /** Its length in bytes. */
    public long size() {
        return size;
    }

    /** Its content, not to be changed; a {@link BadInputException} if it can no longer be read. */
    public byte[] bytes() {
        return bytes.get();
    }

    /** As {@link #bytes}, without holding them all. The caller closes it. */
    public InputStream open() {
        return stream.get();
    }

    /** Whether its content begins as that of a picture or a sound does, whichever its name says that it is. */
    public boolean isGenuine() {
        return MediaTypes.sniff(bytes())
                .filter(found -> found.startsWith("image/") == isPicture())
                .isPresent();
    }

    /** The same file under another name. */
    public MediaFile named(String other) {
        return new MediaFile(other, size, bytes, stream);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MediaFile file
                && name.equals(file.name)
                && size == file.size
                && (this == file || Arrays.equals(bytes(), file.bytes()));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
