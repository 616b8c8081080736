package parlour.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Offers the parts of Parlour to someone who has typed no command. */
final class WelcomeMenu {
    private record Item(String label, String word, String command) {}

    private static final List<Item> ITEMS = List.of(
            new Item("Find a game", "games", "games find"),
            new Item("Play a story", "story", "story play"),
            new Item("Play a fill-in", "fill", "fill play"),
            new Item("Open the browser", "serve", "serve --open"));

    private final Console console;

    WelcomeMenu(Console console) {
        this.console = console;
    }

    /** The arguments of the command that was chosen, or empty if the player left. */
    Optional<String[]> choose() {
        console.say(Style.BOLD.on("Welcome to Parlour.").then(" What shall we do?\n"));
        for (int i = 0; i < ITEMS.size(); i++) {
            Item item = ITEMS.get(i);
            console.print(Style.ACCENT
                    .on("  " + (i + 1) + "  ")
                    .then(String.format("%-18s", item.label()))
                    .then(Style.DIM.on("parlour " + item.command())));
        }
        console.print("");
        while (true) {
            String answer = console.ask("Choose 1 to " + ITEMS.size() + ", or q to leave: ")
                    .map(typed -> typed.strip().toLowerCase(Locale.ROOT))
                    .orElse("q");
            if (answer.equals("q") || answer.equals("quit")) {
                return Optional.empty();
            }
            for (int i = 0; i < ITEMS.size(); i++) {
                if (answer.equals(Integer.toString(i + 1))
                        || answer.equals(ITEMS.get(i).word())) {
                    console.print("");
                    return Optional.of(ITEMS.get(i).command().split(" ", -1));
                }
            }
            console.say(answer.isEmpty() ? "INVALID ENTRY" : "INCORRECT ENTRY");
        }
    }
}
