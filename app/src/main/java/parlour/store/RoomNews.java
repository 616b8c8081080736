package parlour.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import parlour.room.RoomCode;

/**
 * Hears from PostgreSQL which rooms have changed. A notice carries only a code, and those sent during an outage are
 * lost, so this makes a server quick to read a room again but cannot be its only reason to.
 */
public final class RoomNews implements AutoCloseable {
    private final DataSource source;
    private final Consumer<RoomCode> changed;
    private final ScheduledExecutorService listener =
            Executors.newSingleThreadScheduledExecutor(new DaemonThreads("room-news"));

    private RoomNews(DataSource source, Consumer<RoomCode> changed) {
        this.source = source;
        this.changed = changed;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until closed and has no result.
    static RoomNews start(DataSource source, Consumer<RoomCode> changed) {
        RoomNews news = new RoomNews(source, changed);
        news.listener.scheduleWithFixedDelay(news::listenUntilCutOff, 0, 1, TimeUnit.SECONDS);
        return news;
    }

    @Override
    public void close() {
        listener.shutdown();
    }

    private void listenUntilCutOff() {
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(RoomStore.SQL.get("listen"));
            String prefix = schema(statement) + " ";
            while (!listener.isShutdown()) {
                PGNotification[] notices = connection.unwrap(PGConnection.class).getNotifications(2_000);
                for (PGNotification notice : notices) {
                    if (notice.getParameter().startsWith(prefix)) {
                        RoomCode.parse(notice.getParameter().substring(prefix.length()))
                                .ifPresent(changed);
                    }
                }
                // A connection that died without a word looks just like a quiet one.
                if (notices.length == 0 && !connection.isValid(5)) {
                    return;
                }
            }
        } catch (SQLException outage) {
            // The requests that fail report it, and the schedule tries again in a second.
        }
    }

    private static String schema(Statement statement) throws SQLException {
        try (ResultSet row = statement.executeQuery(RoomStore.SQL.get("schema"))) {
            row.next();
            return row.getString(1);
        }
    }
}
