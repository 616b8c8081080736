package parlour.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The tags of one catalogue, numbered in the order that they first appear. */
final class Vocabulary {
    static final int UNKNOWN = -1;

    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> ids = new HashMap<>();
    private final List<Tag> tags;
    private final Aliases aliases;

    Vocabulary(List<Tag> tags, Aliases aliases) {
        this.tags = tags;
        this.aliases = aliases;
        for (Tag tag : tags) {
            ids.put(tag.key(), labels.size());
            labels.add(tag.label());
        }
        // Nobody types "Role-playing (RPG)" in full.
        for (int id = 0; id < labels.size(); id++) {
            String label = labels.get(id);
            String initials =
                    label.endsWith(")") ? label.substring(label.lastIndexOf('(') + 1, label.length() - 1) : "";
            if (initials.length() > 1 && initials.chars().allMatch(Character::isUpperCase)) {
                ids.putIfAbsent(aliases.keyOf(initials), id);
            }
        }
    }

    /** The number of the tag with this spelling, or {@link #UNKNOWN}. */
    int idOf(String spelling) {
        return ids.getOrDefault(aliases.keyOf(spelling), UNKNOWN);
    }

    Tag tag(int id) {
        return tags.get(id);
    }

    List<String> labels() {
        return labels;
    }

    /** The tags that were counted at least once, commonest first. */
    List<TagCount> ranked(int[] counts) {
        // Each long holds a count above a tag's number, so that one primitive sort orders them.
        long[] order = new long[counts.length];
        int found = 0;
        for (int id = 0; id < counts.length; id++) {
            if (counts[id] > 0) {
                order[found++] = ((long) -counts[id] << 32) | id;
            }
        }
        Arrays.sort(order, 0, found);
        List<TagCount> ranked = new ArrayList<>(found);
        for (int i = 0; i < found; i++) {
            int id = (int) order[i];
            ranked.add(new TagCount(labels.get(id), counts[id]));
        }
        return ranked;
    }
}
