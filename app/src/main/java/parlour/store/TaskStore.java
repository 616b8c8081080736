package parlour.store;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.mapper.RowMapper;
import parlour.classes.Quotas;
import parlour.classes.Task;
import parlour.classes.Work;
import parlour.text.TooLargeException;

/** What teachers have set. */
public final class TaskStore {
    private static final Sql SQL = Sql.load("tasks");
    private static final RowMapper<Task> TASK = (row, context) -> new Task(
            row.getString("id"),
            row.getString("class_id"),
            Work.Kind.valueOf(row.getString("kind")),
            row.getString("title"),
            row.getString("instructions"),
            Instant.ofEpochMilli(row.getLong("set_at")),
            row.getBoolean("closed"),
            row.getBoolean("has_starter"));

    private final Transactions store;

    public TaskStore(Database database) {
        store = new Transactions(database, SQL);
    }

    /** Stores a new task, with a manuscript's JSON or empty text as its starter. */
    public void add(Task task, String starter) {
        store.apply(sql -> {
            if (sql.number("count", "class", task.classId()) >= Quotas.TASKS) {
                throw new TooLargeException("A class can have at most " + Quotas.TASKS + " tasks. Delete an old one.");
            }
            sql.change(
                    "insert",
                    "id",
                    task.id(),
                    "class",
                    task.classId(),
                    "kind",
                    task.kind(),
                    "title",
                    task.title(),
                    "instructions",
                    task.instructions(),
                    "now",
                    task.setAt(),
                    "closed",
                    task.closed(),
                    "starter",
                    starter);
        });
    }

    /** A class's tasks, the newest first. */
    public List<Task> of(String classId) {
        return store.read(sql -> sql.list("of-class", TASK, "class", classId));
    }

    /** A task's starter, or empty text. */
    public String starter(String task) {
        return store.read(sql -> sql.text("starter", "id", task)).orElse("");
    }

    /** Changes what a task says. */
    public void reword(String task, String title, String instructions) {
        store.change("reword", "id", task, "title", title, "instructions", instructions);
    }

    /** Puts a task away, or brings it back. */
    public void setClosed(String task, boolean closed) {
        store.change("set-closed", "id", task, "closed", closed);
    }

    /** Deletes a task. The work that was done for it stays. */
    public void delete(String task) {
        store.erase(sql -> {
            sql.change("delete-media", "id", task);
            sql.change("delete", "id", task);
        });
    }
}
