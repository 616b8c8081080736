package parlour.web.classes;

import java.time.Duration;
import java.time.Instant;
import parlour.text.Message;

/** Says how long ago something was, which needs no time zone. */
public final class Ago {
    private Ago() {}

    /** Such as "3 minutes ago". */
    public static Message of(Instant then, Instant now) {
        Duration since = Duration.between(then, now);
        if (since.toMinutes() < 1) {
            return Message.of("classes.ago.now");
        } else if (since.toHours() < 1) {
            return Message.of("classes.ago.minutes", since.toMinutes());
        } else if (since.toDays() < 1) {
            return Message.of("classes.ago.hours", since.toHours());
        }
        return since.toDays() < 21
                ? Message.of("classes.ago.days", since.toDays())
                : Message.of("classes.ago.weeks", since.toDays() / 7);
    }
}
