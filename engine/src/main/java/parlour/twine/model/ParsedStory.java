package parlour.twine.model;

import java.util.List;
import java.util.Map;

/**
 * A whole story in the model.
 *
 * @param opening what happens once, before the first passage
 * @param passages each passage that play can go to, by name, with its headers and footers in place
 * @param remarks what will differ in the passages that play never goes to, by their names
 * @param unsetIsZero whether a variable is 0 until it is given a value, rather than undefined
 */
public record ParsedStory(
        String title,
        String author,
        String start,
        List<Construct> opening,
        Map<String, List<Construct>> passages,
        Map<String, List<Construct.Loss>> remarks,
        boolean unsetIsZero) {}
