package dev.ichor.processor.antlr;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.Notations;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.antlr.v4.runtime.misc.Interval;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.antlr.v4.unicode.UnicodeData;
import org.junit.jupiter.api.Test;

/** Holds the table of Unicode's properties to ANTLR's. {@code -Dichor.rewrite=true} writes it anew. */
class PropertiesTest {
    private static final Path TABLE = Path.of("src/main/resources/dev/ichor/processor/notation/antlr/unicode.txt");

    @Test
    void theTableIsUpToDate() throws IOException, ReflectiveOperationException {
        String saved = Files.readString(TABLE);
        String fresh = saved.lines().takeWhile(line -> line.startsWith("#")).collect(joining("\n", "", "\n")) + table();
        if (Boolean.getBoolean("ichor.rewrite")) {
            Files.writeString(TABLE, fresh);
        }
        assertThat(saved.lines().toList().equals(fresh.lines().toList()))
                .as("%s holds ANTLR's properties", TABLE)
                .isTrue();
    }

    @Test
    void everyNameGivesAntlrsMembers() throws ReflectiveOperationException {
        SortedSet<String> names = names();
        assertThat(names).hasSizeGreaterThan(2000);
        names.addAll(List.of("XID_Start", "InLatin_Extended-B", "General_Category=Decimal_Number"));
        for (String name : names) {
            IntervalSet theirs = UnicodeData.getPropertyCodePoints(name);
            Faults faults = new Faults();
            Source grammar = Source.of("G.g4", "lexer grammar G; A : [\\p{" + name + "}] ;");
            var tokens = Notations.read(List.of(grammar), Notation.AUTO, faults).tokens();
            assertThat(faults.list()).as(name).isEmpty();
            assertThat(((Term.Chars) tokens.get(0).body())
                            .set().ranges().stream()
                                    .map(range -> Interval.of(range.first(), range.last()))
                                    .toList())
                    .as(name)
                    .isEqualTo(theirs.getIntervals());
        }
    }

    private static String table() throws ReflectiveOperationException {
        Map<String, String> namesByRuns = new LinkedHashMap<>();
        for (String name : names()) {
            StringBuilder runs = new StringBuilder();
            int next = 0;
            for (Interval range : UnicodeData.getPropertyCodePoints(name).getIntervals()) {
                runs.append(" %x %x".formatted(range.a - next, range.length()));
                next = range.b + 1;
            }
            namesByRuns.merge(runs.toString(), name, (earlier, later) -> earlier + " " + later);
        }
        return namesByRuns.entrySet().stream()
                .map(entry -> entry.getValue() + ":" + entry.getKey() + "\n")
                .collect(joining());
    }

    /** Those that ANTLR accepts in a set: it refuses one that has no members. */
    private static SortedSet<String> names() throws ReflectiveOperationException {
        SortedSet<String> names = new TreeSet<>();
        for (String table : Set.of("propertyCodePointRanges", "propertyAliases")) {
            Field field = UnicodeData.class.getDeclaredField(table);
            field.setAccessible(true);
            ((Map<?, ?>) field.get(null)).keySet().forEach(name -> names.add((String) name));
        }
        names.removeIf(name -> {
            IntervalSet members = UnicodeData.getPropertyCodePoints(name);
            return members == null || members.isNil();
        });
        return names;
    }
}
