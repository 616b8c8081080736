package parlour.room;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import parlour.text.Language;

/** The nicknames that Parlour makes, for those who may not choose or whose own is taken. */
final class Nicknames {
    private Nicknames() {}

    /** One such as "Brave Otter" that is not taken. */
    static String handOut(Language language, Predicate<String> taken, RandomGenerator random) {
        List<String> names = new ArrayList<>();
        for (String quality : language.say("nickname.qualities").split(", ", -1)) {
            for (String animal : language.say("nickname.animals").split(", ", -1)) {
                names.add(language.say("nickname.pattern", quality, animal));
            }
        }
        int first = random.nextInt(names.size());
        return Stream.concat(names.stream().skip(first), names.stream())
                .filter(taken.negate())
                .findFirst()
                .orElseGet(() -> numbered(names.get(first), taken));
    }

    /** The name itself, or "Maya 2" if there is a Maya already. */
    static String numbered(String name, Predicate<String> taken) {
        String free = name;
        for (int number = 2; taken.test(free); number++) {
            free = name + " " + number;
        }
        return free;
    }
}
