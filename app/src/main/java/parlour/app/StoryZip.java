package parlour.app;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;

/** Writes a story's files as a zip, which the workshop opens and which unpacks to a folder for the library. */
public final class StoryZip {
    private StoryZip() {}

    /** Writes the zip, the main file first. The stream is left open. */
    public static void write(StoryFiles story, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        for (Map.Entry<String, String> file : story.texts().entrySet()) {
            zip.putNextEntry(new ZipEntry(file.getKey()));
            zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
        }
        for (MediaFile file : story.media().values()) {
            zip.putNextEntry(new ZipEntry(file.name()));
            zip.write(file.bytes());
        }
        zip.finish();
    }
}
