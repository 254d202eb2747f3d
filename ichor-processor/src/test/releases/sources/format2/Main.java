package format2;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Notation;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.AbstractParser;
import dev.ichor.runtime.spi.MatchStream;
import dev.ichor.runtime.spi.NodeStore;
import dev.ichor.runtime.spi.Threads;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Uses the members of {@code spi} that came with format 2, and that the conformance cases leave out. */
public final class Main {
    @Grammar("""
        NAME   := [a-z]+
        NUMBER := [0-9]+
        entry := name=NAME note:(mark NAME?) ('=' value:NUMBER)? ';'
        mark  := '!' | '?'
        """)
    interface Entries {
        long numberToken();
    }

    @Grammar("""
        NEST := '<' mark:[a-z] (NEST | !(other:[0-9] $other) [0-9])* $mark '>'
        nests := NEST*
        """)
    interface Marks {}

    @Grammar(notation = Notation.ANTLR, engine = Engine.LL, value = """
        grammar Words;
        words : (FIRST | WORD)* EOF ;
        FIRST : [a-z]+ {atStart()}? ;
        WORD  : [a-z]+ ;
        BLANK : ' ' -> skip ;
        """)
    interface Words {
        static boolean atStart(String text, int start, int offset) {
            return start == 0;
        }
    }

    public static void main(String[] args) throws IOException {
        EntriesParser parser = new EntriesParser();
        EntriesActions actions = Token::asLong;
        String text = "a ! b = 1;\nc ?;\n";
        Path file = Files.writeString(Files.createTempFile("entries", ".txt"), text);
        try (Stream<?> values = parser.runStream(file, actions);
                Stream<Tree> trees = parser.parseStream(file)) {
            values.forEach(System.out::println);
            trees.forEach(System.out::println);
        } finally {
            Files.delete(file);
        }
        System.out.println(parser.recoverAndRun("a ? = ;", actions).value());
        System.out.println(parser.complete(Source.of("input", "a "), 2).candidates().size());
        System.out.println(new MarksParser().parse("<a1<a2a>a>"));
        System.out.println(new WordsParser().parse("a b"));
        tools(parser, text);
    }

    /** What only the processor and the command line of this release called. */
    private static void tools(EntriesParser parser, String text) {
        Tree tree = parser.parseStream("entries", new StringReader(text)).findFirst().orElseThrow();
        System.out.println(AbstractParser.alternativeOf(tree.root()) + " " + AbstractParser.kindOf(tree.tokens().get(0)));
        Counted counted = new Counted(parser);
        counted.in(new StringReader(text));
        counted.tryAdvance(System.out::println);
        counted.run();
        new Letter().show();
    }

    private static final class Counted extends MatchStream<Integer> {
        Counted(AbstractParser parser) {
            super(parser);
        }

        @Override
        protected Integer value(NodeStore match) {
            return match.tokens().size();
        }
    }

    /** An {@code a}, if a predicate holds. */
    private static final class Letter extends Threads {
        Letter() {
            super(new int[] {PREDICATE, 0, 3, STEP, 9, 6, RETURN, 0, 0, 2, 'a', 'b'}, 1);
        }

        @Override
        protected Answer holds(int hook) {
            return Answer.YES;
        }

        @Override
        protected void spend(int steps) {}

        void show() {
            long[] threads = start(0);
            System.out.println(instruction(threads[0]) + " " + step(threads, 'a').length + " " + accepted() + " " + tooDeep());
            System.out.println(List.of(Answer.values()).equals(List.of(Answer.NO, Answer.valueOf("YES"), Answer.PERHAPS)));
        }
    }
}
