package parlour.web;

import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import parlour.text.TextFiles;

/** A file sent with a form. It lasts as long as the request. */
public final class Upload {
    private final Part part;

    Upload(Part part) {
        this.part = part;
    }

    /** The file's name on the sender's device, without its folders. */
    public String name() {
        String sent = part.getSubmittedFileName();
        return sent.substring(Math.max(sent.lastIndexOf('/'), sent.lastIndexOf('\\')) + 1);
    }

    /** Its bytes, from the start each time. */
    public InputStream open() {
        try {
            return part.getInputStream();
        } catch (IOException e) {
            throw TextFiles.cannotRead(name(), e);
        }
    }
}
