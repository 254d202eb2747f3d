package dev.ichor.processor.diag;

import dev.ichor.runtime.Source;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects what the passes find, so that one build reports all of it. */
public final class Faults {
    /** Nobody reads more faults of one code, and placing each takes time in proportion to the text. */
    private static final int MOST_LISTED = 200;

    private final Map<Code, Integer> counts = new EnumMap<>(Code.class);

    // A set, because `e ++ sep` holds `e` twice and so draws each of its faults twice.
    private final Set<Fault> found = new LinkedHashSet<>();
    private final Set<Source> imported = new HashSet<>();
    private final boolean keepsWarnings;
    private boolean hasErrors;

    public Faults() {
        this(true);
    }

    /**
     * Where no one will read the warnings, the passes that only find those are spared. {@code ignored-code} is always
     * kept, as it explains results that differ from ANTLR's.
     */
    public Faults(boolean keepsWarnings) {
        this.keepsWarnings = keepsWarnings;
    }

    public boolean keepsWarnings() {
        return keepsWarnings;
    }

    public void add(Code code, Place place, String message) {
        add(new Fault(code, place, message, List.of()));
    }

    /** Adds a warning that is {@linkplain Fault#quiet() quiet}, as every one added since the first release must be. */
    public void note(Code code, Place place, String message) {
        add(new Fault(code, place, message, List.of(), true));
    }

    /** Says that a text is imported, so that nothing in it is {@code unused}. */
    public void markImported(Source source) {
        imported.add(source);
    }

    public boolean isImported(Source source) {
        return imported.contains(source);
    }

    public void add(Fault fault) {
        if (fault.code() == Code.UNUSED && isImported(fault.place().source())) {
            return;
        }
        if ((keepsWarnings || fault.code().isError() || fault.code() == Code.IGNORED_CODE) && !found.contains(fault)) {
            int count = counts.merge(fault.code(), 1, Integer::sum);
            if (count <= MOST_LISTED) {
                found.add(fault);
            } else if (count == MOST_LISTED + 1) {
                found.add(new Fault(
                        fault.code(),
                        fault.place(),
                        fault.message(),
                        List.of("further faults with this code are not listed"),
                        fault.quiet()));
            }
        }
        hasErrors |= fault.code().isError();
    }

    /** Where the faults with a code are; for lookup only. */
    public Set<Place> places(Code code) {
        return found.stream()
                .filter(fault -> fault.code() == code)
                .map(Fault::place)
                .collect(Collectors.toSet());
    }

    public boolean hasErrors() {
        return hasErrors;
    }

    /** The faults in the order in which they were found. */
    public List<Fault> list() {
        return List.copyOf(found);
    }
}
