package parlour.web.rooms;

import java.util.Comparator;
import java.util.List;
import parlour.app.Installation;

/** The games in the library that a host can pick. */
public record Menu(List<Item> fillIns, List<Item> stories) {
    /** A game's name in the library, and how the list shows it. */
    public record Item(String name, String label) {}

    static Menu of(Installation installation) {
        Comparator<Item> byLabel = Comparator.comparing(Item::label, String.CASE_INSENSITIVE_ORDER);
        return new Menu(
                installation.templates().all().stream()
                        .map(entry -> new Item(entry.name(), entry.template().title()))
                        .sorted(byLabel)
                        .toList(),
                installation.stories().list().stream()
                        .filter(entry -> entry.problem().isEmpty())
                        .map(entry -> new Item(entry.name(), entry.title()))
                        .sorted(byLabel)
                        .toList());
    }
}
