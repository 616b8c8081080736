package parlour.web.workshop;

import java.util.List;

/** What a page must load to hold the workshop, whether it is served or is the one file. Assets have no endings here. */
public final class WorkshopAssets {
    /** Its style sheets. */
    public static final List<String> STYLES = List.of(
            "ace/css/ace",
            "cards/cards",
            "map/map",
            "stories/passage",
            "stories/player",
            "workshop/editor",
            "workshop/workshop",
            "workshop/panes",
            "workshop/dialogs");

    /** The editor. Ace would fetch its extensions when they are first used, by when the server may be away. */
    public static final List<String> CLASSIC_SCRIPTS =
            List.of("ace/ace", "ace/ext-searchbox", "ace/ext-language_tools");

    /** The parts whose messages its scripts say. */
    public static final List<String> MESSAGES = List.of("cards", "workshop", "drafts", "history", "media", "player");

    private WorkshopAssets() {}
}
