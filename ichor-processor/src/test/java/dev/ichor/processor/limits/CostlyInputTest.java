package dev.ichor.processor.limits;

import static dev.ichor.runtime.ParseError.Kind.LIMIT;
import static dev.ichor.runtime.ParseError.Kind.SYNTAX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.Tree;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Inputs that are long, or that make a careless parser do its work again and again. */
@Tag("slow")
@ExtendWith(SmallJvm.class)
class CostlyInputTest {
    @Test
    void alternativesThatShareAPrefixTakeLinearWork() {
        for (Subject unlimited : Subject.all("""
                sum  := call '+' sum | call
                call := atom '(' sum ')' | atom
                atom := '(' sum ')' | 'x'
                """)) {
            for (int depth : new int[] {1_000, 10_000}) {
                Subject subject = unlimited.within(1_000L * depth);
                String open = "(".repeat(depth);
                String valid = open + "x" + ")".repeat(depth);
                assertThat(subject.step(depth + " deep", () -> subject.parser().parse(valid))
                                .nodes()
                                .count())
                        .isEqualTo(3L * depth + 3);
                for (String broken : List.of(open, open + "x", valid + ")", open + "x+" + ")".repeat(depth))) {
                    assertThat(subject.refusal("broken", broken).kind()).isEqualTo(SYNTAX);
                }
            }
        }
    }

    @Test
    void aLongTextThatIsMatchedTwiceFits() {
        String grammar = "all := one* '!' | other* '?'\none := DIGIT\nother := DIGIT";
        for (Subject subject : Subject.on(List.of(Engine.PEG, Engine.LL), grammar)) {
            assertThat(subject.parser().matches("1".repeat(3_000_000) + "?")).isTrue();
        }
    }

    // On lr the texts of a list are kept from the last to the first.
    @Test
    void aLongListOfTextsTakesLittleWork() {
        for (Subject subject : Subject.on(List.of(Engine.LR), "all := (a:(b:(c:(d:('x' 'y')))))*")) {
            for (int items = 10_000; items < 400_000; items += items / 8) {
                assertThat(subject.within(10L * items).parser().matches("xy".repeat(items)))
                        .isTrue();
            }
        }
    }

    @Test
    void aTokenThatFailsLateEndsAtTheLimit() {
        assertTooMuchWork("A := 'a'\nP := [a-z]+ ':'\nall := (A | P)*", "a".repeat(1_000_000));
    }

    @Test
    void aLongestTokenThatFailsLateEndsAtTheLimit() {
        assertTooMuchWork("A := 'a' ([a-z]* ':')? @longest\nall := A*", "a".repeat(1_000_000));
    }

    @Test
    void unclosedCommentsEndAtTheLimit() {
        assertTooMuchWork("C := '/*' (!'*/' .)* '*/'\nall := (C | '/' | '*')*", "/* ".repeat(100_000));
    }

    @Test
    void unclosedCommentsThatNestEndAtTheLimit() {
        assertTooMuchWork("C := '/*' (C | !'*/' .)* '*/'\nall := (C | '/' | '*')*", "/* ".repeat(100_000));
    }

    private static void assertTooMuchWork(String grammar, String text) {
        // All engines have one lexer.
        for (Subject subject : Subject.on(List.of(Engine.PEG), grammar)) {
            assertThat(subject.refusal("parse", text).kind()).isEqualTo(LIMIT);
        }
    }

    @Test
    void theWorstAmbiguityEndsAtTheLimit() {
        for (Subject subject : Subject.on(List.of(Engine.GLR), "s := s s s | s s | 'x'")) {
            assertThat(subject.refusal("parse", "x".repeat(5_000)).message()).contains("maxWork");
        }
    }

    @Test
    void tagsThatNeedNoClosingGiveAResultOrEndAtTheLimit() {
        String grammar = "page := tag*\ntag := '<' (content '>')?\ncontent := (tag | 'x')*";
        for (Subject subject : Subject.on(List.of(Engine.LL), grammar)) {
            String page = "<" + "<x><<x>".repeat(100) + ">";
            assertThat(subject.step("100 unclosed", () -> subject.parser().parse(page))
                            .root()
                            .children())
                    .hasSize(1);
            for (String text : List.of("<".repeat(20_000) + ">", "<x<>".repeat(5_000) + "?")) {
                assertThat(subject.refusal("thousands", text).message()).contains("maxWork");
            }
        }
    }

    @Test
    void theNotesOfASearchCountAsMemory() {
        String grammar = "page := tag*\ntag := '<' (content '>')?\ncontent := (tag | 'x')*";
        for (Subject subject : Subject.on(List.of(Engine.LL), grammar)) {
            Parser parser = subject.parser().withLimits(Limits.defaults().withMaxMemory(2_000_000));
            assertThatThrownBy(() -> parser.parse("<x".repeat(2_000) + ">")).hasMessageContaining("maxMemory");
        }
    }

    @Test
    void anErrorAfterManyAmbiguousItemsTakesLinearWork() {
        String grammar = "all := (item ';')*\nitem := word+\nword := 'x' #one | 'x' 'x' #two | '(' item ')' #group";
        for (Subject subject : Subject.on(List.of(Engine.LL), grammar)) {
            String text = "xx(xxx)x;".repeat(100_000) + ")";
            assertThat(subject.within(400L * text.length())
                            .refusal("parse", text)
                            .kind())
                    .isEqualTo(SYNTAX);
        }
    }

    @Test
    void anErrorAfterLoopsThatShareARunTakesLinearWork() {
        String grammar = "file := batch*\nbatch := group+ 'go'?\ngroup := statement+\nstatement := 'x' ';'?";
        for (Subject subject : Subject.on(List.of(Engine.LL), grammar)) {
            String text = "x;".repeat(100_000) + ";";
            ParseError error = subject.within(400L * text.length()).refusal("parse", text);
            assertThat(error.span().start()).isEqualTo(text.length() - 1);
            assertThat(error.expected()).containsExactly("\"go\"", "\"x\"", "end of input");
        }
    }

    @Test
    void aRightRecursiveListWithAForkInEachItemTakesLinearWork() {
        String grammar = "list := item | item list\nitem := 'a' 'b' 'c'";
        for (Subject subject : Subject.on(List.of(Engine.LL), grammar)) {
            String text = "abc".repeat(30_000);
            assertThat(subject.within(10L * text.length()).parser().parse(text).nodes())
                    .hasSize(60_000);
        }
    }

    @Test
    void aLexerRuleThatIsNeverClosedIsScannedToTheEndOnce() {
        Parser parser = Interpreter.load(Source.of("T.g4", """
                grammar T;
                all : (NOTE | QUOTE | OTHER)* EOF ;
                NOTE : '<<' .*? '>>' ;
                QUOTE : '[[' .*? ']]' ;
                OTHER : . ;
                """));
        String text = "<< [[ \ud83d\ude00 ".repeat(20_000) + "]";
        assertThat(parser.tokenize(text)).hasSize(8 * 20_000 + 1);
        assertThat(parser.tokenize(text + "]").stream().map(Token::kind))
                .containsExactly("OTHER", "OTHER", "OTHER", "QUOTE");
    }

    @Test
    void storageFollowsTheTokensThatThereAre() {
        String numbers = "1,".repeat(1_000_000) + "1";
        String string = '"' + "x".repeat(30_000_000) + '"';
        for (Subject subject : Subject.on(List.of(Engine.PEG, Engine.LR), Subject.JSON)) {
            long even = kept(subject, "[" + numbers + "]");
            assertThat(kept(subject, "[" + numbers + "," + string + "]")).isLessThan(2 * even);
            assertThat(kept(subject, "[" + string + "," + numbers + "]")).isLessThan(2 * even);
        }
    }

    /** The bytes that a tree holds beside its text. */
    private static long kept(Subject subject, String text) {
        long before = Subject.heapInUse();
        Tree tree = subject.parser().parse(text);
        long after = Subject.heapInUse();
        assertThat(tree.root().span().end()).isEqualTo(text.length());
        return after - before;
    }

    @Test
    void aTokenOfFiftyMegabytesParses() {
        String text = '"' + "some text\\n ".repeat(50_000_000 / 12) + '"';
        for (Subject subject : Subject.all(Subject.JSON)) {
            Tree tree = subject.step("parse", () -> subject.parser().parse(text));
            assertThat(tree.tokens().size()).isOne();
            assertThat(tree.root().span().endColumn()).isEqualTo(text.length() + 1);
            if (subject.generated()) {
                assertThat(subject.step("run", () -> subject.run(text))
                                .toString()
                                .length())
                        .isGreaterThan(text.length());
            }
            assertThat(subject.refusal("unexpected", "1 " + text).toString()).hasSizeLessThan(500);
            assertThat(subject.refusal("unclosed", text.substring(0, text.length() - 1))
                            .toString())
                    .hasSizeLessThan(500);
        }
    }

    @Test
    void aTextWhoseTokensOutgrowTheHeapEndsAtALimit() {
        String text = "[" + "1, ".repeat(40_000_000) + "1]";
        for (Subject subject : Subject.on(List.of(Engine.PEG), Subject.JSON)) {
            ParseError error = subject.refusal("parse", text);
            assertThat(error.kind()).isEqualTo(LIMIT);
            assertThat(error.message()).contains("-Xmx");
        }
    }

    @Test
    void anErrorAtTheEndOfALongLineHasAShortExcerpt() {
        for (Subject subject : Subject.all(Subject.JSON)) {
            // The second has a token for each character, which is the most that an input can have.
            for (String item : List.of("{\"id\":12,\"tags\":[\"a\",3]},", "1,")) {
                String text = "[" + item.repeat(20_000_000 / item.length()) + "}";
                ParseError error = subject.refusal(item, text);
                assertThat(error.kind()).isEqualTo(SYNTAX);
                assertThat(error.span().column()).isEqualTo(text.length());
                assertThat(error.toString()).hasSizeLessThan(500).contains(",}\n");
            }
        }
    }

    @Test
    void everyTokenOfTenMegabytesHasItsLineAndColumn() {
        for (Subject subject : Subject.all(Subject.JSON)) {
            for (String gap : List.of("  ", "\r\n")) {
                int items = 1_250_000;
                Tokens tokens = subject.parser().tokenize(("\"a\uD83D\uDE00b\"" + gap).repeat(items));
                boolean oneLine = gap.equals("  ");
                int right = subject.step(oneLine ? "one line" : "many lines", () -> {
                    int count = 0;
                    for (Token token : tokens) {
                        int line = oneLine ? 1 : token.from() + 1;
                        int column = oneLine ? 7 * token.from() + 1 : 1;
                        count += token.span().line() == line && token.span().column() == column ? 1 : 0;
                    }
                    return count;
                });
                assertThat(right).isEqualTo(items);
            }
        }
    }
}
