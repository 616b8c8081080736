package parlour.classes;

import java.text.Collator;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import parlour.text.NotFoundException;

/** A class's pupils as its teacher sees them: in alphabetical order, with the second Maya to be added as "Maya (2)". */
public final class ClassRoll {
    private final Map<String, String> labels = new HashMap<>();
    private final List<Pupil> pupils;

    public ClassRoll(List<Pupil> asAdded) {
        Map<String, Integer> met = new HashMap<>();
        for (Pupil pupil : asAdded) {
            int count = met.merge(pupil.name().toLowerCase(Locale.ROOT), 1, Integer::sum);
            labels.put(pupil.id(), count == 1 ? pupil.name() : pupil.name() + " (" + count + ")");
        }
        pupils = asAdded.stream()
                .sorted(Comparator.comparing(Pupil::name, Collator.getInstance(Locale.ROOT)))
                .toList();
    }

    /** Everyone, by name. */
    public List<Pupil> pupils() {
        return pupils;
    }

    /** The pupil with an id, who must be in this class. */
    public Pupil get(String id) {
        return pupils.stream()
                .filter(pupil -> pupil.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new NotFoundException("That pupil is not in this class."));
    }

    /** A pupil's name, numbered if another had it first. */
    public String label(String id) {
        return labels.getOrDefault(id, "");
    }

    /** Whether any two pupils have one name. */
    public boolean hasNamesakes() {
        return pupils.stream().anyMatch(pupil -> !label(pupil.id()).equals(pupil.name()));
    }
}
