package dev.ichor.processor.types.names;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Places;
import dev.ichor.processor.types.model.Subject;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Java names that must differ by more than case. A clash is reported at the later of its two places. */
public final class Namespace {
    private record Entry(String name, Subject subject) {}

    private final Map<String, Entry> entries = new HashMap<>();
    private final String sort;
    private final Places places;
    private final Faults faults;

    public Namespace(String sort, Places places, Faults faults) {
        this.sort = sort;
        this.places = places;
        this.faults = faults;
    }

    /** Returns whether the name was free. */
    public boolean add(String name, Subject subject) {
        Entry entry = new Entry(name, subject);
        Entry other = entries.putIfAbsent(name.toLowerCase(Locale.ROOT), entry);
        if (other == null) {
            return true;
        }
        boolean otherIsLater =
                other.subject.place().source().equals(subject.place().source())
                        && other.subject.place().offset() > subject.place().offset();
        report(otherIsLater ? other : entry, otherIsLater ? entry : other);
        return false;
    }

    private void report(Entry later, Entry earlier) {
        String where = earlier.subject.place().equals(later.subject.place())
                ? ""
                : " " + places.describe(earlier.subject.place(), later.subject.place());
        String outcome = later.name.equals(earlier.name)
                ? " both give the " + sort + " " + later.name
                : " give the " + sort + "s " + later.name + " and " + earlier.name + ", which differ only in case";
        faults.add(
                Code.NAME_CLASH,
                later.subject.place(),
                later.subject.phrase() + " and " + earlier.subject.phrase() + where + outcome + "; rename one of them");
    }
}
