package parlour.app.classes;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import parlour.classes.Pupil;
import parlour.classes.PupilCode;
import parlour.store.ClassStore;
import parlour.text.Sha256;

/** Swaps a pupil's code for a ticket that one browser keeps, until it is handed back or lies idle. */
public final class SignIns {
    /** Longer than a lunch break, and shorter than the night. */
    public static final Duration IDLE_LIFE = Duration.ofHours(4);

    private static final Duration BETWEEN_NOTES = Duration.ofMinutes(5);

    private final ClassStore store;
    private final Clock clock;

    SignIns(ClassStore store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** The pupil whose code was typed. */
    public Optional<Pupil> holderOf(String typed) {
        return PupilCode.parse(typed).flatMap(store::holderOf);
    }

    /** Signs a pupil in, and returns the browser's ticket. */
    public String begin(Pupil pupil) {
        String ticket = Ids.full();
        Instant now = clock.instant();
        store.signIn(Sha256.hex(ticket), pupil.code(), now, now.minus(IDLE_LIFE));
        return ticket;
    }

    /**
     * The pupil whom a ticket still stands for.
     *
     * @param active whether the pupil did something, rather than a page that was left open
     */
    public Optional<Pupil> pupil(String ticket, boolean active) {
        if (ticket.isEmpty()) {
            return Optional.empty();
        }
        String token = Sha256.hex(ticket);
        Instant now = clock.instant();
        Optional<ClassStore.SignIn> found =
                store.signedIn(token).filter(signIn -> signIn.seenAt().isAfter(now.minus(IDLE_LIFE)));
        if (active && found.isPresent() && found.get().seenAt().isBefore(now.minus(BETWEEN_NOTES))) {
            store.touch(token, now);
        }
        return found.map(ClassStore.SignIn::pupil);
    }

    /** Makes a ticket worthless. */
    public void end(String ticket) {
        if (!ticket.isEmpty()) {
            store.signOut(Sha256.hex(ticket));
        }
    }
}
