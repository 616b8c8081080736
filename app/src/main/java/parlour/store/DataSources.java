package parlour.store;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/** How each database is connected to. No message from here repeats an address, which may hold a password. */
final class DataSources {
    private DataSources() {}

    /** Connections to a file, which is made if need be, for its owner's eyes only. */
    static DataSource sqlite(Path file) {
        createPrivately(file);
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // An answer that was acknowledged must outlast a power cut, not only a crash.
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(3_000);
        config.setGetGeneratedKeys(false);
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl(sqliteAddress(file.toUri()));
        return source;
    }

    /** SQLite refuses the {@code file://server/share} of a Windows share, but takes the server as part of the path. */
    static String sqliteAddress(URI file) {
        return "jdbc:sqlite:"
                + (file.getRawAuthority() == null ? file : "file:////" + file.getRawAuthority() + file.getRawPath());
    }

    /** Connections to a JDBC address, or to the {@code postgres://user:password@host/name} that platforms give. */
    static PGSimpleDataSource postgresql(String address) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setApplicationName("parlour");
        source.setConnectTimeout(5);
        source.setSocketTimeout(20);
        source.setTcpKeepAlive(true);
        try {
            if (address.startsWith("jdbc:")) {
                source.setUrl(address);
            } else {
                usePlatformAddress(source, new URI(address));
            }
        } catch (IllegalArgumentException | URISyntaxException e) {
            throw badAddress();
        }
        // The server's details quote the row, and a row holds what a child typed.
        source.setLogServerErrorDetail(false);
        return source;
    }

    /** Java finds no host in an address such as {@code my_db:5432}, which containers use, so this splits it itself. */
    private static void usePlatformAddress(PGSimpleDataSource source, URI address) {
        String authority = Objects.requireNonNullElse(address.getRawAuthority(), "");
        int at = authority.lastIndexOf('@');
        String server = authority.substring(at + 1);
        if (!String.valueOf(address.getScheme()).matches("postgres(ql)?") || server.isEmpty()) {
            throw badAddress();
        }
        source.setUrl("jdbc:postgresql://" + server + address.getRawPath()
                + (address.getRawQuery() == null ? "" : "?" + address.getRawQuery()));
        if (at >= 0) {
            String[] userAndPassword = authority.substring(0, at).split(":", 2);
            source.setUser(decoded(userAndPassword[0]));
            if (userAndPassword.length == 2) {
                source.setPassword(decoded(userAndPassword[1]));
            }
        }
    }

    private static String decoded(String part) {
        return URLDecoder.decode(part.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    static BadInputException badAddress() {
        return new BadInputException("That is not a database address. It should look like "
                + "jdbc:postgresql://HOST:5432/NAME?user=USER or jdbc:sqlite:FILE.");
    }

    private static void createPrivately(Path file) {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createFile(
                        file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            }
        } catch (IOException e) {
            if (!(e instanceof FileAlreadyExistsException && Files.exists(file))) {
                throw TextFiles.cannotWrite(file.toString(), e);
            }
        }
    }
}
