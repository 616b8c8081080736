package parlour.offline;

import java.util.Optional;
import parlour.text.Resources;

/** The scripts, styles, pictures and fonts of Parlour's pages, named as they are served under {@code /assets/}. */
public final class Assets {
    private static final String ACE = "/META-INF/resources/webjars/ace/1.23.4/";

    private Assets() {}

    /** The bytes of an asset such as {@code site/parlour.css}, if this build has it. */
    public static Optional<byte[]> find(String name) {
        String file = name.substring(name.indexOf('/') + 1);
        if (name.startsWith("ace/")) {
            return Resources.find(ACE + (file.startsWith("css/") ? "" : "src-min-noconflict/") + file);
        }
        return Resources.find(name.startsWith("fonts/") ? name : "assets/" + name);
    }
}
