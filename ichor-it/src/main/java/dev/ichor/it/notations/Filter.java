package dev.ichor.it.notations;

import dev.ichor.annotations.Grammar;
import java.util.List;
import java.util.Set;

/** Tests a set of tags against a filter, whose grammar is in ISO EBNF. */
@Grammar(file = "filter.ebnf")
public interface Filter {
    boolean anyOf();

    boolean allOf();

    boolean test();

    boolean negation();

    /** Returns whether the tags pass, or throws a {@link dev.ichor.runtime.ParseException}. */
    static boolean passes(CharSequence filter, Set<String> tags) {
        return new FilterParser().run(filter, new FilterActions() {
            @Override
            public boolean anyOf(List<Boolean> allOf) {
                return allOf.contains(true);
            }

            @Override
            public boolean allOf(List<Boolean> test) {
                return !test.contains(false);
            }

            @Override
            public boolean testTag(String tag) {
                return tags.contains(tag);
            }

            @Override
            public boolean negation(boolean test) {
                return !test;
            }
        });
    }
}
