package parlour.story.check.sets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.story.program.ListItem;

/** One small part of a state, whose values are numbered as they are met. Number 0 is its value when play begins. */
final class Cell {
    /** Its place in the order of the diagrams. */
    final int id;

    /** How many cells were made before it. */
    final int index;

    final int place;

    /** The item whose presence in the place's list it holds, or null if it holds all the rest of the place. */
    final @Nullable ListItem item;

    private final Map<Object, Integer> numbers = new HashMap<>();
    private final List<Object> values = new ArrayList<>();

    Cell(int id, int index, int place, @Nullable ListItem item) {
        this.id = id;
        this.index = index;
        this.place = place;
        this.item = item;
    }

    /** The number of a value, which it shares with all that the story cannot tell from it. */
    int number(Object look, Object value) {
        Integer known = numbers.putIfAbsent(look, values.size());
        if (known != null) {
            return known;
        }
        values.add(value);
        return values.size() - 1;
    }

    /** The first value that was given a number. It is one that the story can really hold, as a folded one may not be. */
    Object value(int number) {
        return values.get(number);
    }

    int size() {
        return values.size();
    }
}
