package dev.ichor.processor.lex;

import dev.ichor.processor.automaton.Dfa;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.List;

/** A token body, or a piece of one, in the form in which it is scanned. It always stops between two code points. */
public sealed interface Scan {
    /** The scans directly inside this one. */
    default List<Scan> parts() {
        return List.of();
    }

    /** Whether it succeeds on any text. */
    default boolean alwaysMatches() {
        return false;
    }

    /** Whether each of its matches is known to hold a character. */
    default boolean consumes() {
        return this instanceof One || this instanceof Text || this instanceof Words;
    }

    /** One code point of a set. */
    record One(CodePointSet set) implements Scan {}

    /** Any number of code points of a set. */
    record Run(CodePointSet set) implements Scan {
        @Override
        public boolean alwaysMatches() {
            return true;
        }
    }

    /** Exactly this text, which has no lone surrogate. */
    record Text(String text) implements Scan {}

    /** Everything before this text, or the rest of the input if the text does not come. */
    record Until(String text) implements Scan {
        @Override
        public boolean alwaysMatches() {
            return true;
        }
    }

    /** The first of many literals that matches. */
    record Words(Trie trie) implements Scan {}

    /** The longest text that an automaton accepts. */
    record Longest(Dfa dfa) implements Scan {
        @Override
        public boolean alwaysMatches() {
            return dfa.mayBeEmpty(0);
        }

        @Override
        public boolean consumes() {
            return !alwaysMatches();
        }
    }

    /** The part with this index in {@link LexPlan#parts()}. */
    record Call(int part) implements Scan {}

    /** Nothing, at the start of a line. */
    record LineStart() implements Scan {}

    /** The text that is remembered under a name. */
    record Recall(int name) implements Scan {}

    /** A part whose text is remembered under a name. */
    record Remember(int name, Call body) implements Scan {
        @Override
        public List<Scan> parts() {
            return List.of(body);
        }
    }

    /** A part that remembers text, which is forgotten if it fails, and also if it matches unless it {@code keeps}. */
    record Tentative(Call body, boolean keeps) implements Scan {
        @Override
        public List<Scan> parts() {
            return List.of(body);
        }
    }

    /** A token hook. */
    record Native(int hook) implements Scan {}

    record Sequence(List<Scan> parts) implements Scan {
        @Override
        public boolean alwaysMatches() {
            return parts.stream().allMatch(Scan::alwaysMatches);
        }

        @Override
        public boolean consumes() {
            return parts.stream().anyMatch(Scan::consumes);
        }
    }

    record Choice(List<Scan> parts) implements Scan {
        @Override
        public boolean alwaysMatches() {
            return parts.stream().anyMatch(Scan::alwaysMatches);
        }

        @Override
        public boolean consumes() {
            return parts.stream().allMatch(Scan::consumes);
        }
    }

    /** A repetition. A round that consumes nothing stands for all the rounds that remain. */
    record Loop(Scan body, int min, int max) implements Scan {
        @Override
        public List<Scan> parts() {
            return List.of(body);
        }

        @Override
        public boolean alwaysMatches() {
            return min == 0;
        }
    }

    record Ahead(Scan body, boolean negated) implements Scan {
        @Override
        public List<Scan> parts() {
            return List.of(body);
        }
    }

    /** How many scans it is made of. */
    default int size() {
        return 1 + parts().stream().mapToInt(Scan::size).sum();
    }
}
