package dev.ichor.processor.diag;

import dev.ichor.runtime.Source;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.stream.IntStream;

/** Names a second place in a message. It finds the lines of each text once, however many faults there are. */
public final class Places {
    private final IdentityHashMap<Source, int[]> lineEnds = new IdentityHashMap<>();

    /** Such as "on line 3", with the name of the text if the fault lies in another. */
    public String describe(Place place, Place fault) {
        int found = Arrays.binarySearch(lineEnds.computeIfAbsent(place.source(), Places::lineEnds), place.offset());
        int line = 1 + (found >= 0 ? found : -found - 1);
        return "on line " + line
                + (place.source().equals(fault.source())
                        ? ""
                        : " of " + place.source().name());
    }

    private static int[] lineEnds(Source source) {
        String text = source.text();
        return IntStream.range(0, text.length())
                .filter(i -> text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1)))
                .toArray();
    }
}
