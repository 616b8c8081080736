package parlour.story.program;

import java.util.List;

/**
 * The names of everything that a state holds, each by its slot.
 *
 * @param initialValues of the globals
 * @param counters the places whose visits are counted
 * @param timedCounters how many counters, from the first, also remember the turn of their last visit
 * @param shuffles how many shuffles the story has
 */
public record Symbols(
        List<String> globals,
        List<Value> initialValues,
        List<String> temps,
        List<String> counters,
        int timedCounters,
        int shuffles,
        ListTable lists) {}
