package parlour.story.link;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.text.BadInputException;
import parlour.text.Message;

/**
 * Where containers were laid out. The text that a choice shares with its body is laid out twice, and each copy has
 * addresses of its own.
 */
final class Addresses {
    /** For each container, by number: its entry, then the address of each element, then the address after the last. */
    private final int[][] laidOut;

    /** The same for the few containers of a copy, which shares the rest with the story. */
    private final @Nullable Map<Container, int[]> copied;

    /** The addresses of a story that has so many containers. */
    Addresses(int containers) {
        this(new int[containers][], null);
    }

    private Addresses(int[][] laidOut, @Nullable Map<Container, int[]> copied) {
        this.laidOut = laidOut;
        this.copied = copied;
    }

    /** The addresses for a copy of some of the story. */
    Addresses forCopy() {
        return new Addresses(laidOut, new HashMap<>(2));
    }

    boolean isCopy() {
        return copied != null;
    }

    /** Room to note where a container begins, then each of its elements, and then where it ends. */
    int[] open(Container container) {
        int[] addresses = new int[container.size() + 2];
        if (copied == null) {
            laidOut[container.number()] = addresses;
        } else {
            copied.put(container, addresses);
        }
        return addresses;
    }

    /** The address of a place. A container's own address is that of the instruction that counts a visit. */
    int of(Place place) {
        int[] addresses = laidOut[place.container().number()];
        addresses = copied == null ? addresses : copied.getOrDefault(place.container(), addresses);
        if (addresses == null) {
            throw new BadInputException(Message.of("json.nowhere", place.path()));
        }
        return addresses[place.index() + 1];
    }

    /** Where a fixed divert lands, having done the counting itself. */
    int past(Place place) {
        return of(new Place(place.container(), Math.max(0, place.index())));
    }
}
