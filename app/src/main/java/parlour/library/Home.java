package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import parlour.text.TextFiles;

/** The folder that holds everything a user keeps with Parlour. Nothing is created until it is needed. */
public record Home(Path folder) {
    /** The folder that {@code PARLOUR_HOME} names, or else Parlour's place in the platform's data folder. */
    public static Home from(Map<String, String> environment) {
        return from(environment, System.getProperty("os.name", ""));
    }

    static Home from(Map<String, String> environment, String system) {
        Path user = folder(environment, "HOME", Path.of(System.getProperty("user.home", ".")));
        Path usual;
        if (system.startsWith("Windows")) {
            // Schools often keep APPDATA on a network share, which is no place for a database. Version 1.0 used it.
            Path roaming = folder(environment, "APPDATA", user).resolve("Parlour");
            usual = Files.isDirectory(roaming)
                    ? roaming
                    : folder(environment, "LOCALAPPDATA", user).resolve("Parlour");
        } else if (system.startsWith("Mac")) {
            usual = user.resolve("Library/Application Support/Parlour");
        } else {
            usual = folder(environment, "XDG_DATA_HOME", user.resolve(".local/share"))
                    .resolve("parlour");
        }
        return new Home(folder(environment, "PARLOUR_HOME", usual).toAbsolutePath());
    }

    /** The user's own stories, templates, catalogues and word lists. */
    public Path library() {
        return folder.resolve("library");
    }

    /** Games saved in the terminal. */
    public Path saves() {
        return folder.resolve("saves");
    }

    /** The SQLite database of what browsers do. */
    public Path database() {
        return folder.resolve("parlour.db");
    }

    /** The daily backups, and any others that were given no place. */
    public Path backups() {
        return folder.resolve("backups");
    }

    /** The file that holds the host key. */
    public Path hostKey() {
        return folder.resolve("host-key");
    }

    /** The file that is there while the host lets other devices join. */
    public Path networkOpen() {
        return folder.resolve("network-open");
    }

    /** The addresses that have gone on pupils' cards. */
    public Path cardAddresses() {
        return folder.resolve("card-addresses");
    }

    /** The file that a server locks while it runs. */
    public Path running() {
        return folder.resolve("running");
    }

    /** The log of unexpected errors. */
    public Path log() {
        return folder.resolve("errors.log");
    }

    /** Creates the folder if it is missing. */
    public Home create() {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            return this;
        } catch (IOException e) {
            throw TextFiles.cannotWrite(folder + " (PARLOUR_HOME)", e);
        }
    }

    private static Path folder(Map<String, String> environment, String variable, Path otherwise) {
        String named = environment.getOrDefault(variable, "");
        return named.isBlank() ? otherwise : Path.of(named);
    }
}
