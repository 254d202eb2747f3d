package dev.ichor.it.notations;

import dev.ichor.annotations.Grammar;

/** Opening hours, in ABNF. The interface is empty, so {@code TimetableParser} gives inferred records. */
@Grammar(file = "timetable.abnf")
public interface Timetable {}
