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
    /** For each container: its entry, then the address of each element, then the address after the last. */
    private final Map<Container, int[]> laidOut = new HashMap<>();

    private final @Nullable Addresses outer;

    Addresses(@Nullable Addresses outer) {
        this.outer = outer;
    }

    boolean isCopy() {
        return outer != null;
    }

    /** Notes that the element at an index, or for -1 the container, begins at an address. */
    void note(Container container, int index, int address) {
        laidOut.computeIfAbsent(container, unused -> new int[container.content().size() + 2])[index + 1] = address;
    }

    /** The address of a place. A container's own address is that of the instruction that counts a visit. */
    int of(Place place) {
        int[] addresses = laidOut.get(place.container());
        if (addresses != null) {
            return addresses[place.index() + 1];
        } else if (outer != null) {
            return outer.of(place);
        }
        throw new BadInputException(Message.of("json.nowhere", place.path()));
    }

    /** Where a fixed divert lands, having done the counting itself. */
    int past(Place place) {
        return of(new Place(place.container(), Math.max(0, place.index())));
    }
}
