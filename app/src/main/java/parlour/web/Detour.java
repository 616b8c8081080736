package parlour.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.text.Message;

/** Stops a form before it has done anything, to show some notes on a page from which it can be sent again. */
public final class Detour extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The field by which a form asks to be stopped. It is left out of the form that is sent again. */
    private static final String ASKS = "tell-notes";

    private final String template;
    private final transient List<Message> notes;

    private Detour(String template, List<Message> notes) {
        super(null, null, false, false);
        this.template = template;
        this.notes = notes;
    }

    /**
     * Ends the request if there are notes and the form asked for them.
     *
     * @param template takes the {@code notes}, the address to go {@code onward} to, and the fields that were {@code posted}
     */
    public static void ifAny(Visit visit, List<Message> notes, String template) {
        if (!notes.isEmpty() && visit.has(ASKS)) {
            throw new Detour(template, notes);
        }
    }

    void show(Visit visit) {
        Map<String, List<String>> posted = new HashMap<>(visit.form().fields());
        posted.remove(ASKS);
        String query = visit.queryString();
        String onward = visit.context().path() + (query.isEmpty() ? "" : "?" + query);
        visit.render(template, Map.of("notes", notes, "onward", onward, "posted", posted));
    }
}
