package parlour.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import parlour.text.FamilyFilter;

/**
 * Counts what the family filter gets wrong in lists of one entry to a line. A list whose name starts with "Rude" should
 * be refused, and any other allowed. The mistakes are written beside each list.
 */
public final class FilterErrors {
    private FilterErrors() {}

    public static void main(String[] lists) throws IOException {
        System.out.println("| List | Entries | Judged wrongly | Share |\n|---|--:|--:|--:|");
        for (String list : lists) {
            String name = Path.of(list).getFileName().toString();
            List<String> entries = Files.readAllLines(Path.of(list));
            List<String> wrong = entries.stream()
                    .filter(entry -> FamilyFilter.allows(entry) == name.startsWith("Rude"))
                    .toList();
            Files.write(Path.of(list + ".wrong"), wrong);
            System.out.printf(
                    "| %s | %,d | %,d | %.2f%% |%n",
                    name, entries.size(), wrong.size(), 100.0 * wrong.size() / entries.size());
        }
    }
}
