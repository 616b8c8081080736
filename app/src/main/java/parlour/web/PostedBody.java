package parlour.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import jakarta.servlet.MultipartConfigElement;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.jspecify.annotations.Nullable;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.TooLargeException;

/** What a request sent. A large one waits on disk, so that it takes no memory while it arrives or stands in a queue. */
final class PostedBody implements AutoCloseable {
    private static final Message WHAT = Message.of("error.form");
    private static final String MULTIPART = "multipart/form-data";
    private static final int KEPT_IN_MEMORY = 128 << 10;

    // Text is decoded, parsed, checked and written again, at two bytes a character. A file is copied a few times.
    private static final int COST_OF_TEXT = 12;
    private static final int COST_OF_A_FILE = 4;

    private final HttpServletRequest request;
    private Collection<Part> parts = List.of();
    private byte[] start = {};
    private @Nullable FileChannel spool;
    private int size;

    PostedBody(HttpServletRequest request) {
        this.request = request;
    }

    /** Takes in the whole of it, of at most {@code limit} bytes. */
    void receive(int limit) {
        if (request.getContentLengthLong() > limit) {
            throw TooLargeException.over(WHAT, limit);
        }
        try {
            if (isOfType(MULTIPART)) {
                request.setAttribute(
                        ServletContextRequest.MULTIPART_CONFIG_ELEMENT,
                        new MultipartConfigElement(System.getProperty("java.io.tmpdir"), limit, limit, KEPT_IN_MEMORY));
                parts = request.getParts();
            } else {
                receive(request.getInputStream(), limit);
            }
        } catch (IOException | ServletException e) {
            throw cutShort(e);
        }
    }

    /** About how many bytes of memory it takes to act on it, or 0 if that is too little to count. */
    long cost() {
        long cost = (long) COST_OF_TEXT * size;
        for (Part part : parts) {
            // A file that is larger than any story is read from the disk a little at a time.
            cost += part.getSubmittedFileName() == null
                    ? COST_OF_TEXT * part.getSize()
                    : COST_OF_A_FILE * Math.min(part.getSize(), StoryLimits.MEDIA_BYTES);
        }
        return cost <= COST_OF_TEXT * KEPT_IN_MEMORY ? 0 : cost;
    }

    /** Reads it into memory. */
    Form form() {
        try {
            if (isOfType(MULTIPART)) {
                return Form.of(parts);
            }
            return isOfType("application/json") ? Form.ofJson(text()) : Form.parse(text());
        } catch (IOException e) {
            throw cutShort(e);
        }
    }

    @Override
    public void close() {
        try {
            if (spool != null) {
                spool.close();
            }
        } catch (IOException onlyScratch) {
            // The system clears its own temporary folder.
        }
    }

    private void receive(InputStream in, int limit) throws IOException {
        start = in.readNBytes(KEPT_IN_MEMORY);
        size = start.length;
        if (size == KEPT_IN_MEMORY && size <= limit) {
            spool = FileChannel.open(Files.createTempFile("parlour-form", ""), READ, WRITE, DELETE_ON_CLOSE);
            // FileChannel.transferFrom would hide a broken connection or a full disk, and pass half a form for a whole.
            OutputStream out = Channels.newOutputStream(spool);
            byte[] buffer = new byte[1 << 16];
            for (int read = 0; read >= 0 && size <= limit; read = in.read(buffer)) {
                out.write(buffer, 0, read);
                size += read;
            }
        }
        if (size > limit) {
            throw TooLargeException.over(WHAT, limit);
        }
    }

    private String text() throws IOException {
        byte[] bytes = Arrays.copyOf(start, size);
        if (spool != null) {
            Channels.newInputStream(spool.position(0)).readNBytes(bytes, start.length, size - start.length);
        }
        return new String(bytes, UTF_8);
    }

    private boolean isOfType(String type) {
        return String.valueOf(request.getContentType()).startsWith(type);
    }

    private static BadInputException cutShort(Exception cause) {
        return new BadInputException(Message.of("error.form.cut"), cause);
    }
}
