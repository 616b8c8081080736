package parlour.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.story.files.StoryFiles;
import parlour.text.Zip;

/** Packs stories to take away, in a form that {@link Opening} opens as the same stories. */
public final class Packing {
    private Packing() {}

    /** A zip of one story's files, or of a folder for each of several stories. */
    public static byte[] zip(List<StoryFiles> stories) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        List<String> folders = new ArrayList<>();
        for (StoryFiles story : stories) {
            folders.add(Naming.free(Summary.of(story).fileName(), folders));
            String folder = stories.size() == 1 ? "" : folders.get(folders.size() - 1) + "/";
            story.texts().forEach((name, text) -> files.put(folder + name, text.getBytes(UTF_8)));
            story.media().forEach((name, file) -> files.put(folder + name, file.bytes()));
        }
        return Zip.write(files);
    }
}
