package parlour.web.classes;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.classes.Register;
import parlour.web.Visit;

/** What a teacher's page says about the form that led to it. An address names these, so that a link can forge no words. */
enum Notice {
    MADE("The class is ready."),
    IMPORTED("The class has been imported. Its pupils have new codes, so print their cards."),
    HEADING("The top of your list looked like a heading, so it is not a pupil."),
    COLUMNS("Your list had several columns. Only the one with the names was kept."),
    SURNAMES("Pupils who share a name have their surname’s initial after it."),
    ADDED("Added. Here are their cards."),
    NEW_CODE("Here is the new card. The old code no longer works, and is signed out everywhere."),
    NEW_LINK("This is the new link. The old one no longer works in any browser."),
    SAVED("Saved."),
    SET("The task is set. Pupils will find it on their own pages."),
    DELETED("Deleted."),
    SWAPPED("The stories are swapped. Pupils will find them on their own pages.");

    private final String text;

    Notice(String text) {
        this.text = text;
    }

    /** The words of those that a request's address names. */
    static List<String> in(Visit visit) {
        return Stream.of(values())
                .filter(notice -> visit.queries("done").contains(notice.id()))
                .map(notice -> notice.text)
                .toList();
    }

    /** An address at which this is said. */
    String at(String address) {
        return address + (address.contains("?") ? "&" : "?") + "done=" + id();
    }

    /** An address at which this is said, with whatever was skipped in a pasted list. */
    String at(String address, Register pasted) {
        return at(address)
                + pasted.skipped().stream()
                        .map(skipped -> "&done=" + valueOf(skipped.name()).id())
                        .collect(Collectors.joining());
    }

    private String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
