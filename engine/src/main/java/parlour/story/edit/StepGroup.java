package parlour.story.edit;

import java.util.ArrayList;
import java.util.List;

/**
 * Neighbouring steps that one test decides, as indexes into their list: those with the same requirements, and then any
 * with the opposite one.
 */
record StepGroup(int start, int otherwise, int end) {
    static List<StepGroup> of(List<CardStep> steps) {
        List<StepGroup> groups = new ArrayList<>();
        for (int start = 0; start < steps.size(); start = groups.get(groups.size() - 1).end) {
            int otherwise = endOfAlike(steps, start);
            List<Requirement> when = steps.get(start).when();
            boolean opposed = otherwise < steps.size()
                    && when.size() == 1
                    && steps.get(otherwise).when().equals(List.of(when.get(0).opposite()));
            groups.add(new StepGroup(start, otherwise, opposed ? endOfAlike(steps, otherwise) : otherwise));
        }
        return groups;
    }

    private static int endOfAlike(List<CardStep> steps, int start) {
        int end = start;
        while (end < steps.size()
                && steps.get(end).when().equals(steps.get(start).when())) {
            end++;
        }
        return end;
    }
}
