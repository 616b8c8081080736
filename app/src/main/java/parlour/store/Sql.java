package parlour.store;

import java.util.HashMap;
import java.util.Map;
import parlour.text.Resources;

/** The statements of one file in {@code parlour/sql}, each under a line such as {@code -- name: insert}. */
final class Sql {
    private final String file;
    private final Map<String, String> statements = new HashMap<>();

    private Sql(String file) {
        this.file = file;
        String[] sections = Resources.text("sql/" + file + ".sql").split("(?m)^-- name: ", -1);
        for (int i = 1; i < sections.length; i++) {
            String[] nameAndBody = sections[i].split("\\R", 2);
            String statement = nameAndBody[1].replaceAll("(?m)^\\s*--.*$", "").strip();
            statements.put(nameAndBody[0].strip(), statement.replaceFirst(";$", ""));
        }
    }

    /** Reads {@code parlour/sql/FILE.sql}. */
    static Sql load(String file) {
        return new Sql(file);
    }

    /** The statement of that name. */
    String get(String name) {
        String statement = statements.get(name);
        if (statement == null) {
            throw new IllegalArgumentException(file + ".sql has no statement called " + name);
        }
        return statement;
    }
}
