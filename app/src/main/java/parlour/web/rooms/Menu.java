package parlour.web.rooms;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import parlour.app.Installation;
import parlour.library.ShelvedStory;

/** The games in the library that a host can pick. */
public record Menu(List<Item> fillIns, List<Item> clozes, List<Item> stories) {
    /** A game's name in the library, and how the list shows it. */
    public record Item(String name, String label) {}

    static Menu of(Installation installation) {
        Comparator<Item> byLabel = Comparator.comparing(Item::label, String.CASE_INSENSITIVE_ORDER);
        Map<Boolean, List<Item>> areClozes = installation.templates().all().stream()
                .sorted(Comparator.comparing(entry -> entry.template().title(), String.CASE_INSENSITIVE_ORDER))
                .collect(Collectors.partitioningBy(
                        entry -> entry.template().isCloze(),
                        Collectors.mapping(
                                entry -> new Item(entry.name(), entry.template().title()), Collectors.toList())));
        return new Menu(
                areClozes.getOrDefault(false, List.of()),
                areClozes.getOrDefault(true, List.of()),
                installation.stories().list().stream()
                        .filter(ShelvedStory.Playable.class::isInstance)
                        .map(entry -> new Item(entry.name(), entry.title()))
                        .sorted(byLabel)
                        .toList());
    }
}
