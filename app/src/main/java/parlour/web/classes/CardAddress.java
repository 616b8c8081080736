package parlour.web.classes;

import java.util.List;
import java.util.Optional;
import parlour.classes.Pupil;
import parlour.classes.SchoolClass;
import parlour.web.Links;
import parlour.web.Network;
import parlour.web.QrCode;
import parlour.web.Visit;

/**
 * The address that goes on paper: on pupils' cards, and in a teacher's link. A code works at any address of the server.
 *
 * @param server with no slash at the end
 * @param choices the addresses that other devices can reach, which are none while the server is closed to them
 */
public record CardAddress(String server, List<String> choices) {
    /** The one that the request asks for as {@code at}, or else the name, or the one that it came to, or the likeliest. */
    static CardAddress of(Visit visit, Network network) {
        List<String> known = network.addresses();
        String own = visit.origin();
        String wanted = visit.has("at") ? visit.query("at") : network.named().orElse(own);
        return new CardAddress(known.contains(wanted) ? wanted : known.isEmpty() ? own : known.get(0), known);
    }

    /** What a child types. */
    public String typed() {
        return Links.typed(server) + "/me";
    }

    /** The address in numbers, which is this one unless this is a {@code .local} name. */
    public String numbered() {
        return server.matches(".*\\.local(:\\d+)?") && !choices.isEmpty() ? choices.get(0) : server;
    }

    /** What a child types on a network that does not carry the name. */
    public Optional<String> spare() {
        return Optional.of(Links.typed(numbered()) + "/me").filter(spare -> !spare.equals(typed()));
    }

    /** What a child scans. The code comes after a {@code #}, which no browser sends and so no proxy logs. */
    public QrCode qr(Pupil pupil) {
        return QrCode.of(server + "/me#" + pupil.code().printed());
    }

    /** The link that makes a browser a class's teacher. */
    public String teacherLink(SchoolClass group) {
        return Links.of(server + Access.addressOf(group), "key", group.teacherKey());
    }
}
